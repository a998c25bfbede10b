import gc

import pytest

from domain.table import decide
from domain.table.commands import Abandon, Create, Reissue, Retract, Say, SetVisibility
from domain.table.refusals import Refusal
from service.sessions import cache
from service.sessions.desk import Desk
from service.sessions.session import Session


def test_the_cache_is_bounded_in_sessions_and_in_bytes(desk, monkeypatch):
    monkeypatch.setattr(cache, "MOST_SESSIONS", 3)
    monkeypatch.setattr(cache, "MOST_BYTES", 20_000)
    hosts = [desk.create(Create("finale", "あ")) for _ in range(5)]
    for host in hosts:
        desk.current(host["id"])

    def cached():
        return [n for n, host in enumerate(hosts) if desk.cache.last_known(host["id"])]

    assert cached() == [2, 3, 4]
    for host in hosts[:2]:
        desk.run(host["id"], host["token"], Say("長" * 4000))
    assert cached() == [1]


def test_retracted_text_leaves_this_cache_at_once_and_an_idle_one_at_its_sweep(desk, database):
    host, other = desk.create(Create("finale", "あ")), Desk.open(database)
    desk.run(host["id"], host["token"], Say("忘れてほしい"))
    other.current(host["id"])

    def holders():
        sessions = (each for each in gc.get_objects() if type(each) is Session and each.id == host["id"])
        return sum("忘れてほしい" in f"{each.words.written}{each.latest}" for each in sessions)

    assert holders() == 2
    desk.run(host["id"], host["token"], Retract(3))
    assert holders() == 1
    other.cache.sweep()
    assert holders() == 0
    other.close()


@pytest.mark.parametrize(("limit", "most"), [("MOST_EVENTS", 4), ("MOST_BYTES", 7000)])
def test_a_full_session_can_still_be_ended_erased_and_secured(desk, monkeypatch, limit, most):
    monkeypatch.setattr(decide, limit, most)
    host = desk.create(Create("finale", "あ", visibility="public"))
    for _ in range(2):
        desk.run(host["id"], host["token"], Say("長" * 1070))
    with pytest.raises(Refusal, match="session is full"):
        desk.run(host["id"], host["token"], Say("長" * 100))
    for command in (SetVisibility("private"), Abandon(), Retract(3)):
        desk.run(host["id"], host["token"], command)
    assert desk.reissue(host["id"], host["token"], Reissue(0))["token"] != host["token"]
