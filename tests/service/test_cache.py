import gc

import pytest

from domain.table import decide
from domain.table.commands import Abandon, Create, Reissue, Retract, Say, SetVisibility
from domain.table.refusals import Refusal
from service.sessions import cache
from service.sessions.service import SessionService
from service.sessions.session import Session


def test_the_cache_is_bounded_in_sessions_and_in_bytes(sessions, monkeypatch):
    monkeypatch.setattr(cache, "MOST_SESSIONS", 3)
    monkeypatch.setattr(cache, "MOST_CACHED_BYTES", 20_000)
    hosts = [sessions.create(Create("finale", "あ")) for _ in range(5)]
    for host in hosts:
        sessions.current(host["id"])

    def cached():
        return [n for n, host in enumerate(hosts) if sessions.cache.last_known(host["id"])]

    assert cached() == [2, 3, 4]
    for host in hosts[:2]:
        sessions.run(host["id"], host["token"], Say("長" * 4000))
    assert cached() == [1]


def test_retracted_text_leaves_this_cache_at_once_and_an_idle_one_at_its_sweep(sessions, database):
    host, other = sessions.create(Create("finale", "あ")), SessionService.open(database)
    sessions.run(host["id"], host["token"], Say("忘れてほしい"))
    other.current(host["id"])

    def holders():
        sessions = (each for each in gc.get_objects() if type(each) is Session and each.id == host["id"])
        return sum("忘れてほしい" in f"{each.words.written}{each.latest}" for each in sessions)

    assert holders() == 2
    sessions.run(host["id"], host["token"], Retract(3))
    assert holders() == 1
    other.cache.sweep()
    assert holders() == 0
    other.close()


@pytest.mark.parametrize(("limit", "most"), [("MOST_EVENTS", 4), ("MOST_LOG_BYTES", 7000)])
def test_a_full_session_can_still_be_ended_erased_and_secured(sessions, monkeypatch, limit, most):
    monkeypatch.setattr(decide, limit, most)
    host = sessions.create(Create("finale", "あ", visibility="public"))
    for _ in range(2):
        sessions.run(host["id"], host["token"], Say("長" * 1070))
    with pytest.raises(Refusal, match="session is full"):
        sessions.run(host["id"], host["token"], Say("長" * 100))
    for command in (SetVisibility("private"), Abandon(), Retract(3)):
        sessions.run(host["id"], host["token"], command)
    assert sessions.reissue(host["id"], host["token"], Reissue(0))["token"] != host["token"]
