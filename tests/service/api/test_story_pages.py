"""The page on which a finished story is read and shared."""

import struct
from contextlib import closing
from urllib.parse import urljoin
from xml.etree import ElementTree

import pytest

from service.archive.importing import store_archive, verify_for_import
from service.bootstrap import bootstrap
from service.games.registry import GAMES
from service.narrative.formats.reading import SCRIPT
from tests.support.client import Table, ok
from tests.support.pictures import picture, set_picture
from tests.support.server import Server

AWKWARD = '"/><script>alert(1)</script>&amp;'


def page_of(table, **headers):
    page = ElementTree.fromstring(ok(table.http.get(f"/stories/{table.id}", headers=headers)).text)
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
    assert [each.text for each in page.iter("script")] == [SCRIPT]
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
    assert meta["og:description"] == meta["twitter:description"] == f"注意が必要な描写：残酷な描写／{AWKWARD}"
    front = "".join(page.find("body/div").itertext())
    assert AWKWARD in front and "残酷な描写" in front
    story.do(0, "describe_story")


def test_with_no_script_the_buttons_are_in_the_language_that_the_request_prefers(story):
    def button(wanted):
        page, _ = page_of(story, **{"Accept-Language": wanted})
        return [each.text for each in page.find(".//a[@href='#story']/span") if each.get("hidden") is None]

    assert [button(each) for each in ("", "ja-JP,en;q=0.5", "en-GB,ja;q=0.9", "fr")] == [["読む"]] * 2 + [["Read"]] * 2
    japanese = story.http.get(f"/stories/{story.id}", headers={"Accept-Language": "ja"})
    again = {"Accept-Language": "en", "If-None-Match": japanese.headers["etag"]}
    assert story.http.get(japanese.url, headers=again).status_code == 200
    assert "Accept-Language" in japanese.headers["vary"]


def test_the_cover_is_the_previews_picture_unless_the_story_has_warnings(story):
    games = page_of(story)[1]["og:image"]
    cover = set_picture(story, 0, "cover", picture(size=(60, 90)), alt=AWKWARD)
    page, meta = page_of(story)
    assert meta["og:image"] == meta["twitter:image"] == urljoin(meta["og:url"], page.find("body/div//img").get("src"))
    assert ok(story.http.get(meta["og:image"])).headers["content-type"] == "image/png"
    assert [meta[f"og:image:{name}"] for name in ("width", "height", "alt")] == ["60", "90", AWKWARD]
    file = ok(story.get(None, "/export/html"))
    assert 'src="data:image/png;' in file.text and "img-src data:" in file.headers["content-security-policy"]
    story.do(0, "describe_story", warnings=["gore"])
    page, meta = page_of(story)
    assert (meta["og:image"], page.find("body/div//img")) == (games, None)
    assert page.find("body/article/figure/img").get("alt") == AWKWARD
    story.do(0, "describe_story")
    story.do(0, "retract", event=cover)
    page, meta = page_of(story)
    assert (meta["og:image"], page.find(".//img")) == (games, None)


def test_the_page_is_told_in_the_storys_style(story):
    def shown():
        text = story.http.get(f"/stories/{story.id}").text
        return [each in text for each in ("べに", "ハッシュ値", "JST")]

    story.do(0, "set_style", names="character", mechanics=False, tz="Asia/Tokyo")
    assert shown() == [False, False, True]
    story.do(0, "set_style")
    assert shown() == [True, True, False]


def test_every_link_leads_somewhere(story):
    page, meta = page_of(story)
    links = {urljoin(meta["og:url"], each.get("href")) for each in page.iter("a")} | {meta["og:image"]}
    assert {f"/s/{story.id}", f"/stories/{story.id}/watch", f"{story.path}/export/epub"} < {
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
