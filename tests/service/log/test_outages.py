"""A PostgreSQL that keeps its connections open and answers nothing."""

import sys
import tempfile
import threading
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, closing
from pathlib import Path
from urllib.parse import quote

import psycopg
import pytest

from service.log.database import Database
from service.problems import Unavailable
from tests.support.client import Table, ok, refused
from tests.support.postgres import Postgres
from tests.support.server import Server, eventually

AWAY = (503, "database_unavailable")
# `kataribe serve`, with each of its time limits cut to two fifths, so that they still run out in the same order.
HURRIED = """
from service.log import engines
engines.PATIENCE = round(0.4 * engines.PATIENCE)
from service.api import serving
from service.api.server import lanes
serving._LONGEST_STOP *= 0.4
lanes.DEADLINES.update({lane: seconds and 0.4 * seconds for lane, seconds in lanes.DEADLINES.items()})
from service.cli import main
main()
"""


@pytest.fixture
def stack():
    with ExitStack() as opened:
        yield opened


@pytest.fixture
def primary(postgres, stack):
    return stack.enter_context(closing(Postgres(durable=False)))


def hurried_servers(stack, *urls):
    command = (sys.executable, "-c", HURRIED, "serve")
    servers = [stack.enter_context(Server(url, command=command, wait=False)) for url in urls]
    for server in servers:
        server.wait()
    return servers


def ask(url, query):
    with psycopg.connect(url, autocommit=True) as connection:
        return connection.execute(query).fetchone()[0]


def listeners(url):
    return ask(url, "SELECT count(*) FROM pg_stat_activity WHERE query IN ('LISTEN kataribe', 'SELECT 1')")


def test_a_frozen_database_gives_503_and_neither_outlasts_its_thaw_nor_holds_up_a_stop(primary, stack):
    server, stopping = hurried_servers(stack, primary.url(), primary.url())
    table = Table(server.http)
    listener = stack.enter_context(table.stream(0, after=4))
    with ThreadPoolExecutor(40) as pool, primary.frozen():
        waiting = [pool.submit(table.get, 0) for _ in range(16)]
        waiting.append(pool.submit(table.send, 0, "say", {"text": "凍る"}, key="k"))
        for _ in range(16):
            pool.submit(stopping.http.post, "/v1/sessions", json={"game": "finale", "name": "あ"})
        assert refused(server.http.get("/health")) == AWAY
        assert server.http.get("/").status_code == 200
        assert stopping.stop() == 0
        assert {refused(each.result()) for each in waiting} == {AWAY}
    eventually(lambda: server.http.get("/health").status_code == 200)
    said = ok(table.send(0, "say", {"text": "凍る"}, key="k"))["events"]
    assert listener.until(5) == said == table.events()[4:]


def test_servers_leave_a_frozen_primary_for_its_promoted_replica(primary, stack):
    replica = stack.enter_context(closing(Postgres(durable=False, replica_of=primary)))
    # A link to a socket stands for an address that is moved from one host to the other.
    address = Path(stack.enter_context(tempfile.TemporaryDirectory()), ".s.PGSQL.5432")
    address.symlink_to(primary.socket)
    urls = [
        f"postgresql://kataribe@127.0.0.1:{primary.port},127.0.0.1:{replica.port}/postgres"
        "?target_session_attrs=read-write&connect_timeout=2",
        f"postgresql://kataribe@{quote(str(address.parent), safe='')}:5432/postgres",
    ]
    one, other = hurried_servers(stack, *urls)
    table = Table(one.http)
    table.via(other.http).do(1, "say", text="前")
    streams = [stack.enter_context(table.via(each.http).stream(0, after=5)) for each in (one, other)]
    eventually(lambda: ask(replica.url(), "SELECT count(*) FROM events") == 5)
    with primary.frozen():
        replica.promote()
        address.unlink()
        address.symlink_to(replica.socket)
        eventually(lambda: listeners(replica.url()) == 2, 60)
        for server in (one, other):
            table.via(server.http).do(0, "say", text="後")
        assert [stream.until(7) for stream in streams] == [table.events()[5:]] * 2


def test_a_statement_that_waits_too_long_is_ended_in_the_database_too(postgres):
    url = postgres.new_database()
    with psycopg.connect(url) as holder, closing(Database(url, patience=1)) as database:
        holder.execute("SELECT pg_advisory_lock(1)")
        with pytest.raises(Unavailable, match="no answer within 1 "), database.writing() as connection:
            connection.exec_driver_sql("SELECT pg_advisory_xact_lock(1)")
        eventually(lambda: ask(url, "SELECT count(*) FROM pg_locks WHERE NOT granted") == 0)
        # The limit is on each statement, and not on their sum.
        with database.writing() as connection:
            assert [connection.exec_driver_sql("SELECT 1 FROM pg_sleep(0.2)").scalar() for _ in range(9)] == [1] * 9


def test_a_commit_is_not_waited_for_without_end(primary, stack):
    database = stack.enter_context(closing(Database(primary.url(), patience=1)))
    with pytest.raises(Unavailable, match="no answer"), database.writing():
        stack.enter_context(primary.frozen())


def test_a_statement_still_times_out_when_no_thread_can_be_started(postgres, monkeypatch):
    start = threading.Thread.start

    def only_to_watch(thread):
        if threading.current_thread().name == "watchdog":
            raise RuntimeError("can't start new thread")
        start(thread)

    monkeypatch.setattr(threading.Thread, "start", only_to_watch)
    with closing(Database(postgres.url(), patience=0.2)) as database:
        for _ in range(2):
            with pytest.raises(Unavailable, match="no answer"), database.connect() as connection:
                connection.exec_driver_sql("SET statement_timeout = 0; SELECT pg_sleep(5)")
