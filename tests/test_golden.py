"""What each format stored opens whole. Add a folder to tests/golden for a new format; never make one again."""

import base64
import gzip
import json
import shutil
import sqlite3
from contextlib import closing

import psycopg
import pytest
from standardwebhooks import Webhook

from service.games.registry import GAMES
from service.log.chain import sha256
from service.log.database import Database
from tests.support.archives import parsed
from tests.support.beside_bots import gentle
from tests.support.client import Table, ok, refused
from tests.support.pictures import upload
from tests.support.receiver import Receiver
from tests.support.rows import every_row
from tests.support.server import ROOT, Server, eventually, in_process

FORMATS = sorted((ROOT / "tests/golden").iterdir())
ARCHIVES = [each for golden in FORMATS for each in sorted(golden.glob("*.jsonl"))]
REFEREES = ("narration", "grid")


def holds(now, then):
    """Later releases may add fields."""
    if isinstance(then, dict):
        return all(name in now and holds(now[name], value) for name, value in then.items())
    if isinstance(then, list):
        return len(now) == len(then) and all(map(holds, now, then))
    return now == then


def restored(golden, database):
    if database.startswith("sqlite"):
        shutil.copy(golden / "sqlite.db", database.removeprefix("sqlite:///"))
    else:
        with psycopg.connect(database) as connection:
            connection.execute(gzip.decompress((golden / "postgresql.sql.gz").read_bytes()))
    return json.loads((golden / "expected.json").read_bytes())


def tables_of(expected, server):
    return {each["id"]: Table.existing(server.http, each["id"], each["tokens"]) for each in expected["sessions"]}


@pytest.mark.parametrize("golden", FORMATS, ids=lambda path: path.name)
def test_an_old_database_opens_and_is_played_on(database, golden):
    expected = restored(golden, database)
    with Server(database) as server:
        tables = tables_of(expected, server)
        for each in expected["sessions"]:
            assert holds(tables[each["id"]].state(), each["state"])
            assert tables[each["id"]].events()[-1]["hash"] == each["hash"]
        archives = {json.loads(path.read_bytes().splitlines()[0])["id"]: path for path in golden.glob("*.jsonl")}
        for session_id, path in archives.items():
            assert tables[session_id].get(0, "/export/archive").content == path.read_bytes()
        assert {story["id"] for story in server.http.get("/v1/stories?q=見本").json()["stories"]} == set(archives)
        asked = {"format": golden.name} if int(golden.name) > 2 else {}
        changes = ok(server.http.get("/v1/stories/changes", params=asked))["changes"]
        assert set(map(sha256, archives)) <= {change["key"] for change in changes if change["id"]}
        assert refused(server.http.get(f"/v1/sessions/{expected['erased']}")) == (410, "session_erased")

        running, lobby, key = tables[expected["running"]], tables[expected["lobby"]], expected["key"]
        assert ok(running.send(key["seat"], "say", {"text": key["text"]}, key["key"]))["events"][0]["seq"] == key["seq"]
        running.do(1, "amend", event=key["seq"], field="text", text="続きは今夜", erase=True)
        assert running.play().state()["status"] == "finished"
        lobby.invite = expected["invite"]
        assert ok(lobby.join("客"))["seat"] == 2
        assert lobby.do(0, "add_bot")["state"]["players"][3]["bot"]
    assert in_process("check", database=database).exit_code == 0


def test_format_2s_bots_hooks_mirror_and_feed_go_on(database):
    expected = restored(ROOT / "tests/golden/2", database)
    hook, mirrored = expected["hook"], expected["mirrored"]
    with Server(database, webhook_origins=hook["origin"]) as server:
        tables = tables_of(expected, server)
        assert [each["id"] for each in ok(tables[hook["session"]].get(1, "/hooks"))["hooks"]] == [hook["id"]]
        assert mirrored["source"] in server.http.get(f"/stories/{mirrored['id']}").text
        assert ok(server.http.get("/v1/stories/changes")) == expected["changes"]
        alone = tables[expected["with_bots"]]
        for _ in range(2):
            ok(alone.send(0, *gentle(alone.state())))
        eventually(lambda: alone.state()["step"] != "discuss")


def test_format_3s_pictures_sequel_hiding_veto_feed_and_reminders_go_on(database):
    expected = restored(ROOT / "tests/golden/3", database)
    hooks, mirrored, sent = expected["hooks"], expected["mirrored"], expected["upload"]
    with Receiver() as receiver:
        # The stored URLs name a port that may be anyone's by now.
        inboxes = {scope: receiver.inbox() for scope in hooks}
        with closing(Database(database)) as old, old.writing() as connection:
            for scope, hook in hooks.items():
                connection.exec_driver_sql(f"UPDATE hooks SET url = '{inboxes[scope].url}' WHERE id = '{hook['id']}'")

        with Server(database, webhook_origins=receiver.origin, remind_after=1) as server:
            tables = tables_of(expected, server)
            for session_id, pictures in expected["pictures"].items():
                table, seat = tables.get(session_id), 0
                if session_id == mirrored["id"]:
                    table, seat = Table.existing(server.http, session_id, []), None
                assert {seq: sha256(table.get(seat, f"/pictures/{seq}").content) for seq in pictures} == pictures
            assert mirrored["source"] in server.http.get(f"/stories/{mirrored['id']}").text
            for known, changes in expected["changes"].items():
                assert holds(ok(server.http.get("/v1/stories/changes", params={"format": known})), changes)

            hidden, vetoed, earlier, running = (
                tables[expected[each]] for each in ("hidden", "vetoed", "sequel_of", "running")
            )
            assert refused(hidden.get(None)) == refused(running.get(None))  # which is private
            assert refused(vetoed.send(0, "set_visibility", {"visibility": "public"})) == (409, "vetoed")
            assert "見本の海を眺めた" in earlier.get(0, "/export/md").text  # the host's rewording
            assert refused(earlier.request("POST", 1, "/sequel"))[1] == "already_seated"
            assert ok(earlier.request("POST", 2, "/sequel"))["id"] == expected["lobby"]

            again = upload(running, sent["seat"], file=base64.b64decode(sent["base64"]), key=sent["key"])
            assert ok(again)["events"][-1]["seq"] == sent["seq"]
            eventually(lambda: all(inbox.calls for inbox in inboxes.values()))
            told = {scope: inbox.calls[0] for scope, inbox in inboxes.items()}
            told = {scope: Webhook(hooks[scope]["secret"]).verify(c.body, c.headers) for scope, c in told.items()}
            assert holds(told["table"], {"type": "session.reminder", "called": running.state()["waiting_for"]})
            assert holds(told["seat"], {"type": "seat.called", "seat": hooks["seat"]["seat"], "reminder": True})
            # A hook that had forgotten whom it called would greet them instead.
            assert "_reminder_" in inboxes["table"].calls[0].headers["webhook-id"]


def test_an_upgrade_enters_a_tag_with_a_number_sign_again_and_has_mirrors_read_their_feeds_anew(database):
    restored(ROOT / "tests/golden/2", database)
    with closing(Database(database)) as old, old.writing() as connection:
        connection.exec_driver_sql("""UPDATE stories SET details = '{"tags":["#night"]}'""")
    assert in_process("migrate", database=database).exit_code == 0
    rows = every_row(database)
    assert rows["stories"] and "#night" not in str(rows["stories"]) and rows["mirror_cursors"] == []


def test_an_old_database_is_backed_up_before_its_upgrade(new_database, tmp_path):
    restored(FORMATS[0], database := new_database())
    assert in_process("backup", tmp_path / "before.db", database=database).exit_code == 0
    assert "older release" in in_process("check", database=str(tmp_path / "before.db")).stderr


def test_every_version_of_every_event_is_in_a_golden_log():
    stored = set()
    for golden in FORMATS:
        with closing(sqlite3.connect(f"{(golden / 'sqlite.db').as_uri()}?immutable=1", uri=True)) as connection:
            stored.update(connection.execute("SELECT DISTINCT type, v FROM events"))
    kinds = {kind for game in GAMES.values() for kind in game.event_types.values()}
    assert {(kind.name_in_log, v + 1) for kind in kinds for v in range(kind.version)} == stored

    archived = {(line.get("type"), line.get("v")) for path in ARCHIVES for line in parsed(path.read_bytes())}
    # The databases have these, in sessions of their own.
    elsewhere = {"player_removed", "player_renamed", "seat_reissued", "session_abandoned"}
    elsewhere |= {"problem_drawn", "card_halved", "location_revisited"}
    assert {name for name, _ in stored - archived} <= elsewhere


@pytest.mark.parametrize("path", ARCHIVES, ids=lambda path: f"{path.parent.name}-{path.stem}")
def test_an_old_archive_is_imported_and_comes_back_the_same_with_its_story(http, path):
    host = ok(http.post("/v1/stories", content=path.read_bytes(), headers={"Content-Type": "application/x-ndjson"}))
    table = Table.existing(http, host["id"], [host["token"]])
    assert table.get(0, "/export/archive").content == path.read_bytes()

    # As their release told them to a spectator, without the words that are the referee's own. Format 1 had no `json`.
    teller = max(path.parent, ROOT / "tests/golden/2")
    told = json.loads((teller / "passages.json").read_bytes())[f"{path.parent.name}-{path.stem}"]
    assert told == [
        [chapter["number"], p["kind"], p["events"], p["speaker"], p.get("tone" if p["kind"] in REFEREES else "text")]
        for chapter in ok(table.get(0, "/export/json", secrets=False))["chapters"]
        for p in chapter["passages"]
    ]
