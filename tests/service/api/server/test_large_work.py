"""Large reads and imports wait in line for a process of their own."""

import signal
from contextlib import ExitStack, closing, contextmanager, suppress

import psutil
import pytest

from service.api.server.large_queue import MOST_WAITING
from service.archive import importing
from service.bootstrap import bootstrap
from tests.support.big import big_archive
from tests.support.client import Table, ask, at_once, ok, refused
from tests.support.server import Server, eventually

NDJSON = {"Content-Type": "application/x-ndjson"}


@pytest.fixture(scope="module")
def site(new_database):
    with Server(new_database()) as server:
        session_id, archive = big_archive(600, 1000)
        host = ok(server.http.post("/v1/stories", content=archive, headers=NDJSON))
        yield server, Table.existing(server.http, session_id, [host["token"]]), archive


def large_process(server):
    for child in psutil.Process(server.process.pid).children():
        with suppress(psutil.NoSuchProcess):  # which one that has died raises
            if "--multiprocessing-fork" in child.cmdline():
                return child
    return None


@contextmanager
def frozen(server, story):
    """The process for large work, stopped, so that whatever is sent to it waits."""
    ok(story.get(0, "/replay", limit=1))
    process = large_process(server)
    process.send_signal(signal.SIGSTOP)
    try:
        yield process
    finally:
        if process.is_running():
            process.send_signal(signal.SIGCONT)


def test_a_large_story_is_read_like_any_other(site):
    _, story, archive = site
    assert story.get(0, "/export/archive").content == archive
    assert (story.state(at=7)["seq"], len(story.events(None))) == (7, 600)
    assert len(ok(story.get(None, "/replay", limit=90))["frames"]) == 90
    assert refused(story.get(0, at=601)) == (404, "event_not_found")
    assert refused(story.request("GET", None, "/export/md", {"Authorization": "Bearer no"})) == (401, "bad_token")


def test_a_retraction_reaches_the_other_process(site):
    server, _, _ = site
    session_id, archive = big_archive(600, 1000)
    host = ok(server.http.post("/v1/stories", content=archive, headers=NDJSON))
    story = Table.existing(server.http, session_id, [host["token"]])
    assert "大きな物語" in story.get(0, "/export/md").text
    story.do(0, "retract", event=1)
    assert "大きな物語" not in story.get(0, "/export/md").text


def test_while_large_work_waits_all_else_goes_on_and_only_a_full_queue_refuses(site):
    server, story, _ = site
    with frozen(server, story), ExitStack() as stack:
        waiting = [stack.enter_context(ask(server, f"{story.path}/replay?limit=1")) for _ in range(MOST_WAITING + 1)]
        other = Table(server.http).play(until=lambda state: state["phase"] == "facts")
        assert [other.get(0, route).status_code for route in ("/export/md", "/replay", "/events")] == [200] * 3
        assert (story.state()["seq"], len(ok(story.get(0, "/events", after=590))["events"])) == (600, 10)
        assert (story.state(at=550)["seq"], len(ok(story.get(0, "/transcript", limit=200))["entries"])) == (550, 200)
        assert refused(story.get(0, "/export/archive")) == (429, "rate_limited")
        large_process(server).send_signal(signal.SIGCONT)
        assert sorted(each.recv(12)[9:] for each in waiting) == [*[b"200"] * MOST_WAITING, b"429"]


def test_large_work_stops_when_its_client_has_gone(site):
    server, story, archive = site
    with frozen(server, story) as process:
        with ask(server, f"{story.path}/export/archive"):
            Table(server.http).get(0, "/export/md")
        eventually(lambda: not process.is_running() or process.status() == psutil.STATUS_ZOMBIE)
    assert story.get(0, "/export/archive").content == archive


def test_a_process_that_died_is_replaced(site):
    server, story, _ = site
    ok(story.get(0, "/replay", limit=1))
    (process := large_process(server)).kill()
    eventually(lambda: process.status() == psutil.STATUS_ZOMBIE and process.num_threads() == 1)
    assert ok(story.get(0, "/replay", after=4, limit=1))["frames"][0]["event"]["seq"] == 5


def test_an_import_that_was_cut_off_is_never_served_and_can_be_made_again(services, database, monkeypatch):
    session_id, archive = big_archive(500, 1)

    def cut_off(*_):
        with closing(bootstrap(database)) as other, pytest.raises(Exception, match="no such session"):
            other.repository.get(session_id)
        raise KeyboardInterrupt

    with monkeypatch.context() as patched, pytest.raises(KeyboardInterrupt):
        patched.setattr(importing, "History", cut_off)
        services.import_archive(archive)
    seat = services.import_archive(archive)
    assert (services.repository.get(session_id).table.seq, services.sessions.seat_of(session_id, seat["token"])) == (
        500,
        0,
    )


def test_what_a_cut_off_import_left_is_swept_away(services, monkeypatch):
    session_id, archive = big_archive(200, 1)
    with monkeypatch.context() as patched, pytest.raises(TypeError):
        patched.setattr(importing, "History", None)
        services.import_archive(archive)
    left = []
    for age in (0, 3_600_001):
        with services.database.writing() as connection:
            connection.exec_driver_sql(f"UPDATE sessions SET importing = importing - {age}")
        services.repository.sweep()
        with services.database.connect() as connection:
            left.append(connection.exec_driver_sql("SELECT count(*) FROM events").scalar())
    assert left == [200, 0]
    assert services.import_archive(archive)["id"] == session_id


def test_of_imports_that_race_one_is_stored_whole(servers):
    session_id, archive = big_archive(450, 1)
    answers = at_once(
        *(lambda n=n: servers[n % 2].http.post("/v1/stories", content=archive, headers=NDJSON) for n in range(4))
    )
    assert sorted(answer.status_code for answer in answers) == [201, 409, 409, 409]
    (token,) = (answer.json()["token"] for answer in answers if answer.is_success)
    assert Table.existing(servers[0].http, session_id, [token]).get(0, "/export/archive").content == archive
