"""`--workers 2`, with workers that are slow, broken, killed or stopped."""

import json
import sys

import psutil
import pytest

from tests.support.client import Table
from tests.support.server import Server, eventually

# A worker imports its parent's main file again as it starts.
MAIN = """
import sys, time
from service.api.server import supervisor
if __name__ == "__main__":
    from service.cli import main
    supervisor.SILENCE = {silence}
    main()
else:
    {at_start}
"""


@pytest.fixture
def start(new_database, tmp_path):
    def two_workers(at_start="pass", silence=30, **settings):
        (tmp_path / "main.py").write_text(MAIN.format(at_start=at_start, silence=silence))
        command = (sys.executable, tmp_path / "main.py", "serve")
        return Server(new_database(), command=command, workers=2, log_level="warning", **settings)

    return two_workers


def workers(server):
    return [child for child in psutil.Process(server.process.pid).children() if "spawn_main" in str(child.cmdline())]


def logged(server):
    return [json.loads(line)["message"] for line in server.log.splitlines() if line.startswith("{")]


def test_a_slow_worker_is_waited_for_and_a_dead_ones_streams_are_not_counted(start):
    def open_streams():
        return server.http.get("/metrics", headers={"Connection": "close"}).text.rpartition("open_streams ")[2][:3]

    with start("time.sleep(6)", metrics=True) as server:
        assert server.log == ""
        with Table(server.http).stream(0) as listener:
            listener.until(4)
            assert open_streams() == "1.0"
            psutil.wait_procs([worker.kill() or worker for worker in workers(server)], 20)
        assert open_streams() == "0.0"
        assert logged(server) == ["a worker ended, and is replaced"] * 2


def test_a_worker_that_hangs_is_replaced(start):
    with start(silence=3) as server:
        for worker in workers(server):
            worker.suspend()
        eventually(lambda: "a worker hangs, and is killed" in logged(server))
        assert server.http.get("/health").status_code == 200


def test_a_worker_that_cannot_start_stops_the_server(start):
    with start("sys.exit(3)", wait=False) as server:
        assert (server.process.wait(60), logged(server)) == (1, ["a worker failed to start"])
