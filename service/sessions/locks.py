import threading
from collections.abc import Iterator
from contextlib import contextmanager
from weakref import WeakValueDictionary

from service.log.engines import PATIENCE
from service.problems import Unavailable


class SessionLocks:
    """A lock for each session, which exists while someone holds it or waits for it."""

    def __init__(self) -> None:
        self._locks: WeakValueDictionary[str, threading.Lock] = WeakValueDictionary()
        self._guard = threading.Lock()

    @contextmanager
    def holding(self, session_id: str) -> Iterator[None]:
        with self._guard:
            lock = self._locks.setdefault(session_id, threading.Lock())
        if not lock.acquire(timeout=PATIENCE):
            raise Unavailable("the session is busy")
        try:
            yield
        finally:
            lock.release()
