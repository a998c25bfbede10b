"""One contract for the log, on both engines."""

import json
import threading
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing

import pytest
import rfc8785
from hypothesis import given
from hypothesis import strategies as st
from sqlalchemy import event, inspect

from domain.table.commands import Create, Retract, Say
from service.log import store, tables
from service.log.batching import Batcher
from service.log.bulk_read import bulk_read, parsed, size_of
from service.log.chain import Record, canonical, linked
from service.log.database import Conflict, Database
from service.log.engines import Unusable
from service.log.migrate import migrate
from service.sessions.principals import SeatHolder
from tests.support.server import eventually

ID = "a-session-of-the-log"


def record(seq, text="こんばんは"):
    words = canonical({"text": text, "salt": "0" * 32}).decode()
    return linked(ID, Record(seq, "line_spoken", 1, "2026-12-24T12:00:00.000Z", 0, "{}", words, None, None, None, ""))


@pytest.fixture
def log(services):
    with services.database.writing() as connection:
        store.open_log(connection, ID)
        store.append(connection, ID, ID, [record(1), record(2)])
    return services.database


def append(log, *records, request=None, follows=None):
    follows = follows or read(log)[-1].hash
    with log.writing() as connection:
        store.append(connection, ID, follows, records, request)


def read(log, session_id=ID, **window):
    with log.connect() as connection:
        return store.read(connection, session_id, **window)


def test_records_come_back_exactly_and_in_order(log):
    awkward = record(3, "\u3000ｶﾞ 👨‍👩‍👧 \"'\\ %s :name \uffff\n\t")
    append(log, awkward)
    assert read(log) == [record(1), record(2), awkward]
    assert read(log, first=2, last=2) == [record(2)]


@pytest.mark.parametrize("seqs", [[2], [4], [0], [3, 3], [3, 5]])
def test_an_append_that_is_not_next_stores_nothing(log, seqs):
    with pytest.raises(Conflict):
        append(log, *map(record, seqs))
    assert len(read(log)) == 2


@pytest.mark.parametrize("follows", [record(2, "失われた").hash, record(1).hash, ID])
def test_an_append_that_follows_another_hash_stores_nothing(log, follows):
    with pytest.raises(Conflict):
        append(log, record(3), record(4), follows=follows)
    assert len(read(log)) == 2


def test_a_key_is_used_once_and_finds_its_events(log):
    append(log, record(3), record(4), request=store.StoredRequest("key", "hash", 2))
    with pytest.raises(Conflict):
        append(log, record(5), request=store.StoredRequest("key", "other", 1))
    with log.connect() as connection:
        assert store.find_request(connection, ID, 0, "key") == ("hash", [record(3), record(4)])
        assert store.find_request(connection, ID, 1, "key") is None


def test_of_racing_writers_exactly_one_takes_each_seq(log, database):
    start = threading.Barrier(6)

    def race(name):
        won = []
        with closing(Database(database)) as own:
            for seq in range(3, 23, 2):
                start.wait()
                try:
                    append(own, record(seq, name), record(seq + 1, name))
                    won += [(seq, name), (seq + 1, name)]
                except Conflict:
                    pass
        return won

    with ThreadPoolExecutor(6) as pool:
        won = sorted(each for wins in pool.map(race, "abcdef") for each in wins)
    assert [(each.seq, json.loads(each.words)["text"]) for each in read(log, first=3)] == won
    assert [seq for seq, _ in won] == list(range(3, 23))


def test_moved_names_only_sessions_whose_head_differs(log):
    with log.connect() as connection:
        assert store.moved(connection, {ID: record(2).hash}) == {}
        assert store.moved(connection, {ID: record(2, "別").hash, "gone": "5"}) == {ID: record(2).head, "gone": None}


TAMPERING = [
    *(f"UPDATE events SET {name} = 'x' WHERE seq = 1" for name in ("type", "at", "data", "words", "secret", "hash")),
    "UPDATE events SET seat = 1",
    "UPDATE events SET digest = NULL",
    "UPDATE events SET words = NULL WHERE seq = 2",
    "UPDATE events SET words = '{}' WHERE seq = 3",
    "DELETE FROM events WHERE seq = 4",
    "DELETE FROM events",
    "DELETE FROM sessions",
]


def test_triggers_refuse_raw_sql_even_after_a_retraction(services):
    host = services.sessions.create(Create("finale", "あおい"))
    services.sessions.run(host["id"], SeatHolder(host["token"]), Say("消す"))
    services.sessions.run(host["id"], SeatHolder(host["token"]), Retract(3))
    before = read(services.database, host["id"])
    own = "INSERT OR REPLACE INTO events SELECT * FROM events" if services.database.is_sqlite else "TRUNCATE events"
    for statement in [*TAMPERING, own]:
        with pytest.raises(Conflict), services.database.writing() as connection:
            connection.exec_driver_sql(statement)
    assert read(services.database, host["id"]) == before
    assert before[2].words is None


def test_the_tables_in_code_are_the_migrated_ones(log):
    with log.connect() as connection:
        for name, table in tables.metadata.tables.items():
            declared = [column.name for column in table.columns if column.name != "rowid"]
            migrated = [column["name"] for column in inspect(connection).get_columns(name)]
            assert [key for key in migrated if key != "rowid"] == declared  # which SQLite does not list


def test_commits_are_durable(new_database):
    with closing(Database(new_database())) as database, database.connect() as connection:
        assert connection.exec_driver_sql("PRAGMA synchronous").scalar() == 2
        assert connection.exec_driver_sql("PRAGMA journal_mode").scalar() == "wal"


def test_another_programs_database_is_left_alone(database):
    with closing(Database(database)) as other:
        with other.writing() as connection:
            connection.exec_driver_sql("CREATE TABLE events (name text)")
        with pytest.raises(Unusable, match="another program"):
            migrate(other)


safe_json = st.recursive(
    st.none() | st.booleans() | st.integers(-(2**53) + 1, 2**53 - 1) | st.text(),
    lambda inner: st.lists(inner) | st.dictionaries(st.text(st.characters(codec="ascii")), inner),
    max_leaves=10,
)


@given(safe_json)
def test_canonical_json_is_rfc_8785(value):
    assert canonical(value) == rfc8785.dumps(value)


def test_appends_that_wait_together_are_stored_together_or_not_at_all(log):
    batcher, statements = Batcher(log), []
    with log.writing() as connection:
        for name in "abcde":
            store.open_log(connection, name)

    def batch(*appends):
        """The first append is held at the database until the others are waiting behind it."""

        def hold(*_):
            statements.append(None)
            eventually(lambda: len(batcher._waiting) == len(appends) - 1 or len(statements) > 1)

        statements.clear()
        event.listen(log.writers, "before_cursor_execute", hold)
        sent = []
        for name, seq in appends:
            sent.append(batcher.append(store.rows_of(name, name, [record(seq)]), name.upper))
            eventually(lambda: statements)
        results = [each.result() for each in sent]
        event.remove(log.writers, "before_cursor_execute", hold)
        return results, len(statements)

    assert batch(("a", 1), ("b", 1), ("c", 1)) == (["A", "B", "C"], 2)
    assert batch(("d", 1), ("b", 1), ("e", 1)) == (["D", None, None], 2)
    assert [len(read(log, name)) for name in "abcde"] == [1, 1, 1, 1, 0]


def test_a_bulk_read_says_what_the_records_do(log):
    append(log, record(3, '長い "話" \\ 𠮷')._replace(seat=None, secret='{"card":null}'))
    records = read(log)
    with log.connect() as connection:
        entries, last_hash, _, size = bulk_read(connection, ID, 1, 9)
        assert bulk_read(connection, "none", 1, 9) is None
    assert (entries, last_hash, size) == (
        [*map(parsed, records)],
        records[-1].hash,
        size_of(records),
    )
