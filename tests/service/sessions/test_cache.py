import gc
import tracemalloc
from contextlib import closing

import pytest

from domain.table import decide
from domain.table.commands import Abandon, Amend, Create, Reissue, Retract, Say, SetVisibility
from domain.table.refusals import Refusal
from domain.table.viewer import SPECTATOR
from service.bootstrap import bootstrap
from service.history import fold
from service.sessions import cache
from service.sessions.principals import SeatHolder
from service.sessions.session import Session
from tests.support.big import board_of


def test_the_cache_is_bounded_in_sessions_and_in_bytes(services, monkeypatch):
    monkeypatch.setattr(cache, "MOST_SESSIONS", 3)
    monkeypatch.setattr(cache, "MOST_CACHED_BYTES", 20_000)
    hosts = [services.sessions.create(Create("finale", "あ")) for _ in range(5)]
    for host in hosts:
        services.repository.get(host["id"])

    def cached():
        return [n for n, host in enumerate(hosts) if services.repository.cached(host["id"])]

    assert cached() == [2, 3, 4]
    for host in hosts[:2]:
        services.sessions.run(host["id"], SeatHolder(host["token"]), Say("長" * 4000))
    assert cached() == [1]


def test_a_long_board_takes_memory_by_its_length_and_about_what_the_cache_counts():
    def taken(props):
        events, history = board_of(props, spends=True).events, fold.blank("id", "bell")
        records = history.recorded(events)
        tracemalloc.start()
        history = history.after(records, fold.decoded(history.table.game, records))
        gc.collect()
        held = tracemalloc.get_traced_memory()[0]
        tracemalloc.stop()
        assert 0.6 < held / history.footprint < 1.7
        return held

    assert taken(1600) < 4 * taken(400)


def test_retracted_text_leaves_this_cache_at_once_and_an_idle_one_at_its_sweep(services, database):
    host, other = services.sessions.create(Create("finale", "あ")), bootstrap(database)
    services.sessions.run(host["id"], SeatHolder(host["token"]), Say("忘れてほしい"))
    other.repository.get(host["id"])

    def holders():
        sessions = (each for each in gc.get_objects() if type(each) is Session and each.id == host["id"])
        return sum("忘れてほしい" in f"{each.words.written}{each.latest}" for each in sessions)

    assert holders() == 2
    services.sessions.run(host["id"], SeatHolder(host["token"]), Retract(3))
    assert holders() == 1
    other.repository.sweep()
    assert holders() == 0
    other.close()


@pytest.mark.parametrize(("limit", "most"), [("MOST_EVENTS", 4), ("MOST_LOG_BYTES", 7000)])
def test_a_full_session_can_still_be_ended_erased_and_secured(services, monkeypatch, limit, most):
    monkeypatch.setattr(decide, limit, most)
    host = services.sessions.create(Create("finale", "あ", visibility="public"))
    for _ in range(2):
        services.sessions.run(host["id"], SeatHolder(host["token"]), Say("長" * 1070))
    with pytest.raises(Refusal, match="session is full"):
        services.sessions.run(host["id"], SeatHolder(host["token"]), Say("長" * 100))
    for command in (SetVisibility("private"), Abandon(), Retract(3)):
        services.sessions.run(host["id"], SeatHolder(host["token"]), command)
    assert services.sessions.reissue(host["id"], SeatHolder(host["token"]), Reissue(0))["token"] != host["token"]


@pytest.mark.parametrize("elsewhere", [False, True])
def test_a_new_token_or_a_retraction_does_not_fold_the_log_again(services, database, monkeypatch, elsewhere):
    host = services.sessions.create(Create("finale", "あ"))
    with closing(bootstrap(database)) as other:
        for each in (services, other):
            each.repository.get(host["id"])
        monkeypatch.setattr("service.sessions.loading.read_history", None)
        writer = other if elsewhere else services
        token = writer.sessions.reissue(host["id"], SeatHolder(host["token"]), Reissue(0))["token"]
        writer.sessions.run(host["id"], SeatHolder(token), Retract(2))
    session = services.repository.get(host["id"])
    assert (session.seat_of(token), session.reader(SPECTATOR).text(2, "name")) == (0, None)
    with pytest.raises(Refusal, match="not a current token"):
        session.seat_of(host["token"])


def test_a_readers_words_stay_at_its_own_head(services):
    host = services.sessions.create(Create("finale", "あおい"))
    earlier = services.repository.get(host["id"])
    later = services.sessions.run(host["id"], SeatHolder(host["token"]), Amend(2, "name", "あお")).session
    assert [each.reader(SPECTATOR).text(2, "name") for each in (earlier, later)] == ["あおい", "あお"]


def test_an_event_is_never_dated_before_the_one_that_it_follows(services, monkeypatch):
    host = services.sessions.create(Create("finale", "あ"))
    monkeypatch.setattr("service.history.fold.now", lambda: "2001-01-01T00:00:00.000Z")
    (said,) = services.sessions.run(host["id"], SeatHolder(host["token"]), Say("い")).records
    assert said.at == services.repository.snapshot(host["id"])[1][0].at > "2026"


def test_an_earlier_state_folds_on_from_the_checkpoint_before_it(services, monkeypatch):
    monkeypatch.setattr(fold, "CHECKPOINT_EVERY", 3)
    host = services.sessions.create(Create("finale", "あ"))
    for visibility in ("public", "unlisted", "private", "public"):
        session = services.sessions.run(host["id"], SeatHolder(host["token"]), SetVisibility(visibility)).session
    read, bulk_read = [], fold.bulk_read
    monkeypatch.setattr(fold, "bulk_read", lambda *given: read.append(given[2:]) or bulk_read(*given))
    shown = [services.repository.table_at(session, seq).visibility for seq in (3, 5, 4, 2)]
    assert (shown, read) == (["public", "private", "unlisted", "private"], [(4, 5), (4, 4), (1, 2)])
