"""Rewrites a SQLite file, for someone who wants a text gone.

`secure_delete` overwrites what is deleted, but not the copies that SQLite left behind when it moved rows between pages.
"""

import time
from contextlib import suppress

from service.log.database import Database
from service.problems import Unavailable

MOST_COMPACTED_BYTES = 64 * 2**20  # every writer waits meanwhile
_REST = 20  # times as long as it took, so that asking again and again cannot hold the others up
_GRACE = 20  # seconds of rest that may be owed


class Compactor:
    def __init__(self, database: Database) -> None:
        self._database, self._is_owed, self._rested_at = database, False, 0.0

    def compact(self) -> None:
        self._is_owed = self._database.is_sqlite
        self.catch_up()

    def catch_up(self) -> None:
        """Does what had to be put off, if it can be done now."""
        if not self._is_owed or (began := time.monotonic()) < self._rested_at - _GRACE:
            return
        with suppress(Unavailable), self._database.writing(one_statement=True) as connection:
            size = connection.exec_driver_sql("SELECT page_count * page_size FROM pragma_page_count, pragma_page_size")
            if size.scalar_one() <= MOST_COMPACTED_BYTES:
                connection.exec_driver_sql("VACUUM")
            self._is_owed = False
        self._database.scrub()
        self._rested_at = max(self._rested_at, began) + _REST * (time.monotonic() - began)
