"""Keeps a session's entry in step with its log. Under a write lock it does a bounded part, and the indexer the rest."""

import zlib
from collections.abc import Sequence
from datetime import UTC, datetime, timedelta
from typing import NamedTuple

from sqlalchemy import Connection, bindparam, delete, insert, select, update

from domain.table.events import SessionFinished, VisibilitySet
from domain.table.message import Event
from domain.table.state import Table
from service.history.fold import History
from service.log import followers
from service.log.chain import canonical
from service.log.hiding import is_hidden
from service.projections.catalogue import changes, dates, grams, texts
from service.projections.catalogue.details import details_of
from service.projections.catalogue.folding import tag_key
from service.projections.catalogue.tables import stories, story_passages, story_tags
from service.projections.projection import Change, Projection

INDEXER = "indexer"  # the worker, and its follower, whose checkpoint says how far a story's texts are written

# In characters: how much of a story is searchable as soon as it is listed, and the longest that is indexed by then.
_MOST_WRITTEN_AT_ONCE = 150_000
_MOST_INDEXED_AT_ONCE = 20_000

_PLACE = select(stories.c.place).where(stories.c.session_id == bindparam("id"))
_UPDATE = update(stories).where(stories.c.place == bindparam("story"))


class PreparedStory(NamedTuple):
    """What takes time to work out of a history, and needs no database."""

    history: History
    opening: texts.TextRange
    grams: list[int] | None
    last_seen: int


def is_listed(table: Table) -> bool:
    return table.status == "finished" and table.visibility == "public"


def prepare(history: History) -> PreparedStory:
    opening = texts.range_from(history, texts.BILLING, _MOST_WRITTEN_AT_ONCE)
    folded = [text.folded for text in opening.texts]
    is_short = opening.last == history.table.seq and sum(map(len, folded)) <= _MOST_INDEXED_AT_ONCE
    return PreparedStory(history, opening, grams.of_story(folded) if is_short else None, dates.last_seen(history))


def place_of(connection: Connection, session_id: str) -> int | None:
    place: int | None = connection.scalar(_PLACE, {"id": session_id})
    return place


def refresh(connection: Connection, history: History) -> None:
    """For a log that was stored, or changed, by anything but a command. Needs the session held."""
    if not is_listed(history.table) or is_hidden(connection, history.id):
        remove(connection, history.id)
        return
    if (place := place_of(connection, history.id)) is not None:
        connection.execute(delete(story_passages).where(story_passages.c.place == place))
    enter(connection, prepare(history))


def enter(connection: Connection, prepared: PreparedStory) -> None:
    """Texts after the entry's opening stay as they are until the indexer reaches them."""
    if is_hidden(connection, prepared.history.id):  # an import or a rebuild prepares before it holds the session
        return
    history, details = prepared.history, details_of(prepared.history)
    row = {"game": history.table.game.id, "details": canonical(details).decode()}
    row |= dates.publication(connection, history.id)
    row["updated_at"] = dates.time_of(connection, history.id, prepared.last_seen)
    if (place := place_of(connection, history.id)) is None:
        place = _free_place(connection, history.id, row["finished_at"])
        connection.execute(insert(stories), {"place": place, "session_id": history.id, **row})
    else:
        connection.execute(_UPDATE, {"story": place, **row})
    _write_tags(connection, place, details["tags"])
    texts.write(connection, place, [prepared.opening])
    grams.write(connection, place, prepared.grams)
    followers.remove(connection, history.id, INDEXER)
    if prepared.grams is None:
        _leave_to_indexer(connection, history, written=prepared.opening.last)
    changes.announce(connection, history.id, history)


def remove(connection: Connection, session_id: str) -> None:
    if (place := place_of(connection, session_id)) is not None:
        grams.remove(connection, place)
        connection.execute(delete(stories).where(stories.c.place == place))  # and so its tags and texts
        followers.remove(connection, session_id, INDEXER)
    changes.announce(connection, session_id, None)


def _is_affected(table: Table, news: Sequence[Event]) -> bool:
    if table.status != "finished" and not any(isinstance(event, SessionFinished) for event in news):
        return False
    return table.visibility == "public" or any(isinstance(event, VisibilitySet) for event in news)


def _apply(connection: Connection, change: Change) -> None:
    if is_listed(change.after.table) and (place := place_of(connection, change.after.id)) is not None:
        _revise(connection, place, change)
    else:
        refresh(connection, change.after)


def _revise(connection: Connection, place: int, change: Change) -> None:
    before, after, details = change.before, change.after, details_of(change.after)
    row: dict[str, object] = {"story": place, "details": canonical(details).decode()}
    if (seen := dates.last_seen(after, before.table.seq)) > before.table.seq:
        row["updated_at"] = change.records[seen - before.table.seq - 1].at
    if details["tags"] != details_of(before)["tags"]:
        _write_tags(connection, place, details["tags"])
    ranges = texts.revised(change)
    added = texts.range_from(after, before.table.seq + 1, _MOST_WRITTEN_AT_ONCE)
    if added.texts or added.last < after.table.seq:
        ranges.append(added)
    if ranges:
        texts.write(connection, place, ranges)
        _leave_to_indexer(connection, after, written=added.last)
        row["is_indexed"] = False
    if any(isinstance(event, VisibilitySet) for event in change.events):  # a mirror hears of several at once
        row |= dates.publication(connection, after.id)
    connection.execute(_UPDATE, row)
    changes.announce(connection, after.id, after)


def _write_tags(connection: Connection, place: int, tags: Sequence[str]) -> None:
    connection.execute(delete(story_tags).where(story_tags.c.place == place))
    if tags:
        connection.execute(insert(story_tags), [{"place": place, "tag": key} for key in set(map(tag_key, tags))])


def _leave_to_indexer(connection: Connection, history: History, written: int) -> None:
    head = history.table.seq
    # A follower is due only while its checkpoint is below the head.
    followers.add(connection, history.id, INDEXER, INDEXER, min(written, head - 1), head)


def _free_place(connection: Connection, session_id: str, finished_at: str) -> int:
    """Orders stories by when they finished. As the index's own key, it lets a search stop at a full page."""
    since = datetime.fromisoformat(finished_at) - datetime(1, 1, 1, tzinfo=UTC)
    place = since // timedelta(milliseconds=1) << 14 | zlib.crc32(session_id.encode()) & 0x3FFF
    while connection.scalar(select(stories.c.place).where(stories.c.place == place)):
        place += 1
    return place


CATALOGUE = Projection(_is_affected, _apply)
