from alembic import command
from alembic.config import Config
from alembic.runtime.migration import MigrationContext
from alembic.script import ScriptDirectory
from sqlalchemy import Connection, inspect

from service.log.database import Database
from service.log.engines import Unusable

_LOCK = int.from_bytes(b"kataribe")


def migrate(database: Database) -> str:
    """Brings the schema up to date, and names its revision."""
    config = Config()
    config.set_main_option("script_location", "migrations:.")
    known = [script.revision for script in ScriptDirectory.from_config(config).walk_revisions()]
    with database.connect() as connection:
        encoding = "UTF8" if database.is_sqlite else connection.exec_driver_sql("SHOW server_encoding").scalar()
        if encoding != "UTF8":
            raise Unusable(f"The database's encoding is {encoding}. Make it with: createdb -E UTF8 -T template0 NAME")
        if _revision(connection, known) == known[0]:
            return known[0]
    with database.writing() as connection:
        # Of servers that start together, one migrates, and the others wait and then find nothing to do.
        if not database.is_sqlite:
            connection.exec_driver_sql(f"SELECT pg_advisory_xact_lock({_LOCK})")
        if _revision(connection, known) is None and {"sessions", "events"} & set(inspect(connection).get_table_names()):
            raise Unusable("The database holds another program's tables. Give Kataribe a database of its own.")
        config.attributes["connection"] = connection
        command.upgrade(config, "head")
    return known[0]


def _revision(connection: Connection, known: list[str]) -> str | None:
    found = MigrationContext.configure(connection).get_current_revision()
    if found not in (None, *known):
        raise Unusable(
            f"The database is at revision {found}, from a newer release; this one knows up to {known[0]}. "
            "Upgrade Kataribe. Nothing was changed."
        )
    return found
