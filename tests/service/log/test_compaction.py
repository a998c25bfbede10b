from contextlib import closing
from types import SimpleNamespace

import pytest

from service.log import compaction
from service.log.database import Database


@pytest.fixture
def sqlite(new_database):
    with closing(Database(new_database())) as database:
        yield database


def leave_free_pages(database):
    with database.writing() as connection:
        connection.exec_driver_sql("CREATE TABLE filler AS SELECT zeroblob(100000)")
        connection.exec_driver_sql("DROP TABLE filler")


def is_compact(database):
    with database.connect() as connection:
        return connection.exec_driver_sql("PRAGMA freelist_count").scalar() == 0


def test_asking_again_and_again_puts_it_off_until_the_rest_is_over(sqlite, monkeypatch):
    # The first rewrite takes two seconds. The second is asked for at once, and tried again after a minute.
    clock = iter([0, 2, 2, 60, 60])
    monkeypatch.setattr(compaction, "time", SimpleNamespace(monotonic=lambda: next(clock)))
    compactor, results = compaction.Compactor(sqlite), []
    for step in (compactor.compact, compactor.compact, compactor.catch_up, compactor.catch_up):
        leave_free_pages(sqlite)
        step()
        results.append(is_compact(sqlite))
    assert results == [True, False, True, False]


def test_a_large_file_is_left_as_it_is(sqlite, monkeypatch):
    monkeypatch.setattr(compaction, "MOST_COMPACTED_BYTES", 50_000)
    leave_free_pages(sqlite)
    compaction.Compactor(sqlite).compact()
    assert not is_compact(sqlite)
