"""Tells whoever listens to a session that its log has moved, whichever process wrote to it.

A wake-up carries only an id and a head, and may be lost, so listeners read the log itself, and a poll stands behind it.
"""

import logging
import queue
import threading
import time
from collections.abc import Callable
from contextlib import suppress
from typing import Any, Protocol

from sqlalchemy import text

from service.log import store
from service.log.chain import Head
from service.log.database import Database
from service.log.hiding import hidden_ids
from service.problems import Unavailable

_NOTIFY = text("SELECT pg_notify('kataribe', head) FROM unnest(CAST(:heads AS text[])) AS head")
_SLOWEST_POLL = 5.0
_HEARTBEAT = 2.0


class Listener(Protocol):
    @property
    def seen(self) -> Head: ...

    def wake(self, head: Head | None) -> None:
        """`head` is None if the session is gone, or has changed with no event."""


class Wakeups:
    def __init__(self, database: Database, listening: Database | None = None) -> None:
        self._database, self._listening = database, listening or database
        self._listeners: dict[str, tuple[Listener, ...]] = {}
        self._hidden: set[str] = set()
        self._lock = threading.Lock()
        self._closed = threading.Event()
        self._threads: list[threading.Thread] = []
        self._outbox: queue.SimpleQueue[tuple[str, Head | None] | None] = queue.SimpleQueue()
        if not database.is_sqlite:
            self._spawn(self._notify)

    def start(self, sweep: Callable[[], None]) -> None:
        """Begins to hear of other processes' writes, and to call `sweep` every few seconds."""
        self._spawn(lambda: self._repeat(self._poll, 0.1 if self._database.is_sqlite else 2.0))
        self._spawn(lambda: self._repeat(sweep, _SLOWEST_POLL))
        if not self._database.is_sqlite:
            self._spawn(lambda: self._repeat(self._listen, 0.0))

    def close(self) -> None:
        self._closed.set()
        self._outbox.put(None)
        deadline = time.monotonic() + 1
        for thread in self._threads:
            thread.join(timeout=deadline - time.monotonic())
        if self._listening is not self._database:
            self._listening.close()

    def subscribe(self, session_id: str, listener: Listener) -> None:
        with self._lock:
            self._listeners[session_id] = (*self._listeners.get(session_id, ()), listener)

    def unsubscribe(self, session_id: str, listener: Listener) -> None:
        with self._lock:
            if others := tuple(each for each in self._listeners.pop(session_id, ()) if each is not listener):
                self._listeners[session_id] = others

    def announce(self, session_id: str, head: Head | None) -> None:
        """Call after the commit: a NOTIFY inside it would make all commits queue behind one lock."""
        self._wake(session_id, head)
        if not self._database.is_sqlite:
            self._outbox.put((session_id, head))

    def _wake(self, session_id: str, head: Head | None) -> None:
        with self._lock:
            listeners = self._listeners.get(session_id, ())
        for listener in listeners:
            if listener.seen != head:
                listener.wake(head)

    def _poll(self) -> None:
        with self._lock:
            followed = list(self._listeners.items())
        # Where listeners stand at different heads, one of them at least is not at the log's.
        seen = {session_id: {each.seen.hash for each in listeners} for session_id, listeners in followed}
        if heads := {session_id: hashes.pop() if len(hashes) == 1 else "?" for session_id, hashes in seen.items()}:
            with self._database.connect() as connection:
                changed, hidden = store.moved(connection, heads), hidden_ids(connection)
            changed |= dict.fromkeys(hidden ^ self._hidden)
            self._hidden = hidden
            for session_id, head in changed.items():
                self._wake(session_id, head)

    def _notify(self) -> None:
        news: list[tuple[str, Head | None] | None] = []
        while None not in news:
            news = [self._outbox.get()]
            while not self._outbox.empty():
                news.append(self._outbox.get())
            if heads := [_payload(*each) for each in dict(filter(None, news)).items()]:
                try:
                    with suppress(Unavailable), self._database.connect() as connection:
                        connection.execute(_NOTIFY, {"heads": heads})
                except Exception:
                    logging.getLogger("kataribe").exception("a wake-up failed")
            self._closed.wait(0.025)  # a busy server sends one batch for many commands

    def _listen(self) -> None:
        with self._listening.connect() as connection:
            driver: Any = connection.connection.driver_connection
            connection.detach()  # it leaves the pool its place, and never goes back there still listening
            try:
                connection.exec_driver_sql("LISTEN kataribe")
                self._poll()
                while not self._closed.is_set():
                    self._hear(driver)
                    connection.exec_driver_sql("SELECT 1")  # a frozen server is as silent as an idle one
            except driver.OperationalError as error:
                raise Unavailable("the listening connection was lost") from error
            finally:
                connection.invalidate()

    def _hear(self, driver: Any) -> None:
        until = time.monotonic() + _HEARTBEAT
        while time.monotonic() < until and not self._closed.is_set():
            for notice in driver.notifies(timeout=0.2):
                self._wake(*_from_payload(notice.payload))

    def _repeat(self, work: Callable[[], None], interval: float) -> None:
        pause = interval
        while not self._closed.wait(pause):
            began = time.thread_time()
            try:
                work()
                # However many sessions are followed, polling takes about a fiftieth of a core.
                pause = min(max(interval, 50 * (time.thread_time() - began)), _SLOWEST_POLL)
            except Unavailable:
                pause = 1.0
            except Exception:
                logging.getLogger("kataribe").exception("a wake-up failed")
                pause = _SLOWEST_POLL

    def _spawn(self, work: Callable[[], None]) -> None:
        self._threads.append(threading.Thread(target=work, name="wakeups", daemon=True))
        self._threads[-1].start()


def _payload(session_id: str, head: Head | None) -> str:
    return f"{session_id} {head.seq} {head.hash}" if head else session_id


def _from_payload(payload: str) -> tuple[str, Head | None]:
    match payload.split(" "):
        case [session_id, seq, last_hash] if seq.isdecimal():
            return session_id, Head(int(seq), last_hash)
    return payload.partition(" ")[0], None
