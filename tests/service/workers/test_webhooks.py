"""Webhooks through a real server, to receivers on loopback."""

import sys
from functools import partial

import pytest
from standardwebhooks import Webhook, WebhookVerificationError

from service.workers.webhooks.addresses import origin_of, parse_webhook_origins
from tests.support.client import Table, at_once, ok, refused
from tests.support.receiver import Receiver, hang, reply
from tests.support.rows import every_row
from tests.support.server import Server, eventually, kataribe


@pytest.fixture(scope="module")
def receiver():
    with Receiver() as listening:
        yield listening


@pytest.fixture(scope="module")
def unlisted():
    with Receiver() as listening:
        yield listening


@pytest.fixture(scope="module")
def calling(new_database, receiver, unlisted):
    with pytest.MonkeyPatch.context() as patch:
        for variable in ("http_proxy", "all_proxy"):
            patch.setenv(variable, unlisted.origin)
        patch.setenv("no_proxy", "")
        server = Server(new_database(), webhook_origins=f"{receiver.origin.upper()}/")
    with server:
        yield server


def add(table, inbox, seat=0, **body):
    return table.request("POST", seat, "/hooks", json={"url": inbox.url, **body})


def listed(table):
    return ok(table.get(1, "/hooks"))["hooks"]


def all_delivered(table):
    head = table.state()["seq"]
    return eventually(lambda: all(hook["delivered"] == head for hook in listed(table)))


def test_the_routes_are_off_until_the_operator_lists_an_origin(http):
    table = Table(http)
    for method, route in (("POST", "/hooks"), ("GET", "/hooks"), ("DELETE", "/hooks/any")):
        assert refused(table.request(method, 0, route)) == (403, "webhooks_off")
        preflight = table.request("OPTIONS", None, route, {"Origin": "https://app.example"})
        assert (preflight.status_code, preflight.headers["Access-Control-Allow-Origin"]) == (200, "*")


@pytest.mark.parametrize(
    ("url", "origin"),
    [
        ("HTTPS://Chat.Example:443/Path?a#b", "https://chat.example"),
        ("http://chat.example:443", "http://chat.example:443"),
        ("https://chat.example.other.example/", "https://chat.example.other.example"),
        ("https://other.example#@chat.example", "https://other.example"),
        ("https://語り部.example/", "https://xn--nbk652yb7d.example"),
        ("http://[::1]:80/", "http://[::1]"),
    ],
)
def test_an_origin_has_one_spelling(url, origin):
    assert (origin_of(url), parse_webhook_origins(origin)) == (origin, (origin,))


@pytest.mark.parametrize(
    "entry",
    [
        *("chat.example", "*", "https://*.example", "https://", "ftp://chat.example", "https://xn--.example"),
        *("https://chat.example/api", "https://chat.example?a", "https://chat.example#", "https://a:b@chat.example"),
        *("https://chat.example:0", "https://chat.example:65536", "https://chat.example:x", "https://chat.example\\"),
    ],
)
def test_a_mistyped_entry_is_no_origin(entry):
    with pytest.raises(ValueError, match="Entry 2 is not an origin"):
        parse_webhook_origins(f"https://chat.example, {entry}")


def test_a_mistyped_entry_stops_the_server(new_database):
    result = kataribe("serve", database=new_database(), port=0, webhook_origins="chat.example")
    assert result.returncode == 2 and "Must begin with https://" in result.stderr


def test_the_host_adds_three_at_most_and_any_seat_sees_only_their_origins(calling, receiver):
    table, inbox = Table(calling.http, visibility="public"), receiver.inbox()
    assert refused(add(table, inbox, seat=1)) == (403, "host_only")
    assert refused(table.get(None, "/hooks")) == (401, "token_required")
    answers = at_once(*(partial(add, table, inbox, url=f"{inbox.url}?{number}") for number in range(4)))
    assert [refused(each) for each in answers if each.is_error] == [(409, "too_many_hooks")]
    ids = {each.json()["id"] for each in answers if each.is_success}
    rest = {"origin": receiver.origin, "format": "json", "delivered": table.state()["seq"], "failing": False}
    rest |= {"scope": "table", "ended": False, "trouble": None}
    assert {hook.pop("id"): hook for hook in listed(table)} == dict.fromkeys(ids, rest)

    route = f"/hooks/{ids.pop()}"
    assert refused(table.request("DELETE", 1, route)) == (403, "host_only")
    assert refused(Table(calling.http).request("DELETE", 0, route)) == (404, "hook_not_found")
    assert table.request("DELETE", 0, route).status_code == 204
    assert {hook["id"] for hook in listed(table)} == ids
    ok(table.request("DELETE", 0))
    rows = every_row(calling.database)
    assert inbox.key not in str(rows) and table.id not in str(rows["followers"])


def test_a_bad_body_is_refused_by_field_and_never_quoted(calling, receiver, unlisted):
    table, inbox = Table(calling.http), receiver.inbox()
    here, there = (each.origin.removeprefix("http://") for each in (receiver, unlisted))
    hosts = there, f"{here}@{there}", f"{there}\\@{here}", f"me@{here}", f"{here}0", f"{here}\n", f"{here}\u200b"
    urls = [*(f"http://{host}/{inbox.key}" for host in hosts), f"https://{here}/", f"{here}/", inbox.url + "a" * 2000]
    mentions = {"0": "aoi"}, {"0": 12}, {"0": ""}, {"0": "9" * 19}, {"host": "12"}, {"9": "12"}
    for field, body in [
        *(("url", {"url": url}) for url in urls),
        *(("mentions", {"format": "discord", "mentions": each}) for each in mentions),
        ("mentions", {"mentions": {"0": "12"}}),
        ("format", {"format": "slack"}),
    ]:
        response = add(table, inbox, **body)
        assert refused(response) == (422, "invalid_body"), body
        assert [name.partition(".")[0] for name in response.json()["errors"]] == [field]
        assert inbox.key not in response.text
    assert listed(table) == []


@pytest.mark.parametrize("game", ["finale", "bell"])
def test_a_whole_game_arrives_signed_in_order_and_as_a_spectator_sees_it(calling, receiver, game):
    table, inbox = Table(calling.http, game), receiver.inbox()
    start, secret = table.state()["seq"], ok(add(table, inbox, url=f" {inbox.url}\n"))["secret"]
    table.do(1, "say", text="ないしょの雑談", channel="table")
    all_delivered(table.play())

    with table.stream(0, captions="true", after=start, **{"as": "spectator"}) as stream:
        assert inbox.events == stream.until(table.state()["seq"])
    assert "ないしょ" not in str(inbox.events) and not any(event["secret"] for event in inbox.events)
    for call in inbox.calls:
        payload = Webhook(secret).verify(call.body, call.headers)
        then = table.state(at=payload.pop("events")[-1]["seq"])
        standing = {"status": then["status"], "waiting_for": then["waiting_for"]}
        assert set(payload.pop("called")) <= set(payload.pop("urgent")) <= set(then["waiting_for"] or [0])
        assert payload == {"type": "session.events", "session": table.id, **standing}
    assert len({call.headers["webhook-id"] for call in inbox.calls}) == len(inbox.calls)
    with pytest.raises(WebhookVerificationError):
        Webhook(ok(add(table, receiver.inbox()))["secret"]).verify(call.body, call.headers)


def test_a_redirect_is_a_failure_and_no_proxy_is_used(calling, receiver, unlisted):
    table, inbox = Table(calling.http), receiver.inbox(reply(307, headers={"Location": unlisted.inbox().url}))
    ok(add(table, inbox))
    table.do(0, "start")
    all_delivered(table)
    assert (len(inbox.calls), unlisted.connections) == (2, 0)
    assert '"status":307' in calling.log and inbox.key not in calling.log


def test_silent_receivers_hold_up_no_table_no_hook_and_no_exit(new_database, receiver):
    patient = "import service.cli, service.workers.webhooks.transport as c; c._MOST_SECONDS = 600; service.cli.main()"
    command = sys.executable, "-c", patient, "serve"
    with Server(new_database(), command=command, webhook_origins=receiver.origin) as server:
        tables = [Table(server.http) for _ in range(12)]
        *silent, quick = inboxes = [*(receiver.inbox(hang) for _ in range(35)), receiver.inbox()]
        for number, inbox in enumerate(inboxes):
            ok(add(tables[number // 3], inbox))
        for table in tables:
            table.do(0, "start")
        eventually(lambda: all(inbox.calls for inbox in inboxes))
        table.do(0, "say", text="つづき", channel="story")
        eventually(lambda: "つづき" in str(quick.events))
        assert ({len(inbox.calls) for inbox in silent}, server.stop()) == ({1}, 0)


@pytest.mark.thorough("postgresql")
def test_a_server_that_is_killed_during_a_call_loses_nothing(database, receiver):
    settings = {"webhook_origins": receiver.origin}
    with Server(database, **settings) as first:
        table, inbox = Table(first.http), receiver.inbox(hang)
        start = table.state()["seq"]
        ok(add(table, inbox))
        table.do(0, "start")
        eventually(lambda: inbox.calls)
        table.play(until=lambda state: state["phase"] == "facts")
        first.kill()
        first.start()
        with Server(database, **settings) as second:
            for number, server in enumerate([first, second] * 10):
                table.via(server.http).do(0, "say", text=str(number))
            all_delivered(table)
            assert '"level":"error"' not in first.log + second.log
        assert [event["seq"] for event in inbox.events] == list(range(start + 1, table.state()["seq"] + 1))
    cut_off, again = inbox.calls[:2]
    assert (cut_off.headers["webhook-id"], cut_off.body) == (again.headers["webhook-id"], again.body)
