"""A SQLite file, set up for durability."""

import sqlite3
import time
from contextlib import closing
from pathlib import Path

from sqlalchemy import URL, Engine, create_engine, event, make_url
from sqlalchemy.exc import ArgumentError

from service.log.engines import PATIENCE, Unusable, pool_options

LEAST_VERSION = (3, 34)


class Sqlite:
    def __init__(self, given: str) -> None:
        _require_fit_library()
        self.path = Path(_file_named_by(given)).expanduser().resolve()

    def __str__(self) -> str:
        return str(self.path)

    def make_engine(self, size: int) -> Engine:
        url = URL.create("sqlite", database=str(self.path))
        engine = create_engine(url, connect_args={"timeout": PATIENCE}, **pool_options(size))
        event.listen(engine, "connect", _set_up)
        return engine


def _file_named_by(given: str) -> str:
    try:
        url = make_url(given) if "://" in given else URL.create("sqlite", database=given)
    except (ArgumentError, ValueError):
        raise Unusable("The database URL cannot be read. Write sqlite:///FILE or postgresql://HOST/NAME.") from None
    if url.get_backend_name() != "sqlite" or not url.database or url.database == ":memory:":
        raise Unusable("The database must be a SQLite file (sqlite:///FILE) or PostgreSQL (postgresql://HOST/NAME).")
    return url.database


def _require_fit_library() -> None:
    needs = "Kataribe needs SQLite {}.{} or later, with FTS5 and JSON.".format(*LEAST_VERSION)
    if sqlite3.sqlite_version_info < LEAST_VERSION:
        raise Unusable(f"{needs} This Python has {sqlite3.sqlite_version}.")
    try:
        with closing(sqlite3.connect(":memory:")) as probe:
            probe.executescript("CREATE VIRTUAL TABLE words USING fts5(word); SELECT json('[]')")
    except sqlite3.OperationalError as error:
        raise Unusable(f"{needs} This Python's has {error}.") from error


def _set_up(connection: sqlite3.Connection, _: object) -> None:
    deadline = time.monotonic() + PATIENCE
    while True:
        try:
            connection.execute("PRAGMA journal_mode = WAL")
            break
        except sqlite3.OperationalError as error:
            # Processes that open a new file together race to switch it, and SQLite does not wait here.
            if "locked" not in str(error) or time.monotonic() > deadline:
                raise
            time.sleep(0.02)
    for pragma in ("synchronous = FULL", "fullfsync = ON", "foreign_keys = ON", "secure_delete = ON"):
        connection.execute(f"PRAGMA {pragma}")
