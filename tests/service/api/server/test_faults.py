"""Real processes, killed, stopped and starved."""

import socket
import threading
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, closing, contextmanager
from itertools import count

import httpx
import psutil
import psycopg
import pytest

from domain.table.events import LineSpoken
from service.bootstrap import bootstrap
from service.log import store
from service.log.database import Database
from tests.support.client import Table, ok, refused
from tests.support.postgres import Postgres
from tests.support.server import Server, eventually, in_process, listens


class Load:
    """Each seat sends one command after another, and repeats each under its key until it is acknowledged."""

    def __init__(self, tables):
        self.acknowledged, self.refusals, self._stop = [], [], threading.Event()
        self._seats = [(table, seat) for table in tables for seat in range(3)]

    @contextmanager
    def running(self):
        with ThreadPoolExecutor(len(self._seats)) as pool:
            writers = [pool.submit(self._write, *each) for each in self._seats]
            try:
                yield
            finally:
                self._stop.set()
            for writer in writers:
                writer.result()

    def grow(self, more=40):
        wanted = len(self.acknowledged) + more
        eventually(lambda: len(self.acknowledged) >= wanted)

    def assert_each_landed_once(self, table):
        events = table.events()
        told = [event for each, answer in self.acknowledged if each is table for event in answer["events"]]
        assert sorted(told, key=lambda event: event["seq"]) == events[4:]

    def _write(self, table, seat):
        deadline = time.monotonic() + 90
        for n in count():
            if self._stop.is_set():
                return
            while not self._send(table, seat, n):
                assert time.monotonic() < deadline
                time.sleep(0.05)

    def _send(self, table, seat, n):
        try:
            response = table.send(seat, "say", {"text": f"{seat}-{n}"}, key=str(n))
        except httpx.TransportError:
            return False
        if response.status_code == 503:
            self.refusals.append(response)
            return False
        self.acknowledged.append((table, ok(response)))
        return True


def test_kill_9_under_load_loses_and_doubles_nothing(database):
    with Server(database) as server, ThreadPoolExecutor(1) as pool:
        tables, games, done = [Table(server.http) for _ in range(2)], [], threading.Event()

        def play_games():
            """Commands of several events, which must never be half there."""
            while not done.is_set():
                try:
                    games.append(Table(server.http, visibility="public"))
                    games[-1].play(until=lambda _: done.is_set())
                except httpx.TransportError:
                    time.sleep(0.05)

        load, player = Load(tables), pool.submit(play_games)
        try:
            with load.running():
                for _ in range(4):
                    load.grow(100)
                    server.kill()
                    server.start()
                load.grow()
        finally:
            done.set()
        player.result()
        for table in tables:
            load.assert_each_landed_once(table)
    checked = in_process("check", database=database)
    assert (checked.exit_code, checked.stderr, len(games) > 1) == (0, "", True)


@pytest.fixture(scope="module")
def pair(postgres):
    """Two servers, on a PostgreSQL of their own that may be stopped."""
    with closing(Postgres()) as own, Server(own.url(), wait=False) as server, Server(own.url()) as other:
        server.wait()
        yield own, server, other


@pytest.mark.parametrize("mode", ["fast", "immediate"])
def test_an_outage_gives_503_and_then_heals_with_streams_intact(pair, mode):
    own, server, other = pair
    eventually(lambda: other.http.get("/health").is_success)  # after the outage of an earlier test
    table = Table(server.http)
    load = Load([table])
    with table.via(other.http).stream(0) as listener:
        with load.running():
            load.grow()
            own.stop(mode)
            eventually(lambda: len(load.refusals) > 5)
            assert refused(other.http.get("/health")) == (503, "database_unavailable")
            own.start()
            load.grow()
        events = table.events()
        assert listener.until(len(events)) == events
    load.assert_each_landed_once(table)
    assert {response.headers["retry-after"] for response in load.refusals} == {"2"}
    own.stop(mode), own.start()
    assert table.state()["seq"] == len(events)


def test_a_stream_goes_on_when_the_wake_up_is_lost(server):
    table = Table(server.http)
    with table.stream(0) as listener, closing(bootstrap(server.database)) as silent:
        listener.until(4)
        session = silent.repository.get(table.id)
        records = session.recorded([LineSpoken("story", text="誰も呼ばない", seat=1)])
        with silent.database.writing() as connection:
            store.append(connection, table.id, session.hash, records)
        assert listener.message()["data"]["words"]["text"] == "誰も呼ばない"


def assert_nothing_lands_while(table, broken):
    with table.stream(0, after=4) as listener:
        with broken:
            answers = [table.send(0, "start", key="k"), table.send(1, "say", {"text": "あ"}), table.join("客")]
            assert [refused(answer) for answer in answers] == [(503, "database_unavailable")] * 3
            assert (table.state()["seq"], table.state()["status"]) == (4, "lobby")
        started = ok(table.send(0, "start", key="k"))["events"]
        assert listener.until(7) == started


@pytest.mark.skipif(not hasattr(psutil, "RLIMIT_FSIZE"), reason="needs Linux's prlimit")
def test_a_full_disk_gives_503_and_leaves_the_cache_behind_the_log(new_database):
    @contextmanager
    def no_room():
        process = psutil.Process(server.process.pid)
        limits = process.rlimit(psutil.RLIMIT_FSIZE)
        process.rlimit(psutil.RLIMIT_FSIZE, (4096, limits[1]))
        yield
        process.rlimit(psutil.RLIMIT_FSIZE, limits)

    with Server(new_database()) as server:
        assert_nothing_lands_while(Table(server.http), no_room())


def test_a_read_only_database_gives_503_and_is_still_read(postgres):
    url = postgres.new_database()

    def switch(value):
        name = url.rpartition("/")[2]
        with psycopg.connect(postgres.url(), autocommit=True) as admin:
            admin.execute(f"ALTER DATABASE {name} SET default_transaction_read_only = {value}")
            admin.execute("SELECT pg_terminate_backend(pid, 5000) FROM pg_stat_activity WHERE datname = %s", [name])

    @contextmanager
    def read_only():
        switch("on")
        yield
        switch("off")

    with Server(url) as server:
        assert_nothing_lands_while(Table(server.http), read_only())


@pytest.mark.parametrize("workers", [1, 2])
def test_sigterm_ends_streams_and_exits_cleanly(database, workers):
    with Server(database, workers=workers, log_level="warning") as server, ExitStack() as stack:
        table = Table(server.http)
        listeners = [stack.enter_context(table.stream(n % 3, after=4)) for n in range(10)]
        table.do(0, "say", text="おやすみ")
        assert {listener.message()["id"] for listener in listeners} == {"5"}
        # uvicorn would log an error had it needed to cancel a stream.
        assert (server.stop(), server.log) == (0, "")
        assert [listener.rest() for listener in listeners] == [[]] * 10


def test_workers_share_their_metrics_and_do_not_outlive_their_parent(new_database):
    with Server(new_database(), workers=2, metrics=True) as server:
        for _ in range(20):
            server.http.get("/v1/games/bell", headers={"Connection": "close"})
        counted = 'kataribe_request_seconds_count{method="GET",route="/v1/games/<game>",status="200"} 20.0'
        eventually(lambda: counted in server.http.get("/metrics").text)
        server.process.kill()
        eventually(lambda: not listens(server.port))


def test_servers_that_start_together_migrate_once(database):
    with ExitStack() as stack:
        servers = [stack.enter_context(Server(database, wait=False)) for _ in range(4)]
        for server in servers:
            server.wait()
        table = Table(servers[0].http)
        assert [table.via(server.http).state()["seq"] for server in servers] == [4] * 4


def refusal_to_serve(database):
    # The port is taken, so that a server that failed to refuse would still not run on in this process.
    with socket.create_server(("127.0.0.1", 0)) as taken:
        return in_process("serve", database=database, port=taken.getsockname()[1])


def test_a_database_from_a_newer_release_is_refused(services, database):
    with closing(Database(database)) as newer, newer.writing() as connection:
        connection.exec_driver_sql("UPDATE alembic_version SET version_num = '9999'")
    result = refusal_to_serve(database)
    assert (result.exit_code, "9999, from a newer release" in result.stderr) == (1, True)


def test_a_database_in_another_encoding_is_refused(postgres):
    result = refusal_to_serve(postgres.new_database("ENCODING SQL_ASCII TEMPLATE template0"))
    assert (result.exit_code, "encoding is SQL_ASCII" in result.stderr) == (1, True)
