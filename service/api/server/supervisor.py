"""Keeps several worker processes serving. uvicorn's own supervisor kills any that takes five seconds to start."""

import multiprocessing
import signal
import threading
import time
from collections.abc import Callable
from ctypes import c_double
from multiprocessing.connection import wait

from service.api.server.logs import forget_process, logger

SILENCE = 30.0  # seconds after which a worker that has been serving is taken for hung

_SPAWN = multiprocessing.get_context("spawn")

# It is given a function to call every second or so, once it serves.
Work = Callable[[Callable[[], None]], None]


class _Worker:
    def __init__(self, work: Work) -> None:
        self._last_beat = _SPAWN.RawValue(c_double)
        self.process = _SPAWN.Process(target=_run, args=(work, self._last_beat))
        self.process.start()

    @property
    def has_served(self) -> bool:
        return bool(self._last_beat.value)

    @property
    def is_hung(self) -> bool:
        return self.has_served and time.monotonic() - self._last_beat.value > SILENCE


def supervise(work: Work, count: int) -> None:
    """Until it is interrupted, or a worker fails to start, as every one after it would."""
    workers: list[_Worker] = []
    try:
        while True:
            while len(workers) < count:
                workers.append(_Worker(work))
            wait([worker.process.sentinel for worker in workers], timeout=1)
            workers = [worker for worker in workers if not _has_ended(worker)]
    finally:
        for worker in workers:
            worker.process.terminate()
        for worker in workers:
            worker.process.join(SILENCE)
            worker.process.kill()


def _has_ended(worker: _Worker) -> bool:
    process = worker.process
    if process.is_alive() and worker.is_hung:
        logger.warning("a worker hangs, and is killed", extra={"fields": {"pid": process.pid}})
        process.kill()
        process.join()
    if process.exitcode is None:
        return False
    fields = {"pid": process.pid, "exit_code": process.exitcode}
    if process.exitcode > 0 and not worker.has_served:
        logger.error("a worker failed to start", extra={"fields": fields})
        raise SystemExit(1)
    logger.warning("a worker ended, and is replaced", extra={"fields": fields})
    forget_process(process.pid)
    return True


def _run(work: Work, last_beat: c_double) -> None:
    def beat() -> None:
        last_beat.value = time.monotonic()

    threading.Thread(target=_follow_parent, daemon=True).start()
    work(beat)


def _follow_parent() -> None:
    """A worker that outlived a killed parent would keep the port from the next server."""
    if parent := multiprocessing.parent_process():
        parent.join()
        signal.raise_signal(signal.SIGTERM)
