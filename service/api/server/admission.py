"""How many requests a lane takes on. The rest are refused at once, so that those which it has taken stay quick."""

import asyncio
import time
from collections import Counter
from collections.abc import Hashable, Iterator
from contextlib import contextmanager

from service.problems import NotYet, ServiceError

MOST_QUEUED = 64
MOST_IN_A_BURST = 256  # such as a page of pictures, which is soon served
BURST_SECONDS = 1
MOST_REFUSALS = 600  # a second, that are sent at once
_RETRY_AFTER = 1  # seconds


def overloaded() -> NotYet:
    return NotYet(ServiceError.overloaded, "", _RETRY_AFTER)


class Refusals:
    """Clients that ask again without waiting would leave the event loop time for nothing but refusing them."""

    def __init__(self) -> None:
        self._second, self._count = 0, 0

    async def pace(self) -> None:
        second = int(time.monotonic())
        self._second, self._count = second, self._count + 1 if second == self._second else 1
        if self._count > MOST_REFUSALS:
            await asyncio.sleep(_RETRY_AFTER)


class Admission:
    def __init__(self) -> None:
        self._subjects = Counter[Hashable]()
        self._queued, self._was_short_at = 0, 0.0

    @contextmanager
    def admitting(self, subject: str | None) -> Iterator[None]:
        now, key = time.monotonic(), subject or object()
        if self._queued <= MOST_QUEUED // 2:
            self._was_short_at = now
        # To a table with nothing in the queue, a crowd at another counts as one.
        ahead = self._queued if key in self._subjects else len(self._subjects)
        if ahead >= (MOST_IN_A_BURST if now - self._was_short_at < BURST_SECONDS else MOST_QUEUED):
            raise overloaded()
        self._queued += 1
        self._subjects[key] += 1
        try:
            yield
        finally:
            self._queued -= 1
            self._subjects[key] -= 1
            if not self._subjects[key]:
                del self._subjects[key]
