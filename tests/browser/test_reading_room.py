"""The list of stories, importing, and the site under a proxy's path."""

import re

import httpx
import pytest
from playwright.sync_api import expect

from tests.browser import given
from tests.browser.visitor import PHONE
from tests.support.client import ok
from tests.support.daemons import nginx
from tests.support.pictures import set_picture
from tests.support.postgres import free_port
from tests.support.server import Server

KEY = "the-operators-key-of-this-test"
SITE = """server {{ listen 80; access_log off;
    location /kataribe/ {{ proxy_pass {upstream}/; proxy_http_version 1.1; }}
    location / {{ return 404; }} }}"""


def published(http, title, **matter):
    table = given.finished(http, "bell", title=title, visibility="public")
    table.do(0, "describe_story", **matter)
    return table


@pytest.fixture(scope="module")
def stories(running):
    matter = {"summary": "<b>灯</b>が消えた夜。", "tags": "書架 海&空", "warnings": ["gore"]}
    tables = [
        published(running().http, "書架の一冊目", **matter),
        published(running().http, "書架の二冊目", tags="書架"),
    ]
    set_picture(tables[1], 0, "cover")
    tables[1].do(0, "set_style", names="character")
    return tables


@pytest.fixture(scope="module")
def proxied(new_database, tmp_path_factory):
    """A server with an operator's key, which nginx serves at /kataribe/."""
    port = free_port()
    url = f"http://127.0.0.1:{port}/kataribe"
    with (
        Server(new_database(), public_url=url, operator_key=KEY) as server,
        nginx(SITE.format(upstream=server.http.base_url), tmp_path_factory.mktemp("nginx"), port),
    ):
        yield url


def test_a_story_is_listed_with_its_front_matter_and_a_tag_narrows_the_list(visit, stories):
    page = visit(viewport=PHONE).open("/stories?tag=書架").page
    books = page.locator(".volume")
    expect(books.locator("h2")).to_have_text(["書架の二冊目", "書架の一冊目"])
    expect(books.last.locator(".summary")).to_have_text("<b>灯</b>が消えた夜。")
    expect(books.locator(".warnings")).to_have_count(1)
    expect(books.first.locator("img")).to_have_js_property("naturalWidth", 96)
    expect(books.first).not_to_contain_text(re.compile("プレイヤー|非表示"))
    links = books.last.locator("a").evaluate_all("links => links.map(link => link.pathname)")
    assert list(dict.fromkeys(links)) == [
        path.format(stories[0].id) for path in ("/stories/{}", "/stories/{}/watch", "/s/{}")
    ]

    page.get_by_role("button", name="海&空").click()
    expect(books.locator("h2")).to_have_text(["書架の一冊目"])
    page.go_back()
    expect(books).to_have_count(2)


def test_a_failed_search_shows_no_old_results_and_says_so(visit, stories):
    reader = visit().expects_failed("net::ERR_INTERNET_DISCONNECTED").open("/stories?tag=書架")
    page, books = reader.page, reader.page.locator(".volume")
    expect(books).to_have_count(2)

    reader.context.set_offline(True)
    page.get_by_role("searchbox").fill("一冊目")
    page.get_by_role("searchbox").press("Enter")
    expect(page.locator(".trouble")).to_contain_text("サーバーにつながりません")
    expect(books).to_have_count(0)

    reader.context.set_offline(False)
    page.get_by_role("button", name="もう一度試す").click()
    expect(books.locator("h2")).to_have_text(["書架の一冊目"])


def test_back_returns_to_the_same_place_in_a_long_list_that_has_grown_since(visit, http, stories):
    (real,) = ok(http.get("/v1/stories", params={"tag": "海&空"}))["stories"]
    listed = [real | {"id": real["id"] if n == 44 else f"story{n}", "bot_played": [1]} for n in range(63)]

    def answer(route):
        start = int(httpx.URL(route.request.url).params.get("cursor", 0))
        more = str(start + 20) if start + 20 < len(listed) else None
        route.fulfill(json={"stories": listed[start : start + 20], "next": more})

    page = visit(viewport=PHONE).page
    page.route(re.compile(r"/v1/stories"), answer)
    page.goto("/stories")
    books, chosen = page.locator(".volume"), page.locator(f"[data-story='{real['id']}']")
    for count in (40, 60, 63):
        page.get_by_role("button", name="もっと見る").click()
        expect(books).to_have_count(count)
    expect(chosen).to_contain_text(f"{real['players'][1]['name']}（ボット）")
    chosen.locator(".read").scroll_into_view_if_needed()
    place = chosen.bounding_box()["y"]

    chosen.locator(".read").click()
    expect(page.get_by_role("heading", level=1)).to_have_text("書架の一冊目")
    listed.insert(0, real | {"id": "newer"})
    page.go_back()

    expect(books).to_have_count(64)
    assert chosen.bounding_box()["y"] == pytest.approx(place, abs=2)


def test_an_archive_is_imported_with_the_key_and_every_page_works_under_a_path(visit, stories, proxied):
    story, me = stories[0], visit().expects_failed(401, 404, 409, 422, "net::ERR_FAILED")
    archive, page = story.get(0, "/export/archive").content, me.page
    page.goto(f"{proxied}/")
    page.get_by_role("link", name="物語を読む").click()
    form = me.unfold("import")

    def send(content):
        form.locator("[type=file]").set_input_files({"name": "物語.jsonl", "mimeType": "", "buffer": content})
        form.get_by_role("button", name="取り込む").click()
        return form.get_by_role("status")

    outcome = send(archive.replace("一冊目".encode(), "三冊目".encode()))
    expect(page.get_by_role("dialog")).to_contain_text("運営者のキーが必要")
    me.give_key("違う鍵")
    expect(page.get_by_role("dialog")).to_contain_text("キーが違います")
    me.give_key(KEY)
    expect(outcome).to_contain_text("2行目")
    page.route("**/v1/stories", lambda route: route.fetch() and route.abort(), times=1)
    expect(send(archive)).to_contain_text("返事が届きませんでした")

    def send_after_a_reload():
        page.goto(f"{proxied}/stories")
        me.unfold("import")
        send(archive)
        expect(page.get_by_role("dialog")).to_be_visible()
        me.give_key(KEY)

    send_after_a_reload()
    expect(page.locator(".composer")).to_be_visible()
    send_after_a_reload()
    outcome.get_by_role("link", name="物語を開く").click()

    expect(page.locator(".proof")).to_have_attribute("data-result", "sound")
    assert page.locator("[name=moment]").input_value().startswith(f"{proxied}/s/{story.id}#")
    assert KEY not in page.evaluate("JSON.stringify(localStorage)")
    page.get_by_role("link", name="物語を編集する").click()
    expect(page.get_by_role("button", name="物語をロックする")).to_be_visible()
    me.unfold("downloads")
    with page.expect_download():
        page.get_by_role("button", name="ダウンロード").click()
    page.get_by_role("link", name="物語を通して読む").click()
    expect(page.get_by_role("heading", level=1)).to_have_text("書架の一冊目")
    links = page.evaluate("[...document.links].map(link => link.href)")
    assert [link for link in links if not link.startswith(f"{proxied}/")] == []
    page.goto(f"{proxied}/stories/{story.id}/watch/#at=cast")
    page.get_by_role("button", name="了解して観る").click()
    page.get_by_role("button", name="共有").click()
    expect(page.locator("[name=passage]")).to_have_value(f"{proxied}/stories/{story.id}/watch#at=cast")
    page.goto(f"{proxied}/stories/{story.id}/nope")
    expect(page.get_by_role("link", name="トップへ戻る")).to_have_attribute("href", f"{proxied}/")


def test_the_docs_show_the_api_under_a_path(visit, proxied):
    page = visit().page
    with page.expect_response(f"{proxied}/openapi.yaml"):
        page.goto(f"{proxied}/docs")

    expect(page.locator(".servers select")).to_have_value(proxied)
    page.locator(".opblock-summary-control").first.dispatch_event("click")
    expect(page).to_have_url(re.compile(f"^{proxied}/docs#/"))


def test_a_second_visit_fetches_no_file_again(visit):
    page = visit().open("/").page
    expect(page.locator("main.home")).to_be_visible()

    page.goto("about:blank")
    page.goto("/")
    expect(page.locator("main.home")).to_be_visible()

    fetched = page.evaluate("performance.getEntriesByType('resource').filter(e => e.transferSize).map(e => e.name)")
    assert [httpx.URL(url).path for url in fetched] == ["/v1/games"]
