"""Bounds every wait for PostgreSQL's answer.

No setting does that. A frozen server enforces no timeout of its own, and its host still answers TCP's keepalives.
"""

import socket
import threading
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from typing import Any, Self

import psycopg


class Watchdog:
    def __init__(self, patience: float) -> None:
        self._patience = patience
        self._waits: set[tuple[float, WatchedConnection]] = set()
        self._lock = threading.Lock()
        self._is_running = False
        self.last_alarm = float("-inf")

    @contextmanager
    def watching(self, connection: "WatchedConnection") -> Iterator[None]:
        wait = (time.monotonic() + self._patience, connection)
        with self._lock:
            if not self._is_running:
                threading.Thread(target=self._watch, name="watchdog", daemon=True).start()
                self._is_running = True
            self._waits.add(wait)
        try:
            yield
        finally:
            with self._lock:
                is_overdue = wait not in self._waits
                self._waits.discard(wait)
            if is_overdue:
                connection.close()
                raise psycopg.OperationalError(f"no answer within {self._patience:g} seconds")

    def _watch(self) -> None:
        """Until it finds nobody waiting, so that there is nothing to close."""
        while True:
            time.sleep(0.5)
            with self._lock:
                now = time.monotonic()
                for deadline, connection in [wait for wait in self._waits if wait[0] < now]:
                    self._waits.remove((deadline, connection))
                    self.last_alarm = now
                    try:
                        threading.Thread(target=connection.cut, name="watchdog", daemon=True).start()
                    except RuntimeError:  # no thread is to be had, and this one must not die
                        connection.cut()
                if not self._waits:
                    self._is_running = False
                    return


class WatchedConnection(psycopg.Connection[Any]):
    watchdog: Watchdog

    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        self.opened_at, self.cursor_factory = time.monotonic(), _WatchedCursor
        self._closing = threading.Lock()  # or `cut` could hit a socket that has since been given the same number

    def commit(self) -> None:
        if self._is_in_transaction():
            with self.watchdog.watching(self):
                super().commit()

    def rollback(self) -> None:
        if self._is_in_transaction():
            with self.watchdog.watching(self):
                super().rollback()

    def close(self) -> None:
        with self._closing:
            super().close()

    def cut(self) -> None:
        """From another thread. Cancels first: a server that is only slow, or waits for a lock, would go on alone."""
        with self._closing:
            if psycopg.capabilities.has_cancel_safe():  # an older libpq's cancel has no time limit
                with suppress(psycopg.Error):
                    self.cancel_safe(timeout=1)
            with suppress(psycopg.Error, OSError), socket.socket(fileno=socket.dup(self.fileno())) as own:
                own.shutdown(socket.SHUT_RDWR)

    def _is_in_transaction(self) -> bool:
        return self.pgconn.transaction_status != psycopg.pq.TransactionStatus.IDLE


class _WatchedCursor(psycopg.Cursor[Any]):
    connection: WatchedConnection

    def execute(self, *args: Any, **kwargs: Any) -> Self:
        with self.connection.watchdog.watching(self.connection):
            return super().execute(*args, **kwargs)

    def executemany(self, *args: Any, **kwargs: Any) -> None:
        with self.connection.watchdog.watching(self.connection):
            super().executemany(*args, **kwargs)
