"""Where a log came from, and whether it is served. Unlike all else about a session, these change with no event."""

from typing import NamedTuple

from sqlalchemy import Connection, bindparam, select, update

from service.log import store
from service.log.chain import epoch_ms
from service.log.database import Conflict
from service.log.tables import sessions

_ABANDONED_AFTER_MS = 3600 * 1000


class Origin(NamedTuple):
    source: str | None  # the site that it is mirrored from
    withheld: bool  # because it cannot be brought into line with that site's
    importing: int | None  # when an import began that has yet to store all of it

    @property
    def is_served(self) -> bool:
        return not self.withheld and self.importing is None


_ORIGIN = select(*(sessions.c[name] for name in Origin._fields)).where(sessions.c.id == bindparam("id"))


def origin_of(connection: Connection, session_id: str) -> Origin | None:
    row = connection.execute(_ORIGIN, {"id": session_id}).first()
    return Origin._make(row) if row else None


def set_origin(connection: Connection, session_id: str, origin: Origin) -> None:
    connection.execute(update(sessions).where(sessions.c.id == session_id), origin._asdict())


def mirrored_from_others(connection: Connection, source: str) -> list[str]:
    """Never the site's own sessions or its imports, whose source is null and so differs from nothing."""
    return list(connection.scalars(select(sessions.c.id).where(sessions.c.source != source)))


def change_source(connection: Connection, session_id: str, source: str) -> bool:
    """False, with nothing changed, unless it is mirrored from another."""
    change = update(sessions).where(sessions.c.id == session_id, sessions.c.source != source)
    return bool(connection.execute(change, {"source": source}).rowcount)


def begin_import(connection: Connection, session_id: str, source: str | None) -> Origin:
    """Takes the id, even from another import: that one may have been killed."""
    discard_import(connection, session_id)
    store.open_log(connection, session_id)
    set_origin(connection, session_id, origin := Origin(source, False, epoch_ms()))
    return origin


def resume_import(connection: Connection, session_id: str, origin: Origin) -> None:
    """Holds the session, or raises `Conflict` if another import has taken it over."""
    if not store.hold(connection, session_id) or origin_of(connection, session_id) != origin:
        raise Conflict


def discard_import(connection: Connection, session_id: str) -> None:
    if store.hold(connection, session_id) and (origin := origin_of(connection, session_id)) and origin.importing:
        store.discard(connection, session_id)


def abandoned_imports(connection: Connection) -> list[str]:
    long_ago = epoch_ms() - _ABANDONED_AFTER_MS
    return list(connection.scalars(select(sessions.c.id).where(sessions.c.importing < long_ago)))
