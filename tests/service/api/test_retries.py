"""Creating, joining and reissuing, when the answer is lost or the request is sent many times at once."""

import json
import socket
from contextlib import closing
from functools import partial
from uuid import uuid4

import pytest

from service.log.chain import sha256
from service.log.database import Database
from tests.support.client import Table, at_once, ok, refused
from tests.support.rows import every_row
from tests.support.server import eventually


class Attempt:
    def __init__(self, path, body, token=None):
        self.path, self.body, self.key = path, body, str(uuid4())
        self.headers = {"Idempotency-Key": self.key} | ({"Authorization": f"Bearer {token}"} if token else {})

    def send(self, server, **changes):
        return server.http.post(self.path, json=self.body | changes, headers=self.headers)

    def send_and_hang_up(self, server):
        body = json.dumps(self.body).encode()
        headers = {"Host": "test", "Content-Type": "application/json", "Content-Length": len(body), **self.headers}
        head = "".join(f"{name}: {value}\r\n" for name, value in headers.items())
        with socket.create_connection(("127.0.0.1", server.port)) as connection:
            connection.sendall(f"POST {self.path} HTTP/1.1\r\n{head}\r\n".encode() + body)
            assert connection.recv(12) == b"HTTP/1.1 201"


def creating(_):
    return Attempt("/v1/sessions", {"game": "finale", "name": "本名の人"})


def joining(table):
    return Attempt(f"{table.path}/seats", {"invite": table.invite, "name": "本名の人"})


def reissuing_own(table):
    return Attempt(f"{table.path}/seats/0/token", {}, table.tokens[0])


def count(server, table):
    return len(every_row(server.database)[table])


KINDS = pytest.mark.parametrize(("kind", "events"), [(creating, 2), (joining, 1), (reissuing_own, 1)])


def state_for(server, seat):
    return Table.existing(server.http, seat["id"], [seat["token"]]).get(0)


@KINDS
def test_a_repeat_after_a_lost_answer_gets_the_seat_and_appends_nothing(servers, kind, events):
    attempt = kind(Table(servers[0].http, players=4))
    before = count(servers[0], "events")
    attempt.send_and_hang_up(servers[0])
    answers = [attempt.send(server) for server in servers]
    assert [(each.status_code, each.json()) for each in answers] == [(201, answers[0].json())] * 2
    assert ok(state_for(servers[1], seat := answers[0].json()))["seat"] == seat["seat"]
    assert count(servers[0], "events") == before + events


@KINDS
def test_eight_repeats_at_once_land_once(servers, kind, events):
    attempt = kind(Table(servers[0].http, players=4))
    before = count(servers[0], "events")
    seats = [ok(each) for each in at_once(*(partial(attempt.send, servers[n % 2]) for n in range(8)))]
    assert (seats, count(servers[0], "events")) == ([seats[0]] * 8, before + events)
    assert state_for(servers[0], seats[0]).status_code == 200


def test_a_repeated_create_gives_the_invite_again(server):
    attempt = creating(None)
    host, again = ok(attempt.send(server)), attempt.send(server)
    assert (again.json(), again.headers["location"]) == (host, f"/v1/sessions/{host['id']}")
    ok(server.http.post(f"/v1/sessions/{host['id']}/seats", json={"invite": host["invite"], "name": "べに"}))


def test_a_join_is_repeated_until_its_token_or_its_session_is_gone(server):
    attempt = joining(table := Table(server.http))
    seat = ok(attempt.send(server))
    ok(table.request("POST", 0, "/invite"))
    table.do(0, "start")
    assert ok(attempt.send(server)) == seat
    ok(table.request("POST", 0, "/seats/3/token"))
    assert refused(attempt.send(server)) == (401, "bad_token")
    table.do(0, "abandon")
    ok(table.request("DELETE", 0))
    assert refused(attempt.send(server)) == (410, "session_erased")


def test_another_body_or_a_short_key_is_another_request(running):
    attempt = joining(Table(running().http, "bell", players=1))
    seats = [ok(attempt.send(running(), name=name))["seat"] for name in ("あ", "い", "あ")]
    attempt.headers["Idempotency-Key"] = "k" * 31
    assert seats + [ok(attempt.send(running()))["seat"] for _ in range(2)] == [1, 2, 1, 3, 4]


@pytest.mark.thorough("postgresql")
def test_a_receipt_gives_nothing_away_and_lasts_a_day(server):
    attempt = creating(None)
    host = ok(attempt.send(server))
    stored = str(every_row(server.database))
    assert [each for each in (attempt.key, sha256(attempt.key), host["token"], host["invite"]) if each in stored] == []
    with closing(Database(server.database)) as database, database.writing() as connection:
        connection.exec_driver_sql(
            f"UPDATE receipts SET expires = expires - 86400000 WHERE session_id = '{host['id']}'"
        )
    later = ok(attempt.send(server))
    assert later["id"] != host["id"] and later["token"] != host["token"]
    with closing(Database(server.database)) as database, database.writing() as connection:
        connection.exec_driver_sql("UPDATE receipts SET expires = 0")
    eventually(lambda: count(server, "receipts") == 0)


def test_an_invite_can_be_tried_without_taking_a_seat(http):
    table = Table(http, title="夜明け前")

    def preview(invite):
        return http.get(f"{table.path}/seats", headers={"Authorization": f"Bearer {invite}"})

    assert ok(preview(table.invite.lower())) == {"game": "finale", "title": "夜明け前"}
    assert refused(preview("WRONG")) == (403, "wrong_invite")
    table.do(0, "start")
    assert refused(preview(table.invite)) == (409, "not_in_lobby")


@pytest.mark.parametrize(
    ("prefer", "is_minimal"),
    [
        ("return=minimal", True),
        ('respond-async, Return = "minimal"; why=stream', True),
        ("return=representation, return=minimal", False),
        ('note="a, return=minimal"', False),
    ],
)
def test_a_minimal_answer_has_the_events_alone_and_its_repeat_may_ask_for_the_state(http, prefer, is_minimal):
    table, headers = Table(http), {"Prefer": prefer, "Idempotency-Key": "k"}

    first = table.request("POST", 0, "/commands/say", headers, json={"text": "あ"})

    again = ok(table.send(0, "say", {"text": "あ"}, key="k"))
    assert ok(first) == ({"events": again["events"]} if is_minimal else again)
    assert first.headers.get("Preference-Applied") == ("return=minimal" if is_minimal else None)
    assert again["state"] == table.state()
