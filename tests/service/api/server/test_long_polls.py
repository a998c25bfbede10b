"""The prompt, held back until there is news."""

import socket
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack

import psutil
import pytest

from service.api.server.lanes import THREADS
from tests.support.client import Table, ok, refused
from tests.support.server import Server, eventually, succeeds

LONG = 50  # longer than the client's own patience, so a poll that nothing ends fails its test


@pytest.fixture(scope="module")
def counted(new_database):
    with Server(new_database(), metrics=True, rate_limits="seat_streams=2,address_streams=60") as server:
        yield server


def metric(server, name):
    return float(server.http.get("/metrics").text.rpartition(f"\n{name} ")[2].split()[0])


def until_open(server, count):
    eventually(lambda: metric(server, "kataribe_open_streams") == count)


@pytest.fixture
def poll(counted):
    """Gives the future answer, once the server is holding it back."""
    with ThreadPoolExecutor() as pool:

        def begin(table, seat, server=counted, **params):
            before = metric(server, "kataribe_open_streams")
            params = {"after": table.state()["seq"], "wait": LONG, **params}
            future = pool.submit(table.via(server.http).get, seat, "/prompt", **params)
            until_open(server, before + 1)
            return future

        yield begin
    until_open(counted, 0)


def test_it_answers_at_once_if_there_is_news_and_else_when_its_time_is_up(counted):
    table = Table(counted.http)
    now = table.get(0, "/prompt")
    for params in (
        {"after": 3, "wait": LONG},
        {"wait": LONG, "until": "urgent"},
        {"after": 4},
        {"after": 9, "wait": 0.05},
    ):
        answer = table.get(0, "/prompt", **params)
        assert answer.json() == now.json() and set(answer.headers) == set(now.headers)


def test_it_answers_with_the_next_event_as_any_route_does(counted, poll):
    table = Table(counted.http, visibility="public")
    waiting = [poll(table, seat, more=True, lang="en") for seat in (1, None)]
    seq = table.say(0, "こんばんは")
    for seat, future in zip((1, None), waiting, strict=True):
        answer = future.result()
        assert ok(answer) == ok(table.get(seat, "/prompt", more=True, lang="en")) and answer.json()["seq"] == seq
        assert answer.headers["Access-Control-Allow-Origin"] == "*"


def test_until_urgent_sleeps_through_talk_and_others_turns_but_not_the_end(counted, poll):
    table = Table(counted.http)
    second, third = (poll(table, seat, until="urgent") for seat in (1, 2))
    table.say(0, "はじめます")
    started = table.do(0, "start", order=[1, 2, 0])["state"]["seq"]
    assert [ok(second.result())[key] for key in ("seq", "urgent", "over")] == [started, True, False]
    ended = table.do(0, "abandon")["state"]["seq"]
    assert [ok(third.result())[key] for key in ("seq", "urgent", "over")] == [ended, False, True]
    assert ok(table.get(2, "/prompt", after=ended, wait=LONG, until="urgent"))["over"]


def test_it_is_refused_as_soon_as_the_right_to_read_is_lost(counted, poll):
    table = Table(counted.http, visibility="public")
    replaced, spectator, guest = (poll(table, seat, until="urgent") for seat in (1, None, 2))
    ok(table.request("POST", 0, "/seats/1/token", json={}))
    assert refused(replaced.result()) == (401, "bad_token")
    succeeds("hide", table.id, database=counted.database)
    assert refused(spectator.result()) == (404, "session_not_found")
    ok(table.request("DELETE", 0))
    assert refused(guest.result()) == (410, "session_erased")
    assert guest.result().headers["Access-Control-Allow-Origin"] == "*"


def test_it_hears_another_server_and_answers_when_its_own_stops(server, poll):
    table = Table(server.http)
    with Server(server.database, metrics=True) as other:
        heard = poll(table, 1, other)
        seq = table.say(0, "きこえる？")
        assert ok(heard.result())["seq"] == seq
        until_open(other, 0)
        cut_short = poll(table, 1, other)
        assert other.stop() == 0
        assert ok(cut_short.result())["seq"] == seq


def test_it_counts_as_a_stream_of_its_seat_only_while_it_waits(counted, poll):
    table = Table(counted.http)
    with table.stream(1):
        until_open(counted, 1)
        waiting = poll(table, 1)
        assert refused(table.get(1, "/prompt", after=4, wait=LONG)) == (429, "rate_limited")
        assert refused(table.get(1, "/stream")) == (429, "rate_limited")
        ok(table.get(1, "/prompt", after=3, wait=LONG))
        seq = table.say(0, "どうぞ")
        ok(waiting.result())
        ok(table.get(1, "/prompt", after=seq, wait=0.01))


def test_a_crowd_holds_no_thread_and_gives_its_places_up_as_it_leaves(counted):
    table, process = Table(counted.http, visibility="public"), psutil.Process(counted.process.pid)
    threads = process.num_threads()
    with ExitStack() as stack:
        for _ in range(60):
            client = stack.enter_context(socket.create_connection(("127.0.0.1", counted.port)))
            client.sendall(f"GET {table.path}/prompt?after=4&wait={LONG} HTTP/1.1\r\nHost: test\r\n\r\n".encode())
        until_open(counted, 60)
        assert table.state()["seq"] == 4 and process.num_threads() <= threads + THREADS["reads"]
        assert refused(table.get(None, "/prompt", after=4, wait=LONG)) == (429, "rate_limited")
    until_open(counted, 0)
    ok(table.get(None, "/prompt", after=4, wait=0.01))
    assert '"level":"error"' not in counted.log and '"status":202' not in counted.log


@pytest.mark.parametrize("query", ["wait=51", "wait=-1", "wait=nan", "wait=soon", "until=over", "after=-1", "more=2"])
def test_a_bad_value_is_named(http, query):
    table = Table(http, players=1)
    answer = table.request("GET", 0, f"/prompt?{query}")
    assert (refused(answer), list(answer.json()["errors"])) == ((422, "invalid_query"), [query.partition("=")[0]])
