"""The runner, when its jobs, its threads or its database fail."""

import signal
import sys
import threading
import time
from collections import Counter
from contextlib import ExitStack, closing

import jsonschema_rs
import pytest
import yaml
from sqlalchemy import event

from service.log import followers, tables
from service.log.chain import Head
from service.problems import Unavailable
from service.workers import runner as running
from service.workers.backoff import Backoff
from service.workers.runner import Progress, Runner
from tests.support.client import Table, refused
from tests.support.server import ROOT, Server, eventually
from tests.support.shelving import Story


class Scripted:
    """A worker whose jobs raise what `faults` holds under their names, and then finish."""

    name, threads, lease_seconds = "scripted", 1, 0.05

    def __init__(self, services):
        self.database, self.story, self.faults, self.tries = services.database, Story(services), {}, Counter()

    def add(self, name, *faults):
        self.faults[name] = list(faults)
        with self.database.writing() as connection:
            followers.add(connection, self.story.id, name, self.name, 0, self.story.head.seq)

    def work(self, job):
        self.tries[job.name] += 1
        if self.faults[job.name]:
            raise self.faults[job.name].pop(0)
        return Progress(self.story.head, is_finished=True)

    def left(self):
        with self.database.connect() as connection:
            rows = connection.execute(tables.followers.select().where(tables.followers.c.worker == self.name))
            return {row.name: row for row in rows}


@pytest.fixture
def worker(services):
    return Scripted(services)


@pytest.fixture
def start(services, worker, monkeypatch):
    monkeypatch.setattr(running, "_POLL", 0.01)
    monkeypatch.setattr(running, "_LONGEST_OWN_PAUSE", 0.08)
    with ExitStack() as stack:

        def started():
            runner = stack.enter_context(closing(Runner(services.database, [worker])))
            runner.start()
            return runner

        yield started


@pytest.fixture
def waits(monkeypatch):
    """What each job was told to wait, though none does."""
    told, release = [], followers.release

    def at_once(connection, job, reached, wait, *kept):
        told.append(wait)
        release(connection, job, reached, 0, *kept)

    monkeypatch.setattr(followers, "release", at_once)
    return told


def test_a_job_that_raises_waits_longer_each_time_up_to_a_minute_until_it_succeeds(worker, start, waits):
    worker.lease_seconds = 10
    worker.add("job", *[ValueError()] * 5)
    start()
    eventually(lambda: not worker.left())
    worker.add("job", KeyError())
    eventually(lambda: not worker.left())
    assert waits == [10, 20, 40, 60, 60, 10]


def test_a_job_that_waits_holds_up_no_other_and_is_no_fault_of_the_runners(worker, start, caplog):
    worker.lease_seconds = 600
    worker.add("bad", ValueError("no good"))
    runner = start()
    eventually(lambda: worker.tries["bad"] and worker.left()["bad"].lease is None)
    worker.add("good")
    eventually(lambda: list(worker.left()) == ["bad"])
    assert (worker.tries, runner.is_working(), "no good" in caplog.text) == ({"bad": 1, "good": 1}, True, True)


def test_an_outage_adds_to_no_pause(worker, start, waits, monkeypatch):
    outage, asked, ask = threading.Event(), [], followers.workers_with_jobs

    def workers_with_jobs(connection):
        if outage.is_set():
            asked.append(True)
            raise Unavailable
        return ask(connection)

    monkeypatch.setattr(followers, "workers_with_jobs", workers_with_jobs)
    worker.add("job", *[Unavailable()] * 3)
    outage.set()
    runner = start()
    eventually(lambda: len(asked) > 8)
    assert runner.is_working()
    outage.clear()
    eventually(lambda: not worker.left())
    assert (worker.tries["job"], waits) == (4, [])


@pytest.mark.parametrize(
    ("owner", "name"),
    [(threading.Thread, "start"), (followers, "workers_with_jobs"), (followers, "due"), (followers, "lease")],
)
def test_a_runner_that_keeps_failing_says_so_keeps_no_job_and_carries_on(worker, start, monkeypatch, owner, name):
    worker.lease_seconds = 600
    runner, sound = start(), getattr(owner, name)

    def failing(first, *rest):
        if owner is followers or first.name == worker.name:
            raise RuntimeError("can't start new thread")
        return sound(first, *rest)

    with monkeypatch.context() as broken:
        broken.setattr(owner, name, failing)
        worker.add("job")
        eventually(lambda: not runner.is_working())
    eventually(lambda: not worker.left() and runner.is_working())
    assert worker.tries["job"] == 1


def test_a_failure_that_nobody_tries_again_is_forgotten(monkeypatch):
    backoff, later = Backoff(60), time.monotonic() + 1000
    backoff.failed("erased since", 60)
    assert (backoff.is_at_longest(), backoff.is_ready("erased since")) == (True, False)
    monkeypatch.setattr(time, "monotonic", lambda: later)
    backoff.failed("another", 1)
    assert not backoff.is_at_longest()


# SIGUSR1 ends the runner's thread, with what no `except Exception` catches.
MORTAL = """
import signal, sys
from service.cli import main
from service.log import followers
signal.signal(signal.SIGUSR1, lambda *_: setattr(followers, "workers_with_jobs", sys.exit))
main()
"""


def test_health_tells_of_a_dead_runner_as_both_released_specs_allow(new_database):
    with Server(new_database(), command=(sys.executable, "-c", MORTAL, "serve")) as server:
        server.process.send_signal(signal.SIGUSR1)
        eventually(lambda: server.http.get("/health").status_code != 200)
        answer = server.http.get("/health")
        assert Table(server.http).state()["seq"] == 4
    assert (refused(answer), answer.headers["Retry-After"].isdecimal()) == ((503, "workers_stopped"), True)
    for release in ("1", "2"):
        text = (ROOT / "tests/golden" / release / "openapi.yaml").read_text(encoding="utf-8")
        spec = yaml.load(text, getattr(yaml, "CSafeLoader", yaml.SafeLoader))
        assert "503" in spec["paths"]["/health"]["get"]["responses"]
        jsonschema_rs.validate(spec["components"]["schemas"]["ProblemDetails"], answer.json())


@pytest.mark.parametrize("database", ["postgresql"], indirect=True)
def test_other_servers_are_still_notified_after_one_notice_has_failed(services, caplog):
    with services.database.connect() as connection:
        connection.exec_driver_sql("LISTEN kataribe")
        services.wakeups.announce("no\0text", None)
        eventually(lambda: "a wake-up failed" in caplog.text)
        services.wakeups.announce("story", Head(1, "hash"))
        heard = connection.connection.driver_connection.notifies(timeout=20, stop_after=1)
        assert [notice.payload for notice in heard] == ["story 1 hash"]


def test_adding_a_follower_builds_no_statement_and_leaves_one_that_is_there(worker):
    statements = []
    with worker.database.writing() as connection:
        event.listen(connection, "before_execute", lambda _, statement, *rest: statements.append(statement))
        for checkpoint in (1, 2):
            followers.add(connection, worker.story.id, "job", worker.name, checkpoint, 9)
    assert (len(set(map(id, statements))), worker.left()["job"].checkpoint) == (1, 1)
