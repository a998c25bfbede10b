"""Group commit: appends that arrive while one is being written go to disk together, in the next statement."""

import threading

from service.log import store
from service.log.database import Database


class _Waiting:
    def __init__(self, rows: list[store.EventRow]) -> None:
        self.rows = rows
        self.is_done = False
        self.error: BaseException | None = None
        # Released for this thread alone, once its rows are written or it is to write the next batch itself.
        self.gate = threading.Lock()
        self.gate.acquire()


class Batcher:
    def __init__(self, database: Database) -> None:
        self._database = database
        self._lock = threading.Lock()
        self._waiting: list[_Waiting] = []
        self._is_writing = False

    def append(self, rows: list[store.EventRow]) -> None:
        """Returns once the rows are on disk. A `Conflict` may be another's in the same batch: nothing was stored."""
        own = _Waiting(rows)
        with self._lock:
            self._waiting.append(own)
            must_wait, self._is_writing = self._is_writing, True
        if must_wait:
            own.gate.acquire()  # with no time limit of its own: the write that it waits for has one
        if not own.is_done:
            self._write_next()
        if own.error:
            raise own.error

    def _write_next(self) -> None:
        with self._lock:
            batch, self._waiting = self._waiting, []
        error = None
        try:
            # In order of session, so that two processes' batches cannot each wait for the other.
            rows = sorted((row for each in batch for row in each.rows), key=lambda row: row[:2])
            with self._database.writing(one_statement=True) as connection:
                store.insert_rows(connection, rows, own_only=True)
        except BaseException as caught:
            error = caught
        for each in batch:
            each.is_done, each.error = True, error
            each.gate.release()
        with self._lock:
            self._is_writing = bool(self._waiting)
            if self._waiting:
                self._waiting[0].gate.release()
