"""One real server mirrors another, or a source of the tests' own that misbehaves."""

import json
import random
import subprocess
import sys
import threading
import time
from contextlib import closing, contextmanager, suppress
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from uuid import uuid4

import pytest

from service.archive.lines import MOST_ARCHIVE_BYTES
from service.log import store
from service.log.chain import sha256
from service.log.database import Database
from service.workers.mirror import mirror as mirroring
from tests.support.archives import forged, parsed, written
from tests.support.client import Table, ok, refused
from tests.support.postgres import free_port
from tests.support.rows import every_row
from tests.support.server import Server, environment, eventually, in_process
from tests.support.shelving import shelved

NDJSON = {"Content-Type": "application/x-ndjson"}


def archive_at(server, session_id):
    answer = server.http.get(f"/v1/sessions/{session_id}/export/archive")
    return answer.content if answer.is_success else None


EAGER = """
from service.cli import main, mirroring
from service.workers.mirror import mirror
mirroring._PAUSE = mirror._FIRST_PAUSE = 0.05
main()
"""


@contextmanager
def following(source, site):
    """`kataribe mirror --follow` with short pauses, which is killed at the end. Gives what it prints."""
    command = [sys.executable, "-c", EAGER, "mirror", source.url, "--follow", "--database", site.database]
    with subprocess.Popen(command, env=environment(), stdout=subprocess.PIPE) as process:
        try:
            yield process.stdout
        finally:
            process.kill()


def mirrored(source, site, *options):
    return in_process("mirror", source.url, *options, database=site.database)


@pytest.mark.parametrize("engines", [("sqlite", "postgresql"), ("postgresql", "sqlite")], ids="-to-".join)
@pytest.mark.thorough("sqlite-to-postgresql")
def test_a_mirror_that_is_killed_at_random_ends_with_the_sources_archives(new_database, engines):
    rng = random.Random(0)
    with Server(new_database(engines[0]), wait=False) as source, Server(new_database(engines[1])) as mirror:
        source.wait()
        tables = [
            Table(source.http, names=["あおい", "山田本名", "ちぐさ"], visibility="public").play(n) for n in range(3)
        ]
        kept, returning, erased = tables

        def is_in_line_after_a_kill():
            with following(source, mirror) as printed:
                assert printed.readline()
                time.sleep(rng.random() / 20)
            assert mirrored(source, mirror).exit_code == 0
            return all(archive_at(mirror, each.id) == archive_at(source, each.id) for each in tables)

        assert is_in_line_after_a_kill()
        for table in tables:
            table.do(1, "amend", event=3, field="name", text="山田本名二")
            table.do(1, "say", text="内緒の雑談", channel="table")
            table.do(1, "amend", event=3, field="name", text="筆名", erase=True)
            table.do(0, "describe_story", summary="星のあらすじ")
            table.do(0, "retract", event=2)
        returning.do(0, "set_visibility", visibility="private")
        assert is_in_line_after_a_kill()
        assert refused(returning.via(mirror.http).get(None)) == (404, "session_not_found")
        returning.do(0, "set_visibility", visibility="public")
        ok(erased.request("DELETE", 0))
        assert is_in_line_after_a_kill()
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
        # A port may be given out again, and the shared site would then resume another source's feed.
        self.url, self.changes, self.archives = f"http://127.0.0.1:{self.server_port}/{uuid4()}", [], {}
        self.status, self.downloads = 200, 0  # of its archives
        threading.Thread(target=self.serve_forever, args=(0.01,), daemon=True).start()

    def publish(self, session_id, archive, head_hash=None):
        self.archives[session_id] = archive
        change = {"id": session_id, "head": 1, "hash": head_hash or sha256(archive)}
        self.changes.append({"key": sha256(session_id), **change})

    def drop(self, session_id):
        self.changes.append({"key": sha256(session_id), "id": None, "head": None, "hash": None})

    def close(self):
        self.shutdown()
        self.server_close()


class _Handler(BaseHTTPRequestHandler):
    def do_GET(self):
        changes, after = self.server.changes, int(self.path.partition("after=")[2] or 0)
        page = {"changes": changes[after:], "next": str(len(changes)), "more": False}
        status, body = 200, json.dumps(page).encode()
        if "changes" not in self.path:
            status, body = self.server.status, self.server.archives.get(self.path.split("/")[4])
            self.server.downloads += 1
        self.send_response(status if body else 404)
        self.end_headers()
        with suppress(ConnectionError):  # the mirror stops reading what is too large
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


@pytest.fixture
def moved():
    """The source's new address."""
    with closing(FakeSource()) as fake:
        yield fake


@pytest.fixture
def story(running):
    """Gives a new public story, which is not at `site`, and its archive."""

    def make():
        table = shelved(running())
        return table, archive_at(running(), table.id)

    return make


def test_a_forged_extension_is_refused_and_tried_again_and_stops_nothing_else(story, source, site):
    (table, archive), (other, others) = story(), story()
    source.publish(table.id, archive)
    assert mirrored(source, site).stdout == f"{table.id}: added\n"
    table.do(0, "set_visibility", visibility="public")
    lines = parsed(longer := table.get(None, "/export/archive").content)
    lines[-1]["seat"] = 1
    source.publish(table.id, forged(lines)), source.publish(other.id, others)
    result = mirrored(source, site)
    assert (result.exit_code, f"{table.id}: The archive does not verify" in result.stderr) == (1, True)
    assert (archive_at(site, table.id), archive_at(site, other.id)) == (None, others)
    source.archives[table.id] = longer
    assert (mirrored(source, site).exit_code, archive_at(site, table.id)) == (0, longer)


def test_a_rewritten_story_is_kept_but_no_longer_served(story, source, site):
    table, archive = story()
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


def test_a_story_that_is_here_already_is_left_alone_unless_adopted(story, source, site):
    (table, archive), (forked, forkeds) = story(), story()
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


def test_what_the_operator_erased_stays_erased_and_a_proxys_404_drops_nothing(story, source, site):
    (table, archive), (other, others) = story(), story()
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


REGRETTED = "言わなければよかった"


@pytest.fixture
def regretted(story, source, site):
    """A story that `site` has mirrored, and its archive now that a line has been retracted at the source."""
    table, _ = story()
    line = table.say(0, REGRETTED)
    source.publish(table.id, table.get(None, "/export/archive").content)
    assert mirrored(source, site).exit_code == 0
    assert REGRETTED.encode() in archive_at(site, table.id)  # and so it is in the server's cache
    table.do(0, "retract", event=line)
    return table, table.get(None, "/export/archive").content


def shown(site, table):
    """Whether each place that can show a story shows this one."""
    routes = ["", "/events", "/replay", "/export/md", "/export/archive"]
    pages = [*(table.path + route for route in routes), f"/stories/{table.id}"]
    lists = [
        "/v1/stories",
        "/v1/stories?q=あおい",
        "/v1/stories/changes?limit=1000",
        "/stories/feed.atom",
        "/sitemap.xml",
    ]
    found = {path: site.http.get(path).status_code != 404 for path in pages}
    return found | {path: table.id in site.http.get(path).text for path in lists}


def is_stored(site, table):
    with closing(Database(site.database)) as database, database.connect() as connection:
        return REGRETTED in str(store.read(connection, table.id))


def changed(index, **members):
    def spoil(archive):
        lines = parsed(archive)
        lines[index] |= members
        return forged(lines)

    return spoil


def under_newer_rules(archive):
    lines = parsed(archive)
    lines[1]["data"]["rules"] = 99
    return forged(lines)


def rewritten(archive):
    lines = parsed(archive)
    lines[2]["words"]["name"] = "書き換え"
    return forged(lines)


UNUSABLE = {
    "new-type": (changed(-1, type="story_illustrated"), "newer release"),
    "new-version": (changed(-1, v=99), "newer release"),
    "new-archive": (changed(0, version=99), "newer release"),
    "new-rules": (under_newer_rules, "newer release"),
    "cut": (lambda archive: written(parsed(archive)[:-1]), "the file ends"),
    "too-large": (lambda archive: archive + b" " * MOST_ARCHIVE_BYTES, "MiB at most"),
    "anothers": (changed(0, id="another-story-0001"), "another story"),
    "rewritten": (rewritten, "rewritten"),
}


@pytest.mark.parametrize("case", [*UNUSABLE, "new-type --adopt", "anothers --adopt", "rewritten --adopt"])
def test_a_copy_is_withheld_until_its_new_archive_can_be_used(regretted, source, moved, site, case):
    (table, archive), (kind, *options) = regretted, case.split()
    (spoil, cause), address = UNUSABLE[kind], moved if options else source
    address.publish(table.id, spoil(archive))
    result = mirrored(address, site, *options)
    assert (result.exit_code, cause in result.stderr, "no longer served" in result.stderr) == (1, True, True)
    assert not any(shown(site, table).values())
    address.archives[table.id] = archive
    assert mirrored(address, site).stdout == f"{table.id}: updated\n"
    assert all(shown(site, table).values())
    assert (archive_at(site, table.id), is_stored(site, table)) == (archive, False)


def test_a_story_that_crashes_the_verifier_is_withheld_too(regretted, source, site, monkeypatch):
    table, archive = regretted
    source.publish(table.id, archive)
    monkeypatch.setattr(mirroring, "verify_for_import", lambda archive: {}["unforeseen"])
    assert (mirrored(source, site).exit_code, archive_at(site, table.id)) == (1, None)


def test_a_withheld_copy_is_at_no_moment_served_as_it_was(regretted, source, site, monkeypatch):
    (table, archive), served, writing = regretted, [], Database.writing
    source.publish(table.id, b"?")
    mirrored(source, site)
    source.archives[table.id] = archive

    @contextmanager
    def watched(database, **options):
        with writing(database, **options) as connection:
            yield connection
        served.append(archive_at(site, table.id))

    monkeypatch.setattr(Database, "writing", watched)
    mirrored(source, site)
    assert set(served) == {None, archive}


def test_a_follower_withholds_a_copy_and_brings_it_back_by_itself(regretted, source, site):
    table, archive = regretted
    with following(source, site):
        source.publish(table.id, changed(0, version=99)(archive))
        eventually(lambda: archive_at(site, table.id) is None)
        source.archives[table.id] = archive
        eventually(lambda: archive_at(site, table.id) == archive)


@pytest.mark.parametrize("asked_before", [False, True])
@pytest.mark.parametrize("listed_first", [False, True])
def test_a_story_withdrawn_at_the_new_address_is_dropped(regretted, moved, site, listed_first, asked_before):
    table, archive = regretted
    if listed_first:
        moved.publish(table.id, archive)
        assert "--adopt" in mirrored(moved, site).stderr
    moved.drop(table.id)
    if asked_before:
        assert (mirrored(moved, site).exit_code, is_stored(site, table)) == (0, True)
    assert mirrored(moved, site, "--adopt").stdout == f"{table.id}: dropped\n"
    assert (any(shown(site, table).values()), is_stored(site, table)) == (False, False)


def test_a_moved_story_that_has_not_changed_is_adopted_without_a_download(story, source, moved, site):
    table, archive = story()
    source.publish(table.id, archive), moved.publish(table.id, b"?", parsed(archive)[0]["hash"])
    mirrored(source, site)
    assert [mirrored(moved, site, "--adopt").stdout for _ in range(2)] == [f"{table.id}: adopted\n", ""]
    assert (moved.downloads, moved.url in site.http.get(f"/stories/{table.id}").text) == (0, True)


@pytest.mark.parametrize("status", [429, 500, 503])
def test_a_source_that_is_down_takes_nothing_away(regretted, moved, site, status):
    table, archive = regretted
    moved.publish(table.id, archive)
    moved.status = status
    assert (mirrored(moved, site, "--adopt").exit_code, all(shown(site, table).values())) == (1, True)
    moved.status = 200
    assert (mirrored(moved, site).exit_code, archive_at(site, table.id)) == (0, archive)


def test_a_source_can_neither_hide_nor_drop_the_sites_own_game(source, site):
    table = shelved(site)
    archive = archive_at(site, table.id)
    for spoil, cause in (UNUSABLE["new-type"], UNUSABLE["anothers"], (rewritten, "cannot be adopted")):
        source.publish(table.id, spoil(archive))
        assert cause in mirrored(source, site, "--adopt").stderr
    source.drop(table.id)
    assert mirrored(source, site, "--adopt").stdout == ""
    assert (all(shown(site, table).values()), table.state()["seat"]) == (True, 0)


def test_without_adopt_a_source_has_no_say_over_anothers_story(regretted, moved, site):
    table, _ = regretted
    moved.publish(table.id, b"?")
    assert ("--adopt" in mirrored(moved, site).stderr, all(shown(site, table).values())) == (True, True)
