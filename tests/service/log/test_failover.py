"""A database that loses its last events under running servers, by a failover or a restore."""

from contextlib import ExitStack, closing

import pytest

from tests.support.client import Table
from tests.support.postgres import Postgres
from tests.support.rows import copy_database
from tests.support.server import Server, in_process


class Failover:
    """A real streaming replica that falls behind, and then takes over at the primary's address."""

    def __init__(self, stack, _):
        self._stack, self._primary = stack, stack.enter_context(closing(Postgres(durable=False)))
        self.url = self._primary.url()

    def fall_behind(self):
        self._replica = self._stack.enter_context(closing(Postgres(durable=False, replica_of=self._primary)))
        self._replica.stop()

    def lose_the_rest(self):
        self._primary.stop("immediate")
        self._replica.port = self._primary.port
        self._replica.start()
        self._replica.promote()


class Restore:
    """SQLite's own restore, into the file that the servers have open."""

    def __init__(self, _, folder):
        self.url, self._backup = str(folder / "kataribe.db"), folder / "backup.db"

    def fall_behind(self):
        copy_database(self.url, self._backup)

    def lose_the_rest(self):
        copy_database(self._backup, self.url)


def lines(events):
    return [event["words"]["text"] for event in events if event["type"] == "line_spoken"]


def say(table, name, numbers):
    for number in numbers:
        table.do(0, "say", text=f"{name}{number}")


@pytest.fixture(scope="module", params=[Failover, Restore])
def aftermath(request, tmp_path_factory):
    """Tables that each had three lines said through server A and lost, with what A's clients held just before."""
    if request.param is Failover:
        request.getfixturevalue("postgres")
    with ExitStack() as stack:
        database = request.param(stack, tmp_path_factory.mktemp("data"))
        a, b = (stack.enter_context(Server(database.url)) for _ in range(2))
        tables = {name: Table(a.http) for name in ("chain", "stream", "etag", "resumed")}
        database.fall_behind()
        for table in tables.values():
            say(table, "lost", range(3))
        listener = stack.enter_context(tables["stream"].stream(0, after=4))
        held = {"listener": listener, "heard": listener.until(7), "etag": tables["etag"].get(0).headers["etag"]}
        held["hash"] = tables["resumed"].events()[-1]["hash"]
        database.lose_the_rest()
        for name in ("chain", "stream", "etag"):
            say(tables[name].via(b.http), "new", range(3))
        say(tables["chain"], "new", [3])
        yield database, tables, held


def test_a_server_that_holds_a_lost_event_does_not_chain_to_it(aftermath):
    database, tables, _ = aftermath
    assert lines(tables["chain"].events()) == ["new0", "new1", "new2", "new3"]
    checked = in_process("check", database=database.url)
    assert (checked.exit_code, checked.stderr) == (0, "")


def test_a_stream_whose_last_event_is_gone_says_so_and_ends(aftermath):
    _, tables, held = aftermath
    say(tables["stream"], "new", [3, 4])
    assert lines(held["heard"]) == ["lost0", "lost1", "lost2"]
    assert [message.get("event") for message in iter(held["listener"].message, None)] == ["reset"]
    with tables["stream"].stream(0) as reopened:
        assert lines(reopened.until(9)) == [f"new{n}" for n in range(5)]


def test_a_stream_that_resumes_from_a_lost_event_is_reset_too(aftermath):
    _, tables, held = aftermath
    table = tables["resumed"]
    with table.stream(0, {"Last-Event-ID": "7"}) as listener:
        assert list(iter(listener.message, None)) == [{"event": "reset", "data": {"head": 4}}]
    say(table, "new", range(4))
    with table.stream(0, after=7, after_hash=held["hash"]) as listener:
        assert list(iter(listener.message, None)) == [{"event": "reset", "data": {"head": 8}}]
    with table.stream(0, after=7, after_hash=table.events()[6]["hash"]) as listener:
        assert lines(listener.until(8)) == ["new3"]


def test_an_etag_of_a_lost_state_matches_nothing(aftermath):
    _, tables, held = aftermath
    answer = tables["etag"].request("GET", 0, headers={"If-None-Match": held["etag"]})
    assert (answer.status_code, answer.json()["seq"]) == (200, 7)
