"""One real server mirrors another, or a source of the tests' own that misbehaves."""

import json
import random
import subprocess
import threading
import time
from contextlib import closing
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

import pytest

from service.log import store
from service.log.chain import sha256
from service.log.database import Database
from tests.support.archives import forged, parsed
from tests.support.client import Table, ok, refused
from tests.support.postgres import free_port
from tests.support.rows import every_row
from tests.support.server import KATARIBE, Server, environment, eventually, in_process

NDJSON = {"Content-Type": "application/x-ndjson"}


def archive_at(server, session_id):
    answer = server.http.get(f"/v1/sessions/{session_id}/export/archive")
    return answer.content if answer.is_success else None


class Following:
    """`kataribe mirror --follow`, which can be killed and started again."""

    def __init__(self, source, mirror):
        self._command = [*KATARIBE, "mirror", source.url, "--follow", "--database", mirror.database]
        self._start()

    def _start(self):
        self._process = subprocess.Popen(self._command, env=environment(), stdout=subprocess.PIPE)

    def kill_while_it_works(self, rng):
        self._process.stdout.readline()
        time.sleep(rng.random() / 20)
        self.close()
        self._start()

    def close(self):
        self._process.kill()
        self._process.communicate()


@pytest.mark.parametrize("engines", [("sqlite", "postgresql"), ("postgresql", "sqlite")], ids="-to-".join)
def test_a_mirror_that_is_killed_at_random_ends_with_the_sources_archives(new_database, engines):
    rng = random.Random(0)
    with Server(new_database(engines[0])) as source, Server(new_database(engines[1])) as mirror:
        tables = [
            Table(source.http, names=["あおい", "山田本名", "ちぐさ"], visibility="public").play(n) for n in range(3)
        ]
        kept, returning, erased = tables

        def is_in_line():
            return all(archive_at(mirror, each.id) == archive_at(source, each.id) for each in tables)

        with closing(Following(source, mirror)) as following:
            following.kill_while_it_works(rng)
            eventually(is_in_line, 60)
            for table in tables:
                table.do(1, "amend", event=3, field="name", text="山田本名二")
                table.do(1, "say", text="内緒の雑談", channel="table")
                table.do(1, "amend", event=3, field="name", text="筆名", erase=True)
                table.do(0, "describe_story", summary="星のあらすじ")
                table.do(0, "retract", event=2)
            returning.do(0, "set_visibility", visibility="private")
            following.kill_while_it_works(rng)
            eventually(is_in_line, 60)
            assert refused(returning.via(mirror.http).get(None)) == (404, "session_not_found")
            returning.do(0, "set_visibility", visibility="public")
            ok(erased.request("DELETE", 0))
            following.kill_while_it_works(rng)
            eventually(is_in_line, 60)
        for query in ("", "?q=星のあらすじ 筆名", "?q=山田"):
            listed = [
                [story["id"] for story in ok(each.http.get(f"/v1/stories{query}"))["stories"]]
                for each in (source, mirror)
            ]
            assert listed[0] == listed[1] == ([] if "山田" in query else [returning.id, kept.id])
        rows = every_row(mirror.database)
        assert ("山田" in str(rows), "内緒" in str(rows), rows["tokens"], rows["tombstones"]) == (False, False, [], [])
        assert source.url in mirror.http.get(f"/stories/{kept.id}").text
        assert refused(kept.via(mirror.http).send(0, "say", {"text": "あ"})) == (401, "bad_token")
        assert "mirrored from another site" in in_process("reissue", kept.id, 0, database=mirror.database).stderr
        assert in_process("check", database=mirror.database).exit_code == 0


class FakeSource(ThreadingHTTPServer):
    """Serves whatever archives it is given, and lists each as a change."""

    def __init__(self):
        super().__init__(("127.0.0.1", 0), _Handler)
        self.url, self.changes, self.archives = f"http://127.0.0.1:{self.server_port}", [], {}
        threading.Thread(target=self.serve_forever, daemon=True).start()

    def publish(self, session_id, archive):
        self.archives[session_id] = archive
        self.changes.append({"key": sha256(session_id), "id": session_id, "head": 1, "hash": sha256(archive)})

    def drop(self, session_id):
        self.changes.append({"key": sha256(session_id), "id": None, "head": None, "hash": None})

    def close(self):
        self.shutdown()
        self.server_close()


class _Handler(BaseHTTPRequestHandler):
    def do_GET(self):
        changes, after = self.server.changes, int(self.path.partition("after=")[2] or 0)
        page = {"changes": changes[after:], "next": str(len(changes)), "more": False}
        body = (
            json.dumps(page).encode() if "changes" in self.path else self.server.archives.get(self.path.split("/")[3])
        )
        self.send_response(200 if body else 404)
        self.end_headers()
        self.wfile.write(body or b"")

    def log_message(self, *_):
        pass


@pytest.fixture
def source():
    with closing(FakeSource()) as fake:
        yield fake


@pytest.fixture
def site(running):
    return running("postgresql")


def story(http):
    table = Table(http, visibility="public").play()
    return table, table.get(None, "/export/archive").content


def mirrored(source, site, *options):
    return in_process("mirror", source.url, *options, database=site.database)


def test_a_forged_extension_is_refused_and_tried_again_and_stops_nothing_else(http, source, site):
    (table, archive), (other, others) = story(http), story(http)
    source.publish(table.id, archive)
    assert mirrored(source, site).stdout == f"{table.id}: added\n"
    table.do(0, "set_visibility", visibility="public")
    lines = parsed(longer := table.get(None, "/export/archive").content)
    lines[-1]["seat"] = 1
    source.publish(table.id, forged(lines)), source.publish(other.id, others)
    result = mirrored(source, site)
    assert (result.exit_code, f"{table.id}: The archive does not verify" in result.stderr) == (1, True)
    assert (archive_at(site, table.id), archive_at(site, other.id)) == (archive, others)
    source.archives[table.id] = longer
    assert (mirrored(source, site).exit_code, archive_at(site, table.id)) == (0, longer)


def test_a_rewritten_story_is_kept_but_no_longer_served(http, source, site):
    table, archive = story(http)
    source.publish(table.id, archive)
    mirrored(source, site)
    assert archive_at(site, table.id) == archive
    lines = parsed(archive)
    lines[2]["words"]["name"] = "書き換え"
    source.publish(table.id, forged(lines))
    result = mirrored(source, site)
    assert (result.exit_code, "rewritten" in result.stderr) == (1, True)
    assert refused(table.via(site.http).get(None)) == (404, "session_not_found")
    assert table.id not in site.http.get("/v1/stories").text
    assert any(table.id in row and "あおい" in row for row in every_row(site.database)["events"])
    assert in_process("rebuild", database=site.database).exit_code == 0
    source.publish(table.id, archive)
    assert (mirrored(source, site).exit_code, archive_at(site, table.id)) == (0, archive)
    assert table.id in site.http.get("/v1/stories").text


def test_a_story_that_is_here_already_is_left_alone_unless_adopted(http, source, site):
    (table, archive), (forked, forkeds) = story(http), story(http)
    copy, fork = (
        Table.existing(site.http, each.id, [ok(site.http.post("/v1/stories", content=file, headers=NDJSON))["token"]])
        for each, file in ((table, archive), (forked, forkeds))
    )
    fork.do(0, "say", text="ここだけの続き")
    source.publish(table.id, archive), source.publish(forked.id, forkeds)
    assert (mirrored(source, site).stderr.count("--adopt"), copy.state()["seat"]) == (2, 0)
    result = mirrored(source, site, "--adopt")
    assert (result.stdout, "cannot be adopted" in result.stderr) == (f"{table.id}: adopted\n", True)
    assert refused(copy.send(0, "say", {"text": "あ"})) == refused(copy.get(0)) == (401, "bad_token")
    source.drop(table.id), source.drop(forked.id)
    assert (mirrored(source, site).stdout, fork.state()["seat"]) == (f"{table.id}: dropped\n", 0)


def test_what_the_operator_erased_stays_erased_and_a_proxys_404_drops_nothing(http, source, site):
    (table, archive), (other, others) = story(http), story(http)
    source.publish(table.id, archive), source.publish(other.id, others)
    mirrored(source, site)
    in_process("erase", table.id, database=site.database)
    source.drop(table.id), source.publish(table.id, archive), source.publish(other.id, b"")
    assert mirrored(source, site).stderr == f"{other.id}: the source answers 404 for its archive.\n"
    assert (refused(table.via(site.http).get(None)), archive_at(site, other.id)) == ((410, "session_erased"), others)


def test_a_source_that_is_down_or_is_no_site_is_named(running, site):
    down = in_process("mirror", f"http://someone:hunter2@127.0.0.1:{free_port()}", database=site.database)
    assert (down.exit_code, "cannot be reached" in down.stderr, "hunter2" in down.stderr) == (1, True, False)
    wrong = in_process("mirror", f"{running().url}/stories", database=site.database)
    assert (wrong.exit_code, "address of a Kataribe site" in wrong.stderr) == (1, True)
    assert "such as https://" in in_process("mirror", "example.org", database=site.database).stderr


def test_adopting_an_earlier_copy_erases_a_secret_that_was_since_opened_and_retracted(running, source, site):
    table = Table(running().http, "bell", visibility="public").play()
    revealed = next(event for event in table.events() if event["type"] == "ability_revealed")
    with closing(Database(running().database)) as there, there.connect() as connection:
        early = store.read(connection, table.id, last=revealed["seq"] - 2)
    with closing(Database(site.database)) as here, here.writing() as connection:
        store.open_log(connection, table.id)
        store.append(connection, table.id, table.id, early)
    table.do(0, "retract", event=revealed["seq"])
    source.publish(table.id, archive := table.get(None, "/export/archive").content)
    assert mirrored(source, site, "--adopt").stdout == f"{table.id}: adopted\n"
    rows = [row for row in every_row(site.database)["events"] if table.id in row]
    assert revealed["words"]["description"] not in str(rows)
    assert archive_at(site, table.id) == archive
