from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from alembic import command
from alembic.config import Config
from alembic.runtime.migration import MigrationContext
from alembic.script import ScriptDirectory
from sqlalchemy import Connection, inspect
from sqlalchemy.exc import ProgrammingError

from service.log.database import Database
from service.log.engines import Unusable
from service.log.tables import metadata
from service.problems import Unavailable

_LOCK = int.from_bytes(b"kataribe")
_OUR_MARK = {"session_id", "seq", "seal", "hash"}  # columns of `events` in every format


def migrate(database: Database) -> None:
    config = _config()
    with _naming_failures(database):
        with database.connect() as connection:
            encoding = "UTF8" if database.is_sqlite else connection.exec_driver_sql("SHOW server_encoding").scalar()
            if encoding != "UTF8":
                raise Unusable(f"The database's encoding is {encoding}. Use: createdb -E UTF8 -T template0 NAME")
            if _revisions_behind(connection, config) == 0:
                return
        with database.writing() as connection:
            # Of servers that start together, one migrates, and the others wait and then find nothing to do.
            if not database.is_sqlite:
                connection.exec_driver_sql(f"SELECT pg_advisory_xact_lock({_LOCK})")
            _revisions_behind(connection, config)  # it refuses what a newer release has made of it meanwhile
            config.attributes["connection"] = connection
            command.upgrade(config, "head")


def require_current(database: Database) -> None:
    if require_ours(database):
        raise Unusable(f"{database} is from an older release. Run `kataribe migrate` first.")


def require_ours(database: Database) -> int:
    """Returns how many revisions it is behind."""
    if database.is_sqlite and not Path(str(database)).exists():
        raise Unusable(f"There is no database at {database}. Name one with --database.")
    with _naming_failures(database), database.connect() as connection:
        behind = _revisions_behind(connection, _config())
    if behind is None:
        raise Unusable(f"{database} is not a Kataribe database. Name one with --database.")
    return behind


def _config() -> Config:
    config = Config()
    config.set_main_option("script_location", "migrations:.")
    return config


def _revisions_behind(connection: Connection, config: Config) -> int | None:
    """None if it has never been migrated."""
    known = [script.revision for script in ScriptDirectory.from_config(config).walk_revisions()]
    found = _revision(connection)
    if found is not None and found not in known:
        raise Unusable(
            f"The database is at revision {found}, from a newer release; this one knows up to {known[0]}. "
            "Upgrade Kataribe. Nothing was changed."
        )
    return None if found is None else known.index(found)


def _revision(connection: Connection) -> str | None:
    """Any program that uses Alembic has its version table, and may number its revisions as ours are."""
    inspector = inspect(connection)
    taken = {*metadata.tables, "alembic_version"} & set(inspector.get_table_names())
    if not taken:
        return None
    columns = {column["name"] for column in inspector.get_columns("events")} if "events" in taken else set()
    revisions = MigrationContext.configure(connection).get_current_heads() if columns >= _OUR_MARK else ()
    if len(revisions) != 1:
        raise Unusable(
            f"The database holds another program's tables ({', '.join(sorted(taken))}), and is not a Kataribe "
            "database. Give Kataribe one of its own."
        )
    return revisions[0]


@contextmanager
def _naming_failures(database: Database) -> Iterator[None]:
    try:
        yield
    except (Unavailable, ProgrammingError) as error:
        cause = str(getattr(error, "orig", error)).partition("\n")[0]
        raise Unusable(f"The database at {database} cannot be used: {cause}") from error
