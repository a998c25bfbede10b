"""Racing and repeated commands, on one server and across two."""

import sqlite3
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing

import psycopg
import pytest

from tests.support.client import Table, at_once, ok, refused
from tests.support.server import eventually


@pytest.fixture
def table(servers):
    return Table(servers[0].http, players=5)


@pytest.fixture
def ways(table, servers):
    """The table through each server in turn."""
    return [table.via(servers[n % 2].http) for n in range(10)]


def test_all_seats_moving_at_once_are_taken_one_after_another(table, ways):
    table.do(0, "start")
    table.do(0, "set_problem", text="夕飯")
    answers = at_once(
        *(lambda s=seat: ways[s].do(s, "create_character", name=f"役{s}") for seat in range(5)),
        *(lambda s=seat: ways[s + 1].do(s, "pick_handout", handout="heart") for seat in range(5)),
    )
    seqs = sorted(event["seq"] for answer in answers for event in answer["events"])
    assert seqs == list(range(12, 24))
    assert [way.state()["phase"] for way in ways[:2]] == ["facts", "facts"]


def test_nobody_is_asked_to_retry_under_a_long_race(table, ways):
    at_once(*(lambda n=n: [ways[n].do(n % 5, "say", text=f"{n}-{m}") for m in range(15)] for n in range(10)))
    said = [event["words"]["text"] for event in table.events()[6:]]
    assert sorted(said) == sorted(f"{n}-{m}" for n in range(10) for m in range(15))


def test_the_last_seat_goes_to_one_of_those_who_race_for_it(servers):
    table = Table(servers[0].http, players=4)
    answers = at_once(*(lambda n=n: table.via(servers[n % 2].http).join("客") for n in range(6)))
    assert sorted(answer.status_code for answer in answers) == [201, *[409] * 5]


def test_a_request_repeated_at_once_lands_once(table, ways):
    answers = at_once(*(lambda way=way: ok(way.send(0, "start", key="k")) for way in ways))
    assert all(answer["events"] == answers[0]["events"] for answer in answers)
    assert [event["type"] for event in table.events()[6:]] == ["session_started", "deck_shuffled", "phase_started"]


def test_a_repeat_answers_with_the_same_events_and_the_current_state(table, ways):
    first = ok(table.send(1, "say", {"text": "あ"}, key="k", if_seq=6))
    table.do(2, "say", text="い")
    for way in ways[:2]:
        again = ok(way.send(1, "say", {"text": "あ"}, key='"k"', if_seq=6))
        assert (again["events"], again["state"]["seq"]) == (first["events"], 8)


def test_a_key_belongs_to_one_request_of_one_seat(table):
    table.send(1, "say", {"text": "あ"}, key="k")
    assert refused(table.send(1, "say", {"text": "い"}, key="k")) == (422, "key_reused")
    assert refused(table.send(1, "abandon", key="k")) == (422, "key_reused")
    assert ok(table.send(2, "say", {"text": "あ"}, key="k"))["events"][0]["seq"] == 8
    assert refused(table.send(2, "say", {"text": "あ"}, key="k" * 256)) == (422, "invalid_query")


def test_a_refusal_is_not_remembered(table):
    assert refused(table.send(0, "set_problem", {"text": "夕飯"}, key="k")) == (409, "not_started")
    table.do(0, "start")
    assert ok(table.send(0, "set_problem", {"text": "夕飯"}, key="k"))["state"]["phase"] == "characters"


def test_a_repeat_after_a_retraction_does_not_bring_the_text_back(table):
    table.send(1, "say", {"text": "本名"}, key="k")
    table.do(1, "retract", event=7)
    again = table.send(1, "say", {"text": "本名"}, key="k")
    assert (ok(again)["events"][0]["seq"], "本名" in again.text) == (7, False)


def test_if_seq_is_checked_against_the_log_and_not_a_cache(table, ways):
    ways[0].state(), ways[1].do(1, "say", text="あ")
    assert refused(ways[0].send(0, "start", if_seq=6)) == (409, "stale_state")
    ways[1].do(1, "say", text="い")
    assert ok(ways[0].send(0, "start", if_seq=8))["events"][0]["seq"] == 9


def test_no_cache_outlives_a_token_a_visibility_a_retraction_or_an_erasure(table, ways):
    here, there = ways[:2]
    here.do(0, "set_visibility", visibility="public")
    assert there.state(None)["players"][1]["name"] == "べに"
    here.do(1, "retract", event=3)
    assert there.state(None)["players"][1]["name"] is None
    here.do(0, "set_visibility", visibility="private")
    assert refused(there.get(None)) == (404, "session_not_found")
    ok(here.request("POST", 0, "/seats/1/token"))
    assert refused(there.send(1, "say", {"text": "あ"})) == (401, "bad_token")
    ok(here.request("DELETE", 0))
    assert refused(there.send(0, "say", {"text": "あ"})) == (410, "session_erased")


def test_a_stream_hears_the_other_server_and_closes_when_its_right_ends(table, ways):
    here, there = ways[:2]
    here.do(0, "set_visibility", visibility="unlisted")
    with there.stream(0) as host, there.stream(1) as player, there.stream(None) as spectator:
        here.do(2, "say", text="届く")
        assert [each.until(8)[-1]["words"]["text"] for each in (host, player, spectator)] == ["届く"] * 3
        ok(here.request("POST", 0, "/seats/1/token"))
        assert player.rest() == []
        assert spectator.until(9)[-1]["type"] == "seat_reissued"
        here.do(0, "set_visibility", visibility="private")
        assert spectator.rest() == []
        host.until(10)
        ok(here.request("DELETE", 0))
        assert host.rest() == []


def test_a_session_that_another_server_holds_keeps_no_other_waiting(running):
    server = running("postgresql")
    held, free = Table(server.http), Table(server.http)
    with psycopg.connect(server.database) as holder, ThreadPoolExecutor(1) as pool:
        holder.execute("SELECT FROM sessions WHERE id = %s FOR UPDATE", [held.id])
        waiting = pool.submit(held.do, 0, "say", text="あとで")
        eventually(lambda: holder.execute("SELECT 1 FROM pg_locks WHERE NOT granted").fetchone())
        assert (free.do(0, "say", text="いま")["state"]["seq"], waiting.done()) == (5, False)
        holder.rollback()
        assert waiting.result()["state"]["seq"] == 5


def test_writers_that_wait_for_sqlites_lock_keep_no_reader_waiting(running):
    server = running()
    held, other = Table(server.http), Table(server.http)
    with closing(sqlite3.connect(server.database.removeprefix("sqlite:///"))) as holder, ThreadPoolExecutor(40) as pool:
        holder.execute("BEGIN IMMEDIATE")
        waiting = [pool.submit(held.do, 0, "say", text="あとで") for _ in range(40)]
        for _ in range(3):
            seqs = at_once(*(lambda table=table: table.state()["seq"] for table in [held] * 15 + [other]))
            assert (seqs, server.http.get("/health").status_code) == ([4] * 16, 200)
        assert not any(each.done() for each in waiting)
        holder.rollback()
        assert sorted(each.result()["state"]["seq"] for each in waiting) == list(range(5, 45))


def test_an_erasing_amendment_is_repeated_and_its_fingerprint_covers_its_salt(http, running):
    table, body = Table(http), {"event": 3, "field": "name", "text": "本名", "erase": True}
    first = ok(table.send(1, "amend", body, key="k"))["events"]
    assert ok(table.send(1, "amend", body, key="k"))["events"] == first
    assert refused(table.send(1, "amend", body | {"text": "別名"}, key="k")) == (422, "key_reused")
    twin = Table(http)
    ok(twin.send(1, "amend", body, key="k"))
    with closing(sqlite3.connect(running().database.removeprefix("sqlite:///"))) as stored:
        query = "SELECT DISTINCT request_hash FROM events WHERE session_id IN (?, ?) AND request_hash IS NOT NULL"
        assert len(stored.execute(query, (table.id, twin.id)).fetchall()) == 2
    table.do(1, "retract", event=3)
    assert "本名" not in str(ok(table.send(1, "amend", body, key="k")))
