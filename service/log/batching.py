"""Group commit: appends that arrive while one is being written go to disk together, in the next statement."""

import threading
from collections.abc import Callable
from concurrent.futures import Future, ThreadPoolExecutor
from typing import Any, NamedTuple, TypeVar

from service.log import store
from service.log.database import Conflict, Database

T = TypeVar("T")


class _Waiting(NamedTuple):
    rows: list[store.EventRow]
    then: Callable[[], Any]
    result: Future[Any]


class Batcher:
    def __init__(self, database: Database) -> None:
        self._database, self._writer = database, ThreadPoolExecutor(1, "appends")
        self._lock = threading.Lock()
        self._waiting: list[_Waiting] = []

    def append(self, rows: list[store.EventRow], then: Callable[[], T]) -> Future[T | None]:
        """Never waits. Once the rows are on disk, `then` is called for the result.

        That is None if they, or others in the same batch, were not the next of their log. Then nothing was stored.
        """
        own = _Waiting(rows, then, Future())
        with self._lock:
            if not self._waiting:
                self._writer.submit(self._write_next)
            self._waiting.append(own)
        return own.result

    def _write_next(self) -> None:
        with self._lock:
            batch, self._waiting = [each for each in self._waiting if each.result.set_running_or_notify_cancel()], []
        try:
            is_stored = self._insert([row for each in batch for row in each.rows])
            for each in batch:
                each.result.set_result(each.then() if is_stored else None)
        except Exception as error:
            for each in batch:
                if not each.result.done():
                    each.result.set_exception(error)

    def _insert(self, rows: list[store.EventRow]) -> bool:
        try:
            with self._database.writing(one_statement=True) as connection:
                # In order of session, so that two processes' batches cannot each wait for the other.
                store.insert_rows(connection, sorted(rows, key=lambda row: row[:2]), own_only=True)
        except Conflict:
            return False
        return True
