"""The page on which a finished story is read and shared."""

import struct
from contextlib import closing
from urllib.parse import urljoin
from xml.etree import ElementTree

import pytest

from service.archive.importing import store_archive, verify_for_import
from service.bootstrap import bootstrap
from service.games.registry import GAMES
from tests.support.client import Table, ok
from tests.support.server import Server

AWKWARD = '"/><script>alert(1)</script>&amp;'


def page_of(table):
    page = ElementTree.fromstring(ok(table.http.get(f"/stories/{table.id}")).text)
    return page, {each.get("property") or each.get("name"): each.get("content") for each in page.iter("meta")}


@pytest.fixture(scope="module")
def story(running):
    table = Table(running().http, title=f"｜灯《ひ》{AWKWARD}", visibility="public")
    table.do(0, "say", text="ここだけの話", channel="table")
    return table.play()


def test_the_page_is_a_spectators_whoever_asks_and_its_metadata_gives_nothing_away(story):
    page, meta = page_of(story)
    text = "".join(page.find("body").itertext())
    assert "――完" in text and "ここだけの話" not in text and "〔秘密〕" not in text
    assert (
        story.http.get(f"/stories/{story.id}", headers=story.auth(0)).text
        == story.http.get(f"/stories/{story.id}").text
    )
    assert page.find(".//script") is None
    assert meta["og:title"] == meta["twitter:title"] == f"灯{AWKWARD}"
    names = "、".join(each["name"] for each in story.state()["field"]["characters"])
    assert meta["og:description"] == f"『終幕対応（仮）』リプレイ／登場人物：{names}"
    assert "robots" not in meta


def test_the_summary_and_the_warnings_come_first_and_an_edit_changes_the_tag(story):
    before = story.http.get(f"/stories/{story.id}").headers["etag"]
    assert story.http.get(f"/stories/{story.id}", headers={"If-None-Match": before}).status_code == 304
    story.do(0, "describe_story", summary=AWKWARD, warnings=["gore"])
    assert story.http.get(f"/stories/{story.id}", headers={"If-None-Match": before}).status_code == 200
    page, meta = page_of(story)
    assert meta["og:description"] == AWKWARD
    front = "".join(page.find("body/div").itertext())
    assert AWKWARD in front and "残酷な描写" in front
    story.do(0, "describe_story")


def test_every_link_leads_somewhere(story):
    page, meta = page_of(story)
    links = {urljoin(meta["og:url"], each.get("href")) for each in page.iter("a")} | {meta["og:image"]}
    assert {f"/s/{story.id}", f"{story.path}/export/epub"} < {
        link.removeprefix(str(story.http.base_url)) for link in links
    }
    assert {story.http.get(link).status_code for link in links} == {200}


@pytest.mark.parametrize("game", GAMES)
def test_each_game_has_a_picture_of_the_size_that_the_page_says(game, http):
    picture = ok(http.get(f"/stories/pictures/{game}.png")).content
    assert (picture[1:4], struct.unpack(">II", picture[16:24])) == (b"PNG", (1200, 630))


def test_only_a_finished_story_that_others_may_see_has_a_page(http):
    def answer(table):
        response = http.get(f"/stories/{table.id}", headers=table.auth(0))
        assert response.headers["content-type"].startswith("text/html")
        return response.status_code

    table = Table(http, visibility="unlisted")
    assert answer(table) == 404
    assert answer(table.play()) == 200
    assert page_of(table)[1]["robots"] == "noindex"
    table.do(0, "set_visibility", visibility="private")
    assert answer(table) == 404
    assert http.get(f"/stories/{table.id}").text == http.get("/stories/no-such-story").text
    assert http.get("/stories/%00").status_code == http.get("/stories/pictures/chess.png").status_code == 404
    ok(table.request("DELETE", 0))
    assert answer(table) == 410
    abandoned = Table(http, visibility="public")
    abandoned.do(0, "abandon")
    assert answer(abandoned) == 404


def test_a_mirror_behind_a_proxy_names_its_source_and_keeps_its_own_path(story, new_database):
    site, source = "https://example.org/kataribe", "https://source.example"
    with Server(new_database(), public_url=site) as server, closing(bootstrap(server.database)) as services:
        archive = ok(story.get(None, "/export/archive")).content
        store_archive(services.database, verify_for_import(archive), source=source)
        page, meta = page_of(story.via(server.http))
    assert meta["og:url"] == f"{site}/stories/{story.id}"
    links = [urljoin(meta["og:url"], each.get("href")) for each in page.iterfind(".//*[@href]")]
    elsewhere = [link for link in (*links, meta["og:image"]) if not link.startswith(f"{site}/")]
    assert elsewhere == [f"{source}/stories/{story.id}"]
