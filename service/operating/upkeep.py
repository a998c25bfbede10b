"""Checking stored logs, and making derived tables again."""

from sqlalchemy import select

from domain.table.events import SessionAbandoned, SessionFinished
from service.archive.verifier import LogFault
from service.archive.verify import verify_log
from service.log import store
from service.log.database import Database
from service.log.tables import events, stories
from service.projections.catalogue import index
from service.sessions.loading import load


def session_ids(database: Database) -> list[str]:
    with database.connect() as connection:
        return store.session_ids(connection)


def ids_of_stories(database: Database) -> list[str]:
    with database.connect() as connection:
        return list(connection.scalars(select(stories.c.session_id).order_by(stories.c.place)))


def ids_over(database: Database) -> list[str]:
    endings = (SessionFinished.name_in_log, SessionAbandoned.name_in_log)
    with database.connect() as connection:
        return sorted(connection.scalars(select(events.c.session_id).where(events.c.type.in_(endings))))


def fault_in(database: Database, session_id: str) -> str | None:
    with database.connect() as connection:
        records = store.read(connection, session_id)
        if not records and store.is_erased(connection, session_id):
            return None
    try:
        verify_log(session_id, records)
    except LogFault as fault:
        return f"event {fault.position}: {fault.reason}"
    except ValueError:
        return "an event is not JSON."
    return None


def rebuild(database: Database, session_id: str) -> str | None:
    """One session at a time and under its lock, so that play goes on meanwhile. Returns its fault, if it has one."""
    try:
        with database.writing() as connection:
            if store.hold(connection, session_id):
                index.refresh(connection, load(connection, session_id))
    except Exception:
        # A damaged log can break a fold in any way. Whatever else went wrong is not this session's fault.
        if fault := fault_in(database, session_id):
            return fault
        raise
    return None


def remove_strays(database: Database) -> None:
    with database.writing() as connection:
        index.remove_strays(connection)
