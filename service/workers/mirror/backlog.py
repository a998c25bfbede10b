"""What a mirror has heard of and has yet to do. It is stored with the cursor, so a story that fails is never missed."""

from collections.abc import Mapping
from typing import NamedTuple

from sqlalchemy import ColumnElement, Connection, and_, delete, insert, select, update

from service.log.chain import sha256
from service.log.tables import mirror_cursors, mirror_stories
from service.projections.catalogue.changes import ChangePage


class Task(NamedTuple):
    source: str
    key: str
    session_id: str
    hash: str | None  # of the source's last event, or None if the story is to be dropped


def cursor(connection: Connection, source: str) -> str | None:
    found: str | None = connection.scalar(select(mirror_cursors.c.cursor).where(mirror_cursors.c.source == source))
    return found


def note(connection: Connection, source: str, page: ChangePage, ids: Mapping[str, str]) -> None:
    """A drop names its story by the key alone. The story's row has the id, or else `ids` may have it."""
    for change in page["changes"]:
        session_id = change["id"] or ids.get(change["key"])
        key = sha256(session_id) if session_id else change["key"]
        news = {"hash": change["hash"] if change["id"] else None, "is_due": True}
        if not connection.execute(update(mirror_stories).where(_story(source, key)), news).rowcount and session_id:
            connection.execute(insert(mirror_stories), {"source": source, "key": key, "session_id": session_id, **news})
    connection.execute(delete(mirror_cursors).where(mirror_cursors.c.source == source))
    connection.execute(insert(mirror_cursors), {"source": source, "cursor": page["next"]})


def due(connection: Connection, source: str) -> list[Task]:
    query = select(*(mirror_stories.c[name] for name in Task._fields))
    tasks = connection.execute(query.where(mirror_stories.c.source == source, mirror_stories.c.is_due))
    # Drops come first, since they are quick and someone is waiting for them.
    return sorted(map(Task._make, tasks), key=lambda task: task.hash is not None)


def done(connection: Connection, task: Task) -> None:
    unchanged = and_(_story(task.source, task.key), mirror_stories.c.hash == task.hash)
    finishing = update(mirror_stories).values(is_due=False) if task.hash else delete(mirror_stories)
    connection.execute(finishing.where(unchanged))


def _story(source: str, key: str) -> ColumnElement[bool]:
    return and_(mirror_stories.c.source == source, mirror_stories.c.key == key)
