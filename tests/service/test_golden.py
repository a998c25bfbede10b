"""What each format stored opens whole. Add a folder to tests/golden for a new format; never make one again."""

import gzip
import json
import shutil

import psycopg
import pytest

from tests.support.client import Table, ok, refused
from tests.support.server import ROOT, Server, kataribe

FORMATS = sorted((ROOT / "tests/golden").iterdir())


def holds(now, then):
    """Later releases may add fields."""
    if isinstance(then, dict):
        return all(name in now and holds(now[name], value) for name, value in then.items())
    if isinstance(then, list):
        return len(now) == len(then) and all(map(holds, now, then))
    return now == then


@pytest.mark.parametrize("golden", FORMATS, ids=lambda path: path.name)
def test_an_old_database_opens_and_is_played_on(database, golden):
    if database.startswith("sqlite"):
        shutil.copy(golden / "sqlite.db", database.removeprefix("sqlite:///"))
    else:
        with psycopg.connect(database) as connection:
            connection.execute(gzip.decompress((golden / "postgresql.sql.gz").read_bytes()))
    expected = json.loads((golden / "expected.json").read_bytes())
    with Server(database) as server:
        tables = {each["id"]: Table.existing(server.http, each["id"], each["tokens"]) for each in expected["sessions"]}
        for each in expected["sessions"]:
            assert holds(tables[each["id"]].state(), each["state"])
            assert tables[each["id"]].events()[-1]["hash"] == each["hash"]
        archives = {json.loads(path.read_bytes().splitlines()[0])["id"]: path for path in golden.glob("*.jsonl")}
        for session_id, path in archives.items():
            assert tables[session_id].get(0, "/export/archive").content == path.read_bytes()
        assert {story["id"] for story in server.http.get("/v1/stories?q=見本").json()["stories"]} == set(archives)
        assert refused(server.http.get(f"/v1/sessions/{expected['erased']}")) == (410, "session_erased")

        running, lobby, key = tables[expected["running"]], tables[expected["lobby"]], expected["key"]
        assert ok(running.send(key["seat"], "say", {"text": key["text"]}, key["key"]))["events"][0]["seq"] == key["seq"]
        assert running.play().state()["status"] == "finished"
        lobby.invite = expected["invite"]
        assert ok(lobby.join("客"))["seat"] == 2
    assert kataribe("check", database=database).returncode == 0


@pytest.mark.parametrize(
    "path", [each for golden in FORMATS for each in sorted(golden.glob("*.jsonl"))], ids=lambda path: path.stem
)
def test_an_old_archive_is_imported_and_comes_back_the_same(http, path):
    host = ok(http.post("/v1/stories", content=path.read_bytes(), headers={"Content-Type": "application/x-ndjson"}))
    assert Table.existing(http, host["id"], [host["token"]]).get(0, "/export/archive").content == path.read_bytes()
