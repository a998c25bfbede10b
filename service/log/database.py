import threading
from collections.abc import Iterator
from contextlib import AbstractContextManager, contextmanager, suppress

from sqlalchemy import Connection, Engine, exc

from service.log.engines import PATIENCE, make_engine, parse_url
from service.problems import Unavailable

READERS, WRITERS = 7, 6  # connections


class Conflict(Exception):
    """Someone else wrote first, and nothing was stored."""


class Database:
    def __init__(self, url: str, *, pooled: bool = False) -> None:
        """`pooled` says that the URL leads to a transaction pooler."""
        self.url = parse_url(url)
        self.is_sqlite = self.url.drivername == "sqlite"
        # A pool each, so that writers who wait for a lock cannot leave a reader without a connection.
        self.readers, self.writers = (make_engine(self.url, size, pooled=pooled) for size in (READERS, WRITERS))
        # Threads that wait here are woken at once; in SQLite's own busy handler they would sleep and starve.
        self._write_lock = threading.Lock()

    def __str__(self) -> str:
        if self.is_sqlite:
            return str(self.url.database)
        shown = self.url.set(drivername="postgresql").difference_update_query(["password", "sslpassword"])
        return shown.render_as_string(hide_password=True)

    def connect(self) -> AbstractContextManager[Connection]:
        """For reading. Each statement stands alone."""
        return self._connect(self.readers)

    @contextmanager
    def _connect(self, pool: Engine) -> Iterator[Connection]:
        try:
            with pool.connect() as connection:
                yield connection
        except exc.IntegrityError as error:
            raise Conflict from error
        except exc.TimeoutError as error:
            raise Unavailable("every connection is busy") from error
        except (exc.ProgrammingError, exc.DataError):
            raise
        except exc.DBAPIError as error:
            # Only the first line: PostgreSQL's later ones can quote a row.
            raise Unavailable(str(error.orig).partition("\n")[0]) from error

    @contextmanager
    def snapshot(self) -> Iterator[Connection]:
        with self.connect() as connection:
            connection.exec_driver_sql("BEGIN" if self.is_sqlite else "BEGIN ISOLATION LEVEL REPEATABLE READ")
            yield connection

    @contextmanager
    def writing(self, *, one_statement: bool = False) -> Iterator[Connection]:
        """All or nothing, and on disk once the block has ended."""
        if self.is_sqlite and not self._write_lock.acquire(timeout=PATIENCE):
            raise Unavailable("the write lock is busy")
        try:
            with self._connect(self.writers) as connection:
                if not one_statement:
                    connection.exec_driver_sql("BEGIN IMMEDIATE" if self.is_sqlite else "BEGIN")
                yield connection
                connection.commit()
        finally:
            if self.is_sqlite:
                self._write_lock.release()

    def scrub(self) -> None:
        """Empties SQLite's write-ahead log of erased text, unless a long reader such as a backup still needs it."""
        if self.is_sqlite:
            with suppress(Unavailable), self.writing(one_statement=True) as connection:
                connection.exec_driver_sql("PRAGMA busy_timeout = 500")
                try:
                    connection.exec_driver_sql("PRAGMA wal_checkpoint(TRUNCATE)").all()
                finally:
                    connection.exec_driver_sql(f"PRAGMA busy_timeout = {PATIENCE * 1000}")

    def close(self) -> None:
        self.readers.dispose()
        self.writers.dispose()
