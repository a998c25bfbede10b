"""Calls and reminders through hooks, and a seat's own hook."""

import random
import time
from collections import Counter
from contextlib import closing
from itertools import count

import pytest

from domain.table.refusals import Refusal
from service.bootstrap import bootstrap
from service.log import chain
from service.log.migrate import migrate
from service.reading.calls import Calls, calls_of
from service.reading.viewing import Viewing
from service.sessions.principals import SeatHolder
from service.workers.webhooks.worker import WebhookWorker
from tests.support.by_post import visit
from tests.support.client import Table, ok, refused
from tests.support.hooked import USERS, Hooked
from tests.support.receiver import Receiver, reply
from tests.support.server import Server, eventually

DAY = 86_400


@pytest.fixture
def receiver():
    with Receiver() as listening:
        yield listening


@pytest.fixture
def hooked(new_database, receiver):
    with closing(bootstrap(new_database())) as services:
        migrate(services.database)
        yield lambda **options: Hooked(services, receiver, **options)


@pytest.fixture
def later(monkeypatch):
    """Sets the clock forward, and delivers what is then due."""
    ahead = Counter()

    class Clock:
        time_ns = staticmethod(lambda: time.time_ns() + ahead["seconds"] * 10**9)

    def go(table, seconds):
        ahead["seconds"] += seconds
        table.deliver()

    monkeypatch.setattr(chain, "time", Clock)
    return go


def told(inbox):
    messages, inbox.accepted = [call.json for call in inbox.accepted], []
    return [(each["type"].partition(".")[2], each.get("called", each.get("reminder"))) for each in messages]


def test_a_silent_seat_is_reminded_three_times_and_only_where_that_was_asked_for(services, receiver, later):
    table = Hooked(services, receiver)
    asking = table.add(0, reminders=True)
    table.deliver()
    assert told(asking) == [("reminder", [0])]
    table.send(0, "set_problem", {"text": "雨"})
    later(table, 0)
    assert told(asking) == [("events", [1, 2])]
    later(table, DAY - 60)
    table.send(1, "create_character", {"name": "灰谷"})
    table.send(2, "say", {"text": "まだかな"})
    later(table, 0)
    assert told(asking) == [("events", [0])]
    for expected in ([2], [0, 1], [2], [0, 1], [2], [0, 1], None, None):
        later(table, 120 if expected == [2] else DAY - 100)
        assert told(asking) == ([("reminder", expected)] if expected else [])
    ids = [call.headers["webhook-id"] for call in asking.calls]
    assert len(set(ids)) == len(ids) and asking.calls[-1].json["events"] == []
    assert {call.json["type"] for call in table.inbox.calls} == {"session.events"}


def test_a_seat_whose_own_move_left_it_urgent_is_reminded_in_discord(hooked, later):
    table = hooked(format="discord")
    table.send(0, "set_problem", {"text": "雨"})
    later(table, 0)
    later(table, 5 * DAY)
    assert [call.json["allowed_mentions"]["users"] for call in table.inbox.calls] == [
        [USERS[1], USERS[2]],
        list(USERS.values()),
    ]


def test_nobody_is_reminded_when_the_operator_says_never_or_the_game_is_over(hooked, receiver, later):
    never, over = hooked(format="discord"), hooked(format="discord")
    never.worker = WebhookWorker(never.services.database, never.services.repository, (receiver.origin,), 0)
    over.send(0, "abandon")
    over.deliver()
    later(never, 2 * DAY), later(over, 2 * DAY)
    assert (never.inbox.calls, len(over.inbox.calls)) == ([], 1)


def test_a_seats_hook_carries_its_calls_with_its_prompt_and_nothing_else(hooked, later):
    table = hooked(game="bell")
    own, channel = table.add(1, scope="seat", reminders=True), table.add(2, reply(502), format="discord", scope="seat")
    table.say("だれも呼ばない")
    table.deliver()
    (message,) = (call.json for call in own.calls)
    assert message.pop("prompt")["urgent"]
    assert message == {"type": "seat.called", "session": table.id, "seat": 1, "reminder": False}
    (content,) = channel.contents
    assert "▷ **あなた" in content and "でできること" in content and "だれも" not in content
    later(table, DAY + 1)
    assert (told(own), len(channel.accepted)) == ([("called", False), ("called", True)], 2)


def test_a_seats_hook_is_its_own_to_list_and_end_and_ends_with_its_token(hooked):
    table = hooked(game="bell")
    hooks, inbox = table.services.hooks, table.add(1, reply(500), scope="seat")
    (_, own) = hooks.listed(table.id, table.tokens[1])["hooks"]
    assert (own["scope"], len(table.listed)) == ("seat", 1)
    for attempt, code in [
        (lambda: table.add(1, scope="seat"), "too_many_hooks"),
        (lambda: table.add(2, format="discord", mentions={1: "12"}, scope="seat"), "invalid_body"),
        (lambda: hooks.remove(table.id, SeatHolder(table.tokens[0]), own["id"]), "hook_not_found"),
    ]:
        with pytest.raises(Refusal) as raised:
            attempt()
        assert raised.value.code.name == code
    table.turn()
    table.reissue(0, 1)
    table.deliver()
    assert (inbox.accepted, table.troubles(1), table.troubles(0)) == ([], [("token_replaced", True)], [])
    hooks.remove(table.id, SeatHolder(table.tokens[1]), own["id"])
    assert table.troubles(1) == []


def test_one_url_is_one_hook_and_a_seats_secrets_never_go_to_the_tables_channel(new_database, receiver):
    with Server(new_database(), webhook_origins=f"{receiver.origin} https://discord.com") as server:
        table, inbox = Table(server.http), receiver.inbox()

        def add(seat, url, **body):
            return table.request("POST", seat, "/hooks", json={"url": url, "format": "discord", **body})

        first = ok(add(0, inbox.url, mentions={"0": "10"}))
        eventually(lambda: inbox.calls)
        assert ok(add(0, f" {inbox.url}?wait=true#a", mentions={"0": "10"})) == first
        own = receiver.inbox()
        ok(add(1, own.url, scope="seat"))
        for seat, url, scope in [(2, inbox.url, "seat"), (2, own.url, "seat"), (0, own.url, "table")]:
            assert refused(add(seat, url, scope=scope)) == (422, "invalid_body")
        table.do(0, "start"), table.do(0, "set_problem", text="雨")
        eventually(lambda: "雨" in str(inbox.contents))
        assert ok(add(0, inbox.url, mentions={"1": "11"})) == first
        eventually(lambda: "<@11>" in str(inbox.contents))
        assert (len(ok(table.get(0, "/hooks"))["hooks"]), str(inbox.contents[:-1]).count("<@10>")) == (1, 1)


@pytest.mark.thorough("sqlite")
def test_a_game_by_post_finishes_across_a_kill_and_two_servers_with_no_call_made_twice(database, receiver):
    settings, rng = {"webhook_origins": receiver.origin}, random.Random(3)
    with Server(database, **settings) as first, Server(database, **settings) as second:
        table, inbox, heard, called = Table(second.http), receiver.inbox(), {}, set()
        ok(table.request("POST", 0, "/hooks", json={"url": inbox.url, "reminders": True}))

        def hear(head):
            """Delivery may repeat a message, but under one id."""
            eventually(lambda: inbox.accepted and (head == 4 or head in (each["seq"] for each in inbox.events)))
            for call in inbox.accepted.copy():
                if call.headers["webhook-id"] not in heard:
                    heard[call.headers["webhook-id"]] = call.json
                    called.update(call.json["called"])

        for number in count():
            hear((state := table.state())["seq"])
            if state["status"] == "finished":
                break
            if number == 2:  # while a seat that has been called has yet to look
                first.kill(), first.start(), second.kill(), second.start()
            called.remove(seat := rng.choice(sorted(called)))
            at = table.via(rng.choice([first, second]).http)
            visit(lambda: ok(at.get(seat, "/prompt")), lambda *move: ok(at.send(seat, *move)), rng)  # noqa: B023

    greeting, *messages = heard.values()
    assert [event["seq"] for each in messages for event in each["events"]] == list(range(5, state["seq"] + 1))
    with closing(bootstrap(database)) as services:
        viewing, calls = Viewing.open(services.repository, table.id, table.tokens[0]), Calls(frozenset({0}))
        for message in messages:
            after = message["events"][0]["seq"] - 1
            moments = viewing.moments(viewing.records(after, len(message["events"])))
            calls = calls_of(moments, viewing.table_at(after), Calls(calls.told))
            assert message["called"] == sorted(calls.called)
    assert greeting["called"] == [0]
