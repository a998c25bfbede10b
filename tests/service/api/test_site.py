"""How the pages' files are sent."""

import re

import pytest

from tests.support.client import ok, refused
from tests.support.server import ROOT

WEB = ROOT / "service" / "web"
PLAIN = {"Accept-Encoding": "identity"}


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


def test_one_stylesheet_holds_them_all_with_the_basics_first(http, folder):
    whole = ok(http.get(f"{folder}/styles.css")).content

    places = {path.relative_to(WEB).as_posix(): whole.index(path.read_bytes()) for path in WEB.rglob("*.css")}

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


@pytest.mark.parametrize("name", ["missing.js", "styles", "..%2Fproblems.py", "main.js%00"])
def test_any_other_name_is_404(http, folder, name):
    assert {refused(http.get(f"{base}/{name}")) for base in (folder, "/web")} == {(404, "route_not_found")}
