"""What the webhook worker makes of each answer, and what a delivery costs."""

import logging
import threading
from contextlib import closing

import pytest

from service.history import fold
from service.log import followers, tables
from service.log.hooks import WEBHOOKS
from service.workers.runner import Progress, Runner
from service.workers.webhooks import transport
from service.workers.webhooks.worker import WebhookWorker
from tests.support.hooked import Hooked
from tests.support.receiver import Receiver, endless, hang, reply
from tests.support.server import eventually

on_sqlite = pytest.mark.parametrize("database", ["sqlite"], indirect=True)


@pytest.fixture
def receiver():
    with Receiver() as listening:
        yield listening


def test_a_retry_is_the_same_message_but_for_what_was_retracted_meanwhile(services, receiver):
    table = Hooked(services, receiver, reply(500), reply(404))
    said = table.say("本名は山田")
    table.turn()
    assert [(hook["delivered"], hook["failing"]) for hook in table.listed] == [(said - 1, True)]
    retracted = table.send(0, "retract", {"event": said})
    table.deliver()

    first, *later = table.inbox.calls
    ids = [call.headers["webhook-id"] for call in table.inbox.calls]
    assert ids[0] == ids[1] == ids[2] != ids[3]
    assert "山田" in str(first.json) and not any("山田" in str(call.json) for call in later)
    assert [[event["seq"] for event in call.json["events"]] for call in later] == [[said], [said], [retracted]]
    assert [(hook["delivered"], hook["failing"]) for hook in table.listed] == [(retracted, False)]


@on_sqlite
def test_a_hook_is_retried_for_a_day_and_then_ended(services, receiver, caplog):
    caplog.set_level(logging.DEBUG)
    table = Hooked(services, receiver, *[reply(503)] * 100)
    table.say("もしもし")
    waits = table.deliver()
    assert waits[0] < 2 and waits[:12] == sorted(waits[:12]) and 24 <= sum(waits) / 3600 < 27
    assert table.troubles() == [("refused", True)]
    assert table.listed == [] and caplog.messages[-1] == "a webhook was ended"
    assert table.inbox.key not in str([vars(record) for record in caplog.records])


@pytest.mark.parametrize(("format", "status"), [("json", 410), ("discord", 410), ("discord", 404)])
def test_a_receiver_that_is_gone_ends_its_hook(services, receiver, format, status):
    table = Hooked(services, receiver, reply(status), format=format)
    for _ in range(2):
        table.say("もしもし")
        table.deliver()
    assert (table.listed, table.troubles(), len(table.inbox.calls)) == ([], [("gone", True)], 1)


@on_sqlite
def test_the_wait_that_a_receiver_asks_for_is_kept_within_reason(services, receiver):
    asked = [
        (reply(429, b'{"retry_after": 64.57}', {"Retry-After": 1}), 64.57),
        (reply(503, headers={"Retry-After": 90}), 90),
        (reply(429, b'{"retry_after": 1e300}'), 86_400),
        (reply(200, headers={"X-RateLimit-Remaining": 0, "X-RateLimit-Reset-After": 1.5}), 1.5),
    ]
    table = Hooked(services, receiver, *(answer for answer, _ in asked), format="discord")
    table.say("もしもし")
    assert table.deliver() == [wait for _, wait in asked]
    for body in (b"<html>", b"[]", b'{"retry_after": "nan"}', b'{"retry_after": -5}', b'{"retry_after": null}'):
        table.inbox.script.append(reply(429, body))
        table.say("もしもし")
        assert table.deliver() == [pytest.approx(1, abs=0.11), 0]


@on_sqlite
def test_an_answer_without_end_is_cut_off(services, receiver, monkeypatch, caplog):
    monkeypatch.setattr(transport, "_MOST_SECONDS", 0.5)
    script = [
        hang,
        endless(b"HTTP/1.1 200 OK\r\nX-Slow: ", b"a", pause=0.02),
        endless(b"HTTP/1.1 429 Slow\r\n\r\n", b" ", pause=0.02),
        endless(b"HTTP/1.1 429 Large\r\n\r\n", b" " * 65536),
        endless(b"", b"not HTTP\r\n\r\n"),
        endless(b"HTTP/1.1 200 OK\r\n\r\n", b" " * 65536),
    ]
    table = Hooked(services, receiver, *script)
    said = table.say("もしもし")
    table.deliver()
    causes = [record.fields["status"] or record.fields["error"] for record in caplog.records]
    assert causes == ["TimeoutError", "TimeoutError", "TimeoutError", 429, "RemoteProtocolError"]
    assert table.listed[0]["delivered"] == said


@on_sqlite
def test_an_origin_that_is_no_longer_listed_is_not_called(services, receiver):
    table = Hooked(services, receiver)
    listing, table.worker = (
        table.worker,
        WebhookWorker(services.database, services.repository, ("https://chat.example",)),
    )
    said = table.say("もしもし")
    table.turn()
    assert (receiver.connections, table.troubles()) == (0, [("origin_not_listed", False)])
    table.worker = listing
    table.deliver()
    assert [event["seq"] for event in table.inbox.events] == [said]


@on_sqlite
def test_a_backlog_goes_in_bounded_batches_that_are_each_folded_from_a_checkpoint(services, receiver, monkeypatch):
    monkeypatch.setattr(fold, "CHECKPOINT_EVERY", 20)
    table, folded, bulk_read = Hooked(services, receiver), [], fold.bulk_read
    said = [table.say(text) for text in ["長" * 4000] * 10 + ["短"] * 120]
    monkeypatch.setattr(fold, "bulk_read", lambda *at: folded.append(at[3] + 1 - at[2]) or bulk_read(*at))
    table.deliver()
    assert [event["seq"] for event in table.inbox.events] == said
    assert max(len(call.body) for call in table.inbox.calls) < 64_000
    assert len(folded) > 3 and max(folded) < 20


def test_a_server_that_has_lost_its_lease_sends_nothing_new(services, receiver):
    table = Hooked(services, receiver)
    table.say("もしもし")
    with services.database.writing() as connection:
        lost = followers.lease(connection, *followers.due(connection, WEBHOOKS, 1), seconds=0)
        assert followers.lease(connection, *followers.due(connection, WEBHOOKS, 1), seconds=60)
    assert (table.worker.work(lost), table.inbox.calls) == (Progress(), [])


def test_a_lease_is_renewed_while_its_job_runs(services, receiver):
    table, done = Hooked(services, receiver), threading.Event()
    table.worker.lease_seconds, table.worker.work = 1.5, lambda job: done.wait(20) and Progress(wait=60)
    table.say("もしもし")

    def follower():
        with services.database.connect() as connection:
            return connection.execute(tables.followers.select()).one()

    with closing(Runner(services.database, [table.worker])) as runner:
        runner.start()
        taken = eventually(lambda: (row := follower()).lease and row)
        renewed = eventually(lambda: (row := follower()).not_before > taken.not_before and row)
        done.set()
    assert (renewed.lease, follower().lease) == (taken.lease, None)
