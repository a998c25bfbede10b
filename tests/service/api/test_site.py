"""How the pages' files are sent."""

import re

import pytest

from tests.support.client import Table, ok, refused
from tests.support.server import ROOT

WEB = ROOT / "service" / "web"
PLAIN = {"Accept-Encoding": "identity"}
BROWSER = {"Accept": "text/html,application/xhtml+xml,application/xml;q=0.9,*/*;q=0.8"}


@pytest.fixture
def folder(http):
    return re.search(r'src="(/assets/\w+)/main.js"', ok(http.get("/")).text).group(1)


def test_every_file_is_served_compressed_or_not_at_its_digest_and_its_released_address(http, folder):
    for path in (path for path in WEB.rglob("*.*") if path.name != "index.html"):
        name = path.relative_to(WEB).as_posix()
        kept, released = ok(http.get(f"{folder}/{name}")), ok(http.get(f"/web/{name}", headers=PLAIN))
        assert kept.content == released.content == path.read_bytes()
        assert (kept.headers["Content-Encoding"], released.headers.get("Content-Encoding")) == ("gzip", None)
        assert "Accept-Encoding" in kept.headers["Vary"]
        assert kept.headers["ETag"] != released.headers["ETag"]


def test_only_an_address_with_todays_digest_may_be_kept(http, folder):
    paths = [f"{folder}/main.js", "/assets/0123456789abcdef/main.js", "/web/main.js", "/", "/web/index.html"]

    kept = [path for path in paths if ok(http.get(path)).headers["Cache-Control"] != "no-cache"]

    assert kept == paths[:1]
    assert "immutable" in http.get(paths[0]).headers["Cache-Control"]
    for path in paths:
        assert http.get(path, headers={"If-None-Match": http.get(path).headers["ETag"]}).status_code == 304


def test_one_stylesheet_holds_all_but_the_theatres_with_the_basics_first(http, folder):
    whole = ok(http.get(f"{folder}/styles.css")).content

    places = {path.relative_to(WEB).as_posix(): whole.find(path.read_bytes()) for path in WEB.rglob("*.css")}

    assert [name for name, place in places.items() if place < 0] == ["theatre/theatre.css"]
    assert places["styles/base.css"] == 0
    assert places["styles/controls.css"] < places["styles/table.css"] < places["games/bell/bell.css"]


@pytest.mark.parametrize("path", ["/", "/web/main.js", "/docs/swagger-ui.css"])
def test_a_range_is_of_the_plain_bytes_and_a_bad_one_is_416(http, path):
    whole = http.get(path).content

    part = http.get(path, headers={"Range": "bytes=2-9"})

    assert (part.status_code, part.content) == (206, whole[2:10])
    for bad in (f"bytes={len(whole)}-", "bytes=9-2", "bytes=x"):
        response = http.get(path, headers={"Range": bad})
        assert (refused(response)[0], response.headers["Content-Range"]) == (416, f"bytes */{len(whole)}")


@pytest.mark.parametrize("path", ["/", "/web/main.js", "/docs/swagger-ui.css"])
def test_a_range_that_may_be_ignored_is_and_a_long_suffix_is_the_whole(http, path):
    whole = http.get(path).content
    ignored = dict.fromkeys(("items=0-5", "pages", "bytes=0-1,5-6", "bytes=9-12,0-3", "bytes=0-5,3-9"), 200)
    for asked, status in {**ignored, "bytes=-99999999": 206}.items():
        response = http.get(path, headers={"Range": asked})
        assert (response.status_code, response.content) == (status, whole)
    assert http.get(path, headers={"Range": "bytes=-5"}).content == whole[-5:]


def test_an_answer_with_an_etag_is_compressed_and_still_known_again(http):
    table = Table(http, visibility="public").play()
    for path in (table.path, f"/stories/{table.id}", "/stories/feed.atom", "/docs/swagger-ui-bundle.js"):
        packed, plain = http.get(path), http.get(path, headers=PLAIN)
        assert (packed.content, "Accept-Encoding" in packed.headers["Vary"]) == (plain.content, True)
        assert packed.num_bytes_downloaded < plain.num_bytes_downloaded * 0.6
        assert packed.headers["ETag"] != plain.headers["ETag"]
        again = http.get(path, headers={"If-None-Match": packed.headers["ETag"]})
        assert (again.status_code, again.headers["ETag"]) == (304, packed.headers["ETag"])


@pytest.mark.parametrize("name", ["missing.js", "styles", "..%2Fproblems.py", "main.js%00"])
def test_any_other_name_is_404(http, folder, name):
    assert {refused(http.get(f"{base}/{name}")) for base in (folder, "/web", "/docs")} == {(404, "route_not_found")}


@pytest.mark.parametrize(
    "meant", ["/stories", "/stories?tag=%E6%B5%B7%26", "/s/ID", "/s/ID/edit", "/stories/ID", "/stories/ID/watch"]
)
def test_a_browser_is_led_past_a_trailing_slash_and_a_program_is_not(http, meant):
    typed = re.sub(r"(?=\?|$)", "/", meant, count=1)

    response = http.get(typed, headers=BROWSER)

    assert (response.status_code, response.headers["Location"]) == (308, meant)
    assert refused(http.get(typed)) == (404, "route_not_found")


@pytest.mark.parametrize(
    ("path", "status"),
    [
        *((path, 404) for path in ("/nope", "/healthy", "/s/", "/s/ID/x/", "/%2Fexample.com/")),
        ("/stories/feed.atom?page=x", 422),
    ],
)
def test_any_other_refusal_is_a_page_for_a_browser_and_a_problem_for_a_program(http, path, status):
    page = http.get(path, headers=BROWSER)

    assert (page.status_code, page.headers["Content-Type"]) == (status, "text/html; charset=utf-8")
    assert '<a href="/">' in page.text
    for accept in ("*/*", "application/json, text/html;q=0.5"):
        problem = http.get(path, headers={"Accept": accept})
        assert (refused(problem)[0], problem.headers["Vary"]) == (status, "Accept")


def test_the_api_gives_problems_even_to_a_browser(http):
    assert refused(http.get("/v1/games/", headers=BROWSER)) == (404, "route_not_found")
    assert refused(http.post("/stories/", headers=BROWSER)) == (404, "route_not_found")


@pytest.mark.parametrize(
    ("path", "query"), [("/", ""), ("/stories?q=a", ""), ('/stories?tag="><&game=bell', "?game=bell&amp;tag=%22%3E%3C")]
)
def test_a_feed_reader_finds_the_feed_of_the_list_that_it_is_given(http, path, query):
    (found,) = re.findall(r'<link rel="alternate" type="application/atom\+xml" .*href="(.*)">', http.get(path).text)

    assert found == f"/stories/feed.atom{query}"
