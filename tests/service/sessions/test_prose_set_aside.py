"""A long log's prose is left in the database, and nothing that is read or decided can tell."""

import gc
import random
import tracemalloc
from contextlib import closing, suppress

import pytest

from domain.table.commands import Amend, Create, ReplaceWords, Retract, Say, Withdraw
from domain.table.decide import decide
from domain.table.refusals import Refusal
from domain.table.viewer import SPECTATOR, seated
from service.bootstrap import bootstrap
from service.games.registry import state_of
from service.history import fold
from service.log.migrate import migrate
from service.narrative.export import Options
from service.reading.finding import find
from service.reading.replay import frames
from service.reading.stories import narrate
from service.reading.transcript import Transcript
from service.reading.viewing import Viewing
from service.sessions import cache, loading
from service.sessions.chance import Dice
from service.sessions.principals import SeatHolder
from service.sessions.session import Session
from tests.support.unruly_logs import recorded, store


@pytest.fixture
def on_sqlite(new_database):
    with closing(bootstrap(new_database())) as services:
        migrate(services.database)
        yield services


def decided(session):
    for seat in session.table.seats:
        for command in (ReplaceWords("1", "2"), Withdraw()):
            with suppress(Refusal):
                yield decide(session.table, session.words, seat, command, Dice())


def read_at_the_head(repository, session):
    viewing = Viewing.of(repository, session, "0", None)
    return viewing.state(), viewing.prompt("ja", more=True), [*decided(session)]


def read_through(repository, session):
    viewing = Viewing.of(repository, session, "0", None)
    return (
        find(session, 0, "文", own_only=False),
        [(each["caption"], each["patch"]) for each in frames(viewing, 0, 1000, None)],
        Transcript(viewing, "ja").page(None, None, 1000),
        narrate(viewing.chronicle(), "json", Options()).body,
    )


@pytest.mark.parametrize(("game", "seed"), [("finale", 4), ("bell", 6)])
def test_a_session_reads_and_decides_as_one_that_is_held_whole(on_sqlite, monkeypatch, game, seed):
    monkeypatch.setattr(loading, "MOST_HELD_BYTES", 500)
    repository, compared = on_sqlite.repository, 0

    def whole(session):
        with on_sqlite.database.connect() as connection:
            return loading.load(connection, session.id)

    for number, session in enumerate(store(repository, recorded(game, 3, seed))):
        if number % 20 == 0 and session.recall:
            assert read_at_the_head(repository, session) == read_at_the_head(repository, whole(session))
            compared += 1
    repository.forget(session.id)
    for light in (session, repository.get(session.id)):
        assert light.recall and read_through(repository, light) == read_through(repository, whole(session))
    assert compared > 3


@pytest.mark.parametrize(("game", "seed"), [("finale", 4), ("bell", 6)])
def test_views_that_are_handed_on_from_command_to_command_are_those_of_a_fresh_reader(game, seed):
    session, readers = Session(**vars(fold.blank("id", game)), tokens={}), []
    commands = recorded(game, 3, seed).commands
    for events in commands:
        session = loading.advanced(session, session.recorded(events), events)
        for viewer in (seated(0), SPECTATOR):
            readers.append(session.shared_reader(viewer, hides_pictures=False))
            assert state_of("id", session.table, readers[-1]) == state_of("id", session.table, session.reader(viewer))
    assert len(set(map(id, readers))) < len(readers) * 0.75


def test_a_pass_through_lines_and_their_scattered_amendments_reads_no_event_twice(on_sqlite, monkeypatch):
    monkeypatch.setattr(loading, "MOST_HELD_BYTES", 1)
    session_id, host = talk(on_sqlite, 50)
    for seq in random.Random(0).sample(range(3, 53), 50):
        on_sqlite.sessions.run(session_id, host, Amend(seq, "text", "直した"))
    reads, bulk_read = [], fold.bulk_read
    monkeypatch.setattr(fold, "bulk_read", lambda *given: reads.append(given[2]) or bulk_read(*given))
    assert len(find(on_sqlite.repository.get(session_id), 0, "直した", own_only=False)["matches"]) == 50
    assert len(reads) == len(set(reads)) > 3


def talk(services, lines):
    host = services.sessions.create(Create("finale", "あ"))
    for number in range(lines):
        services.sessions.run(host["id"], SeatHolder(host["token"]), Say(f"{number}{'長' * 3990}"))
    return host["id"], SeatHolder(host["token"])


def test_a_long_session_takes_a_small_part_of_its_size_and_about_what_the_cache_counts(on_sqlite, monkeypatch):
    monkeypatch.setattr(loading, "MOST_HELD_BYTES", 2**14)
    (session_id, _), repository = talk(on_sqlite, 300), on_sqlite.repository
    grown = repository.cached(session_id)
    repository.forget(session_id)
    tracemalloc.start()
    loaded = repository.get(session_id)
    gc.collect()
    taken = tracemalloc.get_traced_memory()[0]
    tracemalloc.stop()
    assert max(grown.footprint, loaded.footprint, taken) < loaded.size / 20
    assert 0.5 < taken / loaded.footprint < 2


def test_prose_that_was_read_back_is_let_go_at_a_retraction_and_at_a_sweep(services, monkeypatch):
    monkeypatch.setattr(loading, "MOST_HELD_BYTES", 1)
    (session_id, host), repository = talk(services, 2), services.repository
    reads, bulk_read = [], fold.bulk_read
    monkeypatch.setattr(fold, "bulk_read", lambda *given: reads.append(given) or bulk_read(*given))

    def line(seq):
        return repository.get(session_id).words.standing(seq, "text")

    assert (line(3)[0], line(4)[0], len(reads)) == ("0", "1", 1)
    services.sessions.run(session_id, host, Retract(3))
    assert (line(3), line(4)[0], len(reads)) == (None, "1", 2)
    repository.sweep()
    assert (line(4)[0], len(reads)) == ("1", 3)
    services.sessions.run(session_id, host, Amend(4, "text", "短い"))
    assert line(4) == "短い"


def test_past_the_most_that_is_read_back_the_session_used_longest_ago_lets_go(on_sqlite, monkeypatch):
    monkeypatch.setattr(loading, "MOST_HELD_BYTES", 1)
    monkeypatch.setattr(cache, "MOST_RECALLED_BYTES", 30_000)
    sessions = []
    for _ in range(3):
        sessions.append(on_sqlite.repository.get(talk(on_sqlite, 1)[0]))
        sessions[-1].words.standing(3, "text")
    assert all(12_000 < each.recall.size < 15_000 for each in sessions)
    on_sqlite.repository.get(sessions[0].id)
    assert [each.recall.size > 0 for each in sessions] == [True, False, True]
    assert sessions[1].words.standing(3, "text").startswith("0長")
