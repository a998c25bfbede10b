"""Group commit: appends that arrive while one is being written go to disk together, in the next statement."""

import threading
from dataclasses import dataclass

from service.log import store
from service.log.database import Database


@dataclass
class _Waiting:
    rows: list[store.EventRow]
    done: bool = False
    error: BaseException | None = None


class Batcher:
    def __init__(self, database: Database) -> None:
        self._database = database
        self._turn = threading.Condition()
        self._waiting: list[_Waiting] = []
        self._is_writing = False

    def append(self, rows: list[store.EventRow]) -> None:
        """Returns once the rows are on disk. A `Conflict` may be another's in the same batch: nothing was stored."""
        own = _Waiting(rows)
        with self._turn:
            self._waiting.append(own)
            # No time limit of its own: the write that it waits for has one.
            self._turn.wait_for(lambda: own.done or not self._is_writing)
            batch = []
            if not own.done:
                batch, self._waiting, self._is_writing = self._waiting, [], True
        if batch:
            self._write(batch)
        if own.error:
            raise own.error

    def _write(self, batch: list[_Waiting]) -> None:
        error = None
        try:
            # In order of session, so that two processes' batches cannot each wait for the other.
            rows = sorted((row for each in batch for row in each.rows), key=lambda row: row[:2])
            with self._database.writing(one_statement=True) as connection:
                store.insert_rows(connection, rows, own_only=True)
        except BaseException as caught:
            error = caught
        with self._turn:
            for each in batch:
                each.done, each.error = True, error
            self._is_writing = False
            self._turn.notify_all()
