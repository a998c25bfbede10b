"""Long stories, what is done outside the write lock, and the upgrade of a format 1 catalogue."""

import gzip
import shutil
from contextlib import closing

import psycopg
import pytest
from sqlalchemy import event, select

from service.bootstrap import bootstrap
from service.log import store
from service.log.chain import sha256
from service.log.migrate import migrate
from service.operating import upkeep
from service.projections.catalogue import index, texts
from service.projections.catalogue.tables import stories
from tests.support.client import at_once
from tests.support.memory import MemorySession
from tests.support.rows import every_row
from tests.support.server import ROOT
from tests.support.shelving import Story, finish, found, run_indexer

RARE = [chr(0x9000 + n) for n in range(100)]
on_sqlite = pytest.mark.parametrize("database", ["sqlite"], indirect=True)


def long_story(services, lines):
    """Each line has 4,000 characters, and the last holds what is rare."""
    played = finish(MemorySession("finale", title="長編", visibility="public"))
    for n in range(lines):
        played.send(0, "say", {"text": f"第{n}夜".ljust(4000, "長")})
    played.send(0, "say", {"text": "".join(RARE) + " 結びの言葉"})
    return Story(services, played=played)


def statements(engine, work):
    """The parameters of each statement that the work runs there."""
    seen = []

    def note(connection, cursor, statement, parameters, context, many):
        seen.append(repr(parameters))

    event.listen(engine, "before_cursor_execute", note)
    work()
    event.remove(engine, "before_cursor_execute", note)
    return seen


def is_indexed(story):
    with story.services.database.connect() as connection:
        return connection.scalar(select(stories.c.is_indexed).where(stories.c.session_id == story.id))


def test_a_long_story_is_listed_at_once_and_all_of_it_is_found_shortly(services, database):
    story = long_story(services, 60)
    last = story.head.seq
    assert (found(services, "長編 第0夜"), found(services, "第59夜")) == ([story.id], [])
    story.do("retract", event=last - 2)
    run_indexer(services)
    assert [found(services, q) for q in ("第59夜", "第58夜", " ".join(RARE))] == [[story.id], [], [story.id]]
    assert found(services, " ".join([*RARE[:99], "\u9999"])) == []
    assert (story.listed["length"] // 4000, is_indexed(story)) == (59, False)
    assert (
        services.catalogue.is_long_search(" ".join(RARE)),
        services.catalogue.is_long_search("長"),
    ) == (True, False)
    story.do("retract", event=last)
    assert (found(services, "結びの言葉"), "結びの言葉" in str(every_row(database))) == ([], False)


@on_sqlite
def test_a_text_that_is_retracted_while_it_is_being_folded_is_not_written(services, database, monkeypatch):
    story = long_story(services, 40)
    last, range_from = story.head.seq, texts.range_from

    def overtaken(history, first, characters):
        batch = range_from(history, first, characters)
        if batch.last == history.table.seq == last and first < last:
            story.do("retract", event=last)
        return batch

    monkeypatch.setattr(texts, "range_from", overtaken)
    run_indexer(services)
    assert (story.head.seq, "結びの言葉" in str(every_row(database))) == (last + 1, False)


@on_sqlite
def test_a_rebuild_that_is_overtaken_by_a_retraction_does_not_undo_it(services, database, monkeypatch):
    story, prepare = Story(services, title="実名入り"), index.prepare

    def overtaken(history):
        monkeypatch.undo()
        story.do("retract", event=1)  # which would wait for ever, if the rebuild held the write lock
        return prepare(history)

    monkeypatch.setattr(index, "prepare", overtaken)
    assert upkeep.rebuild(services.database, story.id) is None
    assert (found(services), "実名入り" in str(every_row(database))) == ([story.id], False)


def test_amending_a_title_writes_little_however_long_the_story_is(services):
    story = long_story(services, 22)
    assert found(services, "第21夜 結びの言葉") == [story.id]
    run_indexer(services)
    assert is_indexed(story)
    written = statements(services.database.writers, lambda: story.do("amend", event=1, field="title", text="蜃気楼"))
    assert 0 < len("".join(written)) < 4000
    assert (found(services, "蜃気楼 第21夜"), is_indexed(story)) == ([story.id], False)
    run_indexer(services)
    assert (found(services, "蜃気楼 第21夜"), is_indexed(story)) == ([story.id], True)


def test_an_upgrade_remakes_every_entry_in_its_place_however_many_servers_run_it(database):
    golden = ROOT / "tests/golden/1"
    if database.startswith("sqlite"):
        shutil.copy(golden / "sqlite.db", database.removeprefix("sqlite:///"))
    else:
        with psycopg.connect(database) as connection:
            connection.execute(gzip.decompress((golden / "postgresql.sql.gz").read_bytes()))

    def start():
        with closing(bootstrap(database)) as server:
            return upkeep.enter_missing(server.database, iter), len(found(server, "見本"))

    with closing(bootstrap(database)) as services:
        with services.database.connect() as connection:
            old, new = connection.exec_driver_sql("SELECT place, session_id FROM stories ORDER BY place").all()
        migrate(services.database)
        assert at_once(start, start, start) == [({}, 2)] * 3
        assert found(services, before=new.place) == [old.session_id]  # a place is what the release gave as a cursor
        with services.database.connect() as connection:
            heads = [(each.session_id, *store.head(connection, each.session_id)) for each in (old, new)]
        changes = services.catalogue.changes_after(0, 10)["changes"]
        assert [tuple(change.values()) for change in changes] == [(sha256(head[0]), *head) for head in heads]
