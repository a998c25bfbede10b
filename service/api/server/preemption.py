"""Letting other threads have Python's lock while one computes."""

import sys
import threading
from collections.abc import Callable
from typing import TypeVar

T = TypeVar("T")

# Python takes the lock from a thread only once it has held it for a whole interval. One that lets go for an instant
# more often than that, as each search by `regex` does, keeps the others waiting for as long as it runs.
_SHORT_INTERVAL = 10e-6  # seconds


class Preemption:
    """The short interval holds only while such work runs, since so many turns would slow a server that is busy."""

    def __init__(self) -> None:
        self._usual, self._running, self._lock = sys.getswitchinterval(), 0, threading.Lock()

    def run(self, work: Callable[[], T]) -> T:
        self._count(1)
        try:
            return work()
        finally:
            self._count(-1)

    def _count(self, change: int) -> None:
        with self._lock:
            self._running += change
            sys.setswitchinterval(_SHORT_INTERVAL if self._running else self._usual)
