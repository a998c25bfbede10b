"""From a database URL to an engine that is set up for durability."""

import sqlite3
import time
from pathlib import Path
from typing import Any

from sqlalchemy import URL, Engine, create_engine, event, make_url
from sqlalchemy.exc import ArgumentError, DisconnectionError

PATIENCE = 10  # seconds to wait for a lock or a pooled connection


class Unusable(Exception):
    """A database that no amount of retrying would make fit."""


def parse_url(given: str) -> URL:
    try:
        url = make_url(given) if "://" in given else URL.create("sqlite", database=given)
    except (ArgumentError, ValueError) as error:
        raise Unusable("The database URL cannot be read. Write sqlite:///FILE or postgresql://HOST/NAME.") from error
    backend = url.get_backend_name()
    if backend in ("postgres", "postgresql"):
        return url.set(drivername="postgresql+psycopg")
    if backend != "sqlite" or url.database in (None, "", ":memory:"):
        raise Unusable("The database must be a SQLite file (sqlite:///FILE) or PostgreSQL (postgresql://HOST/NAME).")
    return URL.create("sqlite", database=str(Path(url.database or "").expanduser().resolve()))


def make_engine(url: URL, size: int, *, pooled: bool) -> Engine:
    """Connections autocommit; `Database` begins a transaction where it needs one."""
    options: dict[str, Any] = {
        "isolation_level": "AUTOCOMMIT",
        "hide_parameters": True,
        "pool_size": size,
        "max_overflow": 0,
        "pool_timeout": PATIENCE,
        "pool_use_lifo": True,
    }
    if url.drivername == "sqlite":
        engine = create_engine(url, connect_args={"timeout": PATIENCE}, **options)
        event.listen(engine, "connect", _set_up_sqlite)
        return engine
    timeouts = {"connect_timeout": 3, "tcp_user_timeout": PATIENCE * 1000, "keepalives_idle": PATIENCE}
    # A transaction pooler can keep neither a session's options nor its prepared statements.
    defaults = timeouts if pooled else {**timeouts, "options": f"-c lock_timeout={PATIENCE}s"}
    arguments: dict[str, Any] = {name: value for name, value in defaults.items() if name not in url.query}
    arguments.update(client_encoding="utf8", prepare_threshold=None if pooled else 2)
    try:
        engine = create_engine(url, connect_args=arguments, **options)
    except ImportError as error:
        raise Unusable('PostgreSQL needs the extra: pip install ".[postgres]" in a clone.') from error
    event.listen(engine, "checkout", _require_alive)
    return engine


def _set_up_sqlite(connection: sqlite3.Connection, _: object) -> None:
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


def _require_alive(connection: Any, *_: object) -> None:
    """Notices a restarted server without the round trip of a ping: one read for its farewell, one for the close."""
    try:
        connection.pgconn.consume_input()
        connection.pgconn.consume_input()
    except connection.OperationalError as error:
        raise DisconnectionError from error
