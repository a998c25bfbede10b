"""One writer at a time to a SQLite file, among all threads and processes, and in turns.

SQLite's own lock is not enough. It is given up before the checkpoint that follows a commit, and until 3.51.3 a
checkpoint that races another connection's commit can lose data: "The WAL-Reset Bug" in https://sqlite.org/wal.html.
Nor does it take turns: whoever has just written gets it again, while the others sleep.
"""

import os
import sys
import threading
import time
import weakref
from pathlib import Path

from service.problems import Unavailable

# The system's own calls, because `filelock` opens and closes its file each time, at a hundred times the cost.
if sys.platform == "win32":
    import msvcrt

    _BUSY = PermissionError

    def _set_locked(file: int, is_locked: bool) -> None:
        msvcrt.locking(file, msvcrt.LK_NBLCK if is_locked else msvcrt.LK_UNLCK, 1)
else:
    import fcntl

    _BUSY = BlockingIOError

    def _set_locked(file: int, is_locked: bool) -> None:
        fcntl.flock(file, fcntl.LOCK_EX | fcntl.LOCK_NB if is_locked else fcntl.LOCK_UN)


class WriteLock:
    def __init__(self, database: Path, patience: float) -> None:
        self._next, self._lock = _FileLock(f"{database}-next"), _FileLock(f"{database}-lock")
        self._patience = patience

    def __enter__(self) -> None:
        deadline = time.monotonic() + self._patience
        # Whoever is next holds this while it waits, so the last writer cannot come back before it.
        self._next.acquire(deadline)
        try:
            self._lock.acquire(deadline)
        finally:
            self._next.release()

    def __exit__(self, *_: object) -> None:
        self._lock.release()


class _FileLock:
    """The system frees it when its process dies. The file is made at the first write, and never removed."""

    def __init__(self, path: str) -> None:
        self._path, self._threads = path, threading.Lock()
        self._file: int | None = None

    def acquire(self, deadline: float) -> None:
        if not self._threads.acquire(timeout=max(0, deadline - time.monotonic())):
            raise Unavailable("the write lock is busy")
        try:
            self._wait_for_other_processes(deadline)
        except BaseException:
            self._threads.release()
            raise

    def release(self) -> None:
        _set_locked(self._opened(), False)
        self._threads.release()

    def _wait_for_other_processes(self, deadline: float) -> None:
        """By polling, since a blocking call would have no time limit."""
        began = time.monotonic()
        while True:
            try:
                return _set_locked(self._opened(), True)
            except _BUSY:
                if (now := time.monotonic()) > deadline:
                    raise Unavailable("the write lock is busy") from None
                time.sleep(min(0.0001 + (now - began) / 10, 0.002))

    def _opened(self) -> int:
        if self._file is None:
            try:
                # Read-only, so that it does not matter which user made the file.
                self._file = os.open(self._path, os.O_RDONLY | os.O_CREAT, 0o666)
            except OSError as error:
                raise Unavailable(f"{self._path}: {error.strerror}") from error
            # Not when the database is closed, since a thread may then still be writing.
            weakref.finalize(self, os.close, self._file)
        return self._file
