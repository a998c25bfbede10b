"""`--workers 2`, with workers that are slow, broken, killed or stopped, and with the operator's signals."""

import json
import signal
import sys
from contextlib import contextmanager, suppress

import httpx
import psutil
import pytest

from tests.support.client import Table
from tests.support.server import Server, eventually

# A worker imports its parent's main file again as it starts. Files beside it say what befalls the worker.
MAIN = """
import os, pathlib, signal, sys, time
here, wall_clock = pathlib.Path(__file__).parent, time.time
time.time = lambda: wall_clock() - 60 * (here / "clock set back").exists()
if __name__ == "__main__":
    from service.api.server import supervisor
    from service.cli import main
    supervisor.SILENCE = 2
    main()
else:
    if (here / "at start").exists():
        exec((here / "at start").read_text())
    from service.api.server import supervisor
    beat = supervisor._beat
    async def _beat(send):
        await beat(send)
        (here / str(os.getpid())).touch()
    supervisor._beat = _beat
    signal.signal(signal.SIGUSR1, lambda *_: time.sleep(600))  # it runs in the thread of the event loop
"""


class Workers(Server):
    def __init__(self, database, folder, at_start="", **settings):
        self.folder = folder
        (folder / "main.py").write_text(MAIN)
        self.at_start(at_start)
        command = (sys.executable, folder / "main.py", "serve")
        super().__init__(database, command=command, workers=2, log_level="warning", **settings)

    def at_start(self, code):
        (self.folder / "at start").write_text(code)

    def workers(self):
        children = psutil.Process(self.process.pid).children()
        return {child for child in children if (self.folder / str(child.pid)).exists()}

    def serving(self, count=2, without=()):
        """Waits until that many workers serve, none of them one of those."""
        return eventually(lambda: len(found := self.workers()) == count and found.isdisjoint(without) and found, 60)

    def logged(self):
        return [json.loads(line)["message"] for line in self.log.splitlines() if line.startswith("{")]


@pytest.fixture
def start(new_database, tmp_path):
    return lambda *given, **settings: Workers(new_database(), tmp_path, *given, **settings)


@pytest.fixture(scope="module")
def shared(new_database, tmp_path_factory):
    with Workers(new_database(), tmp_path_factory.mktemp("workers")) as server:
        yield server


@contextmanager
def news(server):
    """Gives a function that returns what has been logged since."""
    known = len(server.logged())
    yield lambda: server.logged()[known:]
    assert server.http.get("/health", headers={"Connection": "close"}).status_code == 200


def test_a_slow_worker_is_waited_for_and_a_dead_ones_streams_are_not_counted(start):
    def open_streams():
        return server.http.get("/metrics", headers={"Connection": "close"}).text.rpartition("open_streams ")[2][:3]

    with start("time.sleep(3)", metrics=True) as server:
        server.at_start("")
        workers = server.serving()
        assert server.log == ""
        with Table(server.http).stream(0) as listener:
            listener.until(4)
            assert open_streams() == "1.0"
            psutil.wait_procs([worker.kill() or worker for worker in workers], 20)
        assert open_streams() == "0.0"
        assert server.logged() == ["a worker ended, and is replaced"] * 2


def test_a_worker_that_hangs_is_replaced(shared):
    stopped, blocked = shared.serving()
    with news(shared) as logged:
        stopped.suspend()
        blocked.send_signal(signal.SIGUSR1)
        shared.serving(without=[stopped, blocked])
        assert logged().count("a worker hangs, and is killed") == 2


def test_setting_the_clock_back_kills_no_healthy_worker(shared):
    healthy, stopped = shared.serving()
    with news(shared) as logged:
        (shared.folder / "clock set back").touch()
        stopped.suspend()  # once it is replaced, a silence of the other's would have been long enough too
        assert healthy in shared.serving(without=[stopped])
        assert logged() == ["a worker hangs, and is killed", "a worker ended, and is replaced"]


def test_sighup_replaces_every_worker_even_a_hung_one_and_keeps_listening(shared):
    old = shared.serving()
    next(iter(old)).suspend()
    shared.process.send_signal(signal.SIGHUP)

    def are_replaced():
        # A worker that stops closes its idle connections, and so one that it has only just accepted.
        with suppress(httpx.ReadError, httpx.RemoteProtocolError):
            assert shared.http.get("/health", headers={"Connection": "close"}).status_code == 200
        return not any(worker.is_running() for worker in old)

    eventually(are_replaced, 60)
    shared.serving(without=old)


def test_sighup_keeps_the_workers_if_a_new_one_cannot_start(shared):
    old = shared.serving()
    with news(shared) as logged:
        shared.at_start("sys.exit(1)")
        shared.process.send_signal(signal.SIGHUP)
        eventually(lambda: "aborting the restart" in str(logged()))
        shared.at_start("")
        assert shared.workers() == old


def test_sigttin_adds_a_worker_and_sigttou_removes_one_and_stray_signals_do_nothing(shared):
    old = shared.serving()
    with news(shared) as logged:
        for each in (signal.SIGUSR1, signal.SIGUSR2, signal.SIGQUIT, signal.SIGTTIN):
            shared.process.send_signal(each)
        assert old < shared.serving(3)
        shared.process.send_signal(signal.SIGTTOU)
        assert (shared.serving(), logged()) == (old, [])


def test_sigterm_is_obeyed_while_sighup_waits_for_a_new_worker(start):
    with start() as server:
        server.serving()
        server.at_start("(here / 'starting').touch(); time.sleep(600)")
        server.process.send_signal(signal.SIGHUP)
        eventually((server.folder / "starting").exists)
        server.process.terminate()
        assert (server.process.wait(15), server.log) == (0, "")


@pytest.mark.parametrize("fault", ["sys.exit(3)", "import service.api.app; service.api.app._open = lambda _: 1 / 0"])
def test_a_worker_that_cannot_start_stops_the_server(start, fault):
    with start(fault, wait=False) as server:
        assert (server.process.wait(60), server.logged()) == (1, ["a worker failed to start"])
