"""Exports over HTTP: their names and their options."""

from datetime import datetime
from urllib.parse import unquote
from zoneinfo import ZoneInfo

import pytest

from service.api.routes.exports import EXPORTS
from service.narrative.filenames import safe_stem
from tests.support.client import Table, ok, refused


def name_of(table, format, **options):
    return unquote(table.get(0, f"/export/{format}", **options).headers["content-disposition"].partition("UTF-8''")[2])


@pytest.mark.parametrize(
    ("title", "stem"),
    [
        ("CON", "_CON"),
        ("nul .tar", "_nul .tar"),
        ("COM¹", "_COM¹"),
        ("Conan", "Conan"),
        ("夜\u202etxt.", "夜txt"),
        ("あ" * 62 + "👨\u200d👩\u200d👧", "あ" * 62),
        ("...", ""),
    ],
)
def test_a_title_becomes_a_name_that_windows_takes(title, stem):
    assert safe_stem(title) == stem


@pytest.mark.parametrize(
    ("options", "stem"), [({"title": "｜岬《みさき》"}, "岬"), ({"language": "en"}, "Finale - a replay")]
)
def test_every_download_has_a_readable_name_of_its_own(options, stem, http):
    table = Table(http, **options)
    table.do(0, "abandon")
    suffixes = ["md", "txt", "html", "epub", "ccfolia.html", "json", "csv", "jsonl"]
    assert [name_of(table, format) for format in EXPORTS] == [f"{stem}.{suffix}" for suffix in suffixes]
    assert name_of(table, "txt", site="narou", chapter=1) == f"{stem}.01.narou.txt"


def test_a_name_says_what_should_not_be_posted_by_mistake(http):
    table = Table(http, "bell", title="夜")
    table.do(0, "say", text="雑談", channel="table")
    table.do(0, "start")
    table.do(0, "create_fighter", name="灰", trait="裸足", ability={"name": "熱", "description": "熱い"})
    assert name_of(table, "md", chatter=True) == "夜.secrets.chatter.md"
    assert name_of(table, "md", secrets=False, names="character") == "夜.no-names.md"
    assert (
        name_of(table, "csv", secrets=False, chatter=True, chapter="1-2", readings=True)
        == "夜.01-02.chatter.readings.csv"
    )
    table.do(0, "abandon")
    assert [name_of(table, "archive", view=view) for view in (None, "spectator")] == ["夜.chatter.jsonl", "夜.jsonl"]


def test_dates_are_in_the_zone_asked_for(http):
    table = Table(http)
    created = datetime.fromisoformat(table.events()[0]["at"])
    for zone in ("Asia/Tokyo", "Pacific/Kiritimati", "Pacific/Pago_Pago"):
        time = created.astimezone(ZoneInfo(zone))
        assert f"{time.month}月{time.day}日 {time:%H:%M}（{time:%Z}）" in ok(table.get(0, "/export/md", tz=zone)).text
    assert "（UTC）" in ok(table.get(0, "/export/md", tz="Etc/Unknown")).text


@pytest.mark.parametrize(
    "query", [*({"tz": tz} for tz in ("Tokyo", "Asia", "../UTC", "")), *({"chapter": n} for n in (0, "2-1", "1-", ""))]
)
def test_a_bad_option_is_named(query, http):
    response = Table(http).get(0, "/export/md", **query)
    assert refused(response) == (422, "invalid_query")
    assert response.json()["errors"].keys() == query.keys()
