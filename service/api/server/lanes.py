"""Threads for each kind of request, so that those which wait for the database cannot hold up the rest."""

import asyncio
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from contextlib import nullcontext
from typing import TypeVar
from weakref import WeakValueDictionary

from service.api.server.exchange import Lane
from service.problems import Unavailable

T = TypeVar("T")

# Work on a whole log is all computing, so more threads would only take Python's lock from the commands more often.
THREADS: dict[Lane, int] = {"files": 4, "health": 1, "reads": 8, "searches": 2, "whole_logs": 1, "writes": 16}
# Seconds until a request is answered with 503, whatever it is still waiting for. Files wait for no database.
DEADLINES: dict[Lane, float | None] = {**dict.fromkeys(THREADS, 15), "health": 5, "files": None}
# How many places one session may have in a lane, so that a crowd at one table keeps no other waiting long.
_SHARES: dict[Lane, int] = {"reads": 2, "whole_logs": 1, "writes": 1}


class Lanes:
    def __init__(self) -> None:
        self._threads = {lane: ThreadPoolExecutor(count, lane) for lane, count in THREADS.items()}
        self._turns: WeakValueDictionary[tuple[Lane, str], asyncio.Semaphore] = WeakValueDictionary()

    async def run(self, lane: Lane, work: Callable[[], T], subject: str | None = None) -> T:
        """`subject` is a session's id, or a path to read. Requests past its share wait here, without a thread."""
        turn = None
        if subject and (share := _SHARES.get(lane)):
            turn = self._turns.setdefault((lane, subject), asyncio.Semaphore(share))
        try:
            async with asyncio.timeout(DEADLINES[lane]), turn or nullcontext():
                return await asyncio.get_running_loop().run_in_executor(self._threads[lane], work)
        except TimeoutError:
            raise Unavailable(f"no answer within {DEADLINES[lane]} seconds") from None

    async def pull(self, work: Callable[[], T]) -> T:
        """A read for a stream, which has no deadline: it would skip whatever an abandoned pull went on to take."""
        return await asyncio.get_running_loop().run_in_executor(self._threads["reads"], work)

    def close(self) -> None:
        for threads in self._threads.values():
            threads.shutdown(cancel_futures=True)
