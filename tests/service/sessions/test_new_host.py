"""What the server adds to the rules on changing the host: two waits, and whose token does what."""

import pytest

from tests.support.client import Table, ok, refused
from tests.support.server import Server, eventually


@pytest.fixture(scope="module")
def impatient(new_database):
    with Server(new_database(), host_idle=0.5) as server:
        yield server.http


def deposed(http, **options):
    table = Table(http, **options)
    eventually(lambda: table.send(1, "claim_host", {"target": 1}).is_success)
    assert table.state()["host"] == 1
    return table


def test_a_claim_says_when_the_host_will_count_as_absent(http):
    table = Table(http)
    answer = table.send(1, "claim_host", {"target": 1})
    assert (refused(answer), "10 minutes" in answer.json()["detail"]) == ((409, "host_present"), True)
    assert 540 < int(answer.headers["retry-after"]) <= 600
    assert "claim_host" in [action["command"] for action in table.state(1)["table_actions"]]


def test_a_chosen_host_may_not_erase_or_widen_for_a_day(impatient):
    table = deposed(impatient, visibility="unlisted")
    answers = [table.request("DELETE", 1), table.send(1, "set_visibility", {"visibility": "public"})]
    assert [refused(answer) for answer in answers] == [(409, "host_too_new")] * 2
    assert all(86_000 < int(answer.headers["retry-after"]) <= 86_400 for answer in answers)
    table.do(1, "set_visibility", visibility="private")
    assert refused(table.request("POST", 0, "/invite")) == refused(table.request("DELETE", 0)) == (403, "host_only")
    ok(table.request("POST", 1, "/invite"))


def test_the_replaced_host_comes_back_with_no_wait(impatient):
    table = deposed(impatient)
    table.do(1, "say", text="私がホスト")
    answer = table.do(0, "claim_host", target=0)
    assert (answer["state"]["host"], answer["state"]["seat"]) == (0, 0)


def test_a_host_who_was_passed_the_table_waits_for_nothing_and_gets_an_imports_token(running):
    table = Table(running().http)
    table.do(0, "pass_host", target=2)
    table.do(2, "set_visibility", visibility="public")
    table.do(2, "abandon")
    other, upload = running("postgresql").http, {"Content-Type": "application/x-ndjson"}
    seat = ok(other.post("/v1/stories", content=table.get(2, "/export/archive").content, headers=upload))
    assert (seat["seat"], Table.existing(other, table.id, [seat["token"]]).state()["seat"]) == (2, 2)
    ok(table.request("DELETE", 2))
