"""Backups, and moving to another database."""

import os
from collections.abc import Callable, Iterable
from pathlib import Path

from sqlalchemy import ColumnElement, Connection, Table, insert, select

from service.log import origins, store
from service.log.database import Database
from service.log.engines import Unusable
from service.log.migrate import migrate
from service.log.tables import OF_A_SESSION, OF_THE_SITE, sessions, tombstones
from service.projections.catalogue import index
from service.projections.catalogue.tables import story_changes
from service.sessions.loading import load


def backup(database: Database, target: Path) -> None:
    if not database.is_sqlite:
        raise Unusable("This backs up SQLite only. For PostgreSQL use pg_dump: see docs/operations.md.")
    if target.exists():
        raise Unusable(f"{target} already exists. Name a new file.")
    if not target.parent.is_dir():
        raise Unusable(f"There is no folder {target.parent}.")
    # Under another name until it is whole and on disk, so that a cut-off backup is never taken for one.
    partial = target.with_name(f"{target.name}.partial")
    try:
        partial.write_bytes(b"")
        partial.chmod(0o600)
        with database.connect() as connection:
            connection.exec_driver_sql("VACUUM INTO ?", (str(partial),))
        with partial.open("rb+") as file:
            os.fsync(file.fileno())
        partial.replace(target)
    finally:
        partial.unlink(missing_ok=True)


def copy(source: Database, target: Database, track: Callable[[list[str]], Iterable[str]]) -> int:
    """One snapshot of the source, in one transaction on the target. Returns how many sessions it held."""
    migrate(target)
    with source.snapshot() as reading, target.writing() as writing:
        if any(writing.execute(select(table).limit(1)).first() for table in (sessions, tombstones)):
            raise Unusable(f"{target} is not empty. Nothing was copied.")
        for table in (*OF_THE_SITE, story_changes):
            _copy_rows(reading, writing, table)
        ids = store.session_ids(reading, withheld_too=True)
        for session_id in track(ids):
            _copy_rows(reading, writing, sessions, sessions.c.id == session_id)
            for table in OF_A_SESSION:
                _copy_rows(reading, writing, table, table.c.session_id == session_id)
            if (origin := origins.origin_of(reading, session_id)) and origin.is_served:
                index.refresh(writing, load(writing, session_id))
    return len(ids)


def _copy_rows(reading: Connection, writing: Connection, table: Table, *where: ColumnElement[bool]) -> None:
    query = select(table).where(*where).order_by(*list(table.columns)[:2])
    if rows := [dict(row) for row in reading.execute(query).mappings()]:
        writing.execute(insert(table), rows)
