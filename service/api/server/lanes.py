"""Threads for each kind of request, so that those which wait for the database or compute cannot hold up the rest."""

import asyncio
import time
from collections.abc import Callable
from concurrent.futures import Future, ThreadPoolExecutor
from contextlib import nullcontext, suppress
from functools import partial
from typing import TypeVar, cast
from weakref import WeakValueDictionary

from service.api.server.admission import Admission, overloaded
from service.api.server.exchange import Lane
from service.api.server.preemption import Preemption
from service.problems import Unavailable

T = TypeVar("T")

# Where work is all computing, a second thread would only take Python's lock from the commands more often.
THREADS: dict[Lane, int] = {
    "files": 4,
    "health": 1,
    "feeds": 1,
    "searches": 2,
    "writes": 16,
    "reads": 8,
    "long_reads": 2,  # of large sessions
    "heavy_reads": 2,  # of those whose states can be many megabytes
    "heavy_writes": 2,
    "backlogs": 1,  # streams that are catching up
    "short_logs": 1,  # replays and exports
    "long_logs": 1,
}
_COMPUTING = ("long_reads", "heavy_reads", "heavy_writes", "backlogs", "short_logs", "long_logs")
# Seconds until a request is answered with 503, whatever it is still waiting for. Files wait for no database.
DEADLINES: dict[Lane, float | None] = {**dict.fromkeys(THREADS, 15), "health": 5, "files": None}
# How many places one session may have in a lane, so that a crowd at one table keeps no other waiting long.
_SHARES: dict[Lane, int] = {**dict.fromkeys(THREADS, 1), "files": 4, "searches": 2, "reads": 2}


class Lanes:
    def __init__(self) -> None:
        self._threads = {lane: ThreadPoolExecutor(count, lane) for lane, count in THREADS.items()}
        self._preemption = Preemption()
        self._admissions = {lane: Admission() for lane in THREADS}
        self._turns: WeakValueDictionary[tuple[Lane, str], asyncio.Semaphore] = WeakValueDictionary()
        self._quick_at = dict.fromkeys(THREADS, 0.0)  # when each last finished something in good time

    async def run(self, lane: Lane, work: Callable[[], T], subject: str | None = None, *, may_refuse: bool = True) -> T:
        """`subject` is a session's id, or a path to read. `may_refuse` is for a queue that is full."""
        if DEADLINES[lane] is None:
            return await self.pull(lane, work, subject)
        start = partial(self._submit, lane, work)
        return cast(T, await self.wait_for(lane, start, subject, may_refuse=may_refuse))

    async def wait_for(
        self, lane: Lane, start: Callable[[], Future[T] | None], subject: str | None, *, may_refuse: bool
    ) -> T | None:
        """The same turn, queue and deadline, for work that is started on the event loop, if it is started at all."""
        deadline, job = DEADLINES[lane] or 0, None
        try:
            with self._admissions[lane].admitting(subject) if may_refuse else nullcontext():
                async with asyncio.timeout(deadline), self._turn(lane, subject):
                    began, job = time.monotonic(), start()
                    if job is None:
                        return None
                    result = await asyncio.wrap_future(job)
        except TimeoutError:
            return await self._overdue(lane, job, deadline)
        self._note_end(lane, began)
        return result

    async def _overdue(self, lane: Lane, job: Future[T] | None, deadline: float) -> T:
        """A lane that finishes nothing in good time is waiting for the database, however many wait for the lane."""
        if time.monotonic() - self._quick_at[lane] < deadline / 2:
            if job is None or job.cancel():
                raise overloaded()
            with suppress(TimeoutError):  # its turn came late, and it can no longer be called off
                return await asyncio.wait_for(asyncio.wrap_future(job), deadline / 2)
        raise Unavailable(f"no answer within {deadline} seconds")

    async def pull(self, lane: Lane, work: Callable[[], T], subject: str | None) -> T:
        """With no deadline, which suits a stream: it would skip whatever an abandoned pull went on to take."""
        async with self._turn(lane, subject):
            return await asyncio.wrap_future(self._submit(lane, work))

    def close(self) -> None:
        for threads in self._threads.values():
            threads.shutdown(cancel_futures=True)

    def _submit(self, lane: Lane, work: Callable[[], T]) -> Future[T]:
        return self._threads[lane].submit(self._do, lane, work)

    def _do(self, lane: Lane, work: Callable[[], T]) -> T:
        began = time.monotonic()
        result = self._preemption.run(work) if lane in _COMPUTING else work()
        self._note_end(lane, began)
        return result

    def _note_end(self, lane: Lane, began: float) -> None:
        if (now := time.monotonic()) - began < (DEADLINES[lane] or 0) / 2:
            self._quick_at[lane] = now

    def _turn(self, lane: Lane, subject: str | None) -> asyncio.Semaphore | nullcontext[None]:
        """Requests past their subject's share wait here, without a thread."""
        return self._turns.setdefault((lane, subject), asyncio.Semaphore(_SHARES[lane])) if subject else nullcontext()
