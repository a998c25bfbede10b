"""The change feed: the latest change of each story that is or was listed, in the order of their commits."""

import time
from typing import TypedDict

from sqlalchemy import Connection, bindparam, delete, func, insert, select

from service.history.fold import History
from service.history.formats import format_of
from service.log.chain import sha256
from service.projections.catalogue.tables import story_changes

_LOCK = select(func.pg_advisory_xact_lock(int.from_bytes(b"kata:chg")))
_LAST_POSITION = select(func.max(story_changes.c.position))
_ANNOUNCED = select(story_changes.c.hash).where(story_changes.c.key == bindparam("key"))
_DELETE = delete(story_changes).where(story_changes.c.key == bindparam("key"))
_INSERT = insert(story_changes)


class StoryChange(TypedDict):
    key: str
    id: str | None
    head: int | None
    hash: str | None


class ChangePage(TypedDict):
    changes: list[StoryChange]
    next: str
    more: bool


def announce(connection: Connection, session_id: str, history: History | None) -> None:
    """Moves the story to the feed's end, unless the feed says this already. None says that it is no longer listed.

    Every other change to a listed story waits for this transaction to end, so call it as late as you can.
    """
    key = sha256(session_id)
    if connection.scalar(_ANNOUNCED, {"key": key}) == (history.hash if history else None):
        return
    row: dict[str, object] = {"key": key}
    if history:
        row |= {"session_id": session_id, "head": history.table.seq, "hash": history.hash}
        row["format"] = format_of(history.words)
    row["position"] = _next_position(connection)
    connection.execute(_DELETE, {"key": key})
    connection.execute(_INSERT, row)


def _next_position(connection: Connection) -> int:
    # Without the lock a later position could commit first, and a follower would pass the earlier one for good.
    # SQLite has one writer at a time.
    if connection.dialect.name != "sqlite":
        connection.execute(_LOCK)
    last: int = connection.scalar(_LAST_POSITION) or 0
    # Never behind the clock, so that after an older backup is restored it is still past every follower's cursor.
    return max(last + 1, time.time_ns() // 1000)


def page_after(connection: Connection, position: int, limit: int, format: int) -> ChangePage:
    """A story of a later format is reported as dropped, or the follower would serve a copy that it cannot update."""
    query = select(story_changes).where(story_changes.c.position > position).order_by(story_changes.c.position)
    rows = connection.execute(query.limit(limit + 1)).all()
    page = rows[:limit]
    return ChangePage(
        changes=[
            StoryChange(key=row.key, id=row.session_id, head=row.head, hash=row.hash)
            if row.format <= format
            else StoryChange(key=row.key, id=None, head=None, hash=None)
            for row in page
        ],
        next=f"{page[-1].position if page else position:x}",
        more=len(rows) > limit,
    )
