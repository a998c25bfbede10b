"""Pictures in the `html` file and in the book."""

import re
from base64 import b64encode
from dataclasses import replace
from io import BytesIO
from xml.etree import ElementTree
from zipfile import ZipFile

import pytest
from PIL import Image

from domain.table.viewer import SPECTATOR
from service.narrative.export import Options
from service.narrative.formats import cover
from service.reading.stories import compose
from tests.service.narrative.played import export, finished, illustrated, play, unzipped
from tests.support.pictures import picture

OPF = "{http://www.idpf.org/2007/opf}"


@pytest.fixture
def session():
    session = illustrated(play("bell", 3))
    session.set_picture("scene", picture("pink"), event=session.table.seq // 3, alt='｜夜《よる》の"駅"<b>')
    return session


def images(book):
    """The cover first."""
    with ZipFile(BytesIO(book)) as archive:
        items = ElementTree.fromstring(archive.read("book/package.opf")).iter(f"{OPF}item")
        items = sorted(items, key=lambda item: item.get("properties") != "cover-image")
        return [archive.read(f"book/{item.get('href')}") for item in items if "image/" in item.get("media-type")]


def test_a_page_holds_each_picture_once_and_says_what_each_shows(session):
    html = export(session, "html")
    assert {html.count(b64encode(file).decode()) for file in session.pictures.values()} == {1}
    assert not re.search(r'<script|<link|(src=|url\()"(?!data:)', html)
    page = ElementTree.fromstring(html)
    names = [fighter["name"] for fighter in session.state(0)["royale"]["fighters"] if fighter["seat"] < 2]
    told = [each.get("alt") or each.get("aria-label") for each in page.iterfind(".//*[@style]")]
    assert told == ["表紙", *(f"{name}の肖像" for name in (*names, "駅員")), '夜の"駅"<b>', "挿絵", "挿絵"]
    faces = page.findall(".//span[@class='face']/span")
    assert len(faces) > len({face.get("class") for face in faces}) == 3


def test_a_book_holds_each_picture_once_and_its_cover_is_the_storys(session):
    book = export(session, "epub")
    assert sorted(images(book)) == sorted(set(session.pictures.values()))
    assert images(book)[0] == picture("gold", (300, 480), "JPEG")
    assert export(session, "epub") == book


def test_a_picture_that_is_omitted_or_erased_is_in_neither_file_even_if_it_goes_meanwhile(session):
    for n, seq in enumerate(list(session.pictures)):
        if n % 3 == 2:
            del session.pictures[seq]
        else:
            session.send(0, ("omit", "retract")[n % 3], {"event": seq})
    book = export(session, "epub")
    assert not re.search('<img|base64|class="art|faced', export(session, "html") + unzipped(book))
    assert images(book) == images(export(finished("bell"), "epub"))


def test_a_book_with_no_cover_gets_a_jpeg_of_a_size_that_stores_take():
    (file,) = images(export(finished("finale"), "epub"))
    image = Image.open(BytesIO(file))
    assert (image.format, image.mode, image.size) == ("JPEG", "RGB", (1600, 2400))
    assert len(file) < 400_000
    cover._painted.cache_clear()
    story = compose(finished("finale").chronicle(SPECTATOR), Options())
    assert cover.generated(story) == file
    assert len({file, *(cover.generated(replace(story, id=id)) for id in "abc")}) > 2
