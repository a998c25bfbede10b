import math
from collections.abc import Iterator
from contextlib import AbstractContextManager, contextmanager, nullcontext, suppress
from typing import Protocol, Self

from sqlalchemy import Connection, Engine, exc

from service.log.conninfo import is_postgresql
from service.log.engines import PATIENCE, Unusable
from service.log.sqlite import Sqlite
from service.log.write_lock import WriteLock
from service.problems import Unavailable

READERS, WRITERS = 7, 6  # connections
_LONGEST_LOCK_WAIT = 600  # seconds, for a command that waits behind another's migration or copy


class Conflict(Exception):
    """Someone else wrote first, and nothing was stored."""


class _Location(Protocol):
    """As a string, it says where the database is, without any password."""

    def make_engine(self, size: int) -> Engine: ...


class Database:
    def __init__(self, url: str, *, patience: float = PATIENCE) -> None:
        """`patience` is how many seconds PostgreSQL may take over a statement, or SQLite's write lock be waited for."""
        self.is_sqlite = not is_postgresql(url)
        self._location: _Location
        self._write_lock: AbstractContextManager[None]
        if self.is_sqlite:
            self._location = file = Sqlite(url)
            self._write_lock = WriteLock(file.path, min(patience, _LONGEST_LOCK_WAIT))
        else:
            self._location, self._write_lock = _postgresql(url, patience), nullcontext()
        # A pool each, so that writers who wait for a lock cannot leave a reader without a connection.
        self.readers, self.writers = map(self._location.make_engine, (READERS, WRITERS))

    @classmethod
    def for_command(cls, url: str) -> Self:
        """For the command line, where a statement takes as long as it takes."""
        return cls(url, patience=math.inf)

    def __str__(self) -> str:
        return str(self._location)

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
        with self._write_lock, self._connect(self.writers) as connection:
            if not one_statement:
                connection.exec_driver_sql("BEGIN IMMEDIATE" if self.is_sqlite else "BEGIN")
            yield connection
            connection.commit()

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


def _postgresql(url: str, patience: float) -> _Location:
    try:
        from service.log.postgresql import Postgresql
    except ImportError as error:
        raise Unusable('PostgreSQL needs the extra: pip install ".[postgres]" in a clone.') from error
    return Postgresql(url, patience)
