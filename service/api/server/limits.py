"""Rate limits, counted by each process for itself."""

import math
import threading
import time
from collections import Counter
from collections.abc import Hashable, Iterator, Mapping
from contextlib import contextmanager
from typing import NamedTuple

from service.problems import NotYet, ServiceError


class RateLimit(NamedTuple):
    most: int
    seconds: int | None  # None for things held open at once
    what: str


LIMITS = {
    "create": RateLimit(120, 3600, "new sessions an hour from one address"),
    "import": RateLimit(120, 3600, "imports an hour from one address"),
    "invites": RateLimit(30, 600, "wrong invites in ten minutes from one address"),
    "commands": RateLimit(600, 60, "commands a minute from one seat"),
    "seat_streams": RateLimit(20, None, "open streams for one seat"),
    "address_streams": RateLimit(200, None, "open streams from one address"),
    "uploads": RateLimit(2, None, "large uploads at once from one address"),
    "pictures": RateLimit(300, 3600, "pictures an hour from one address"),
    "picture_uploads": RateLimit(12, None, "pictures on their way at once from one address"),
}
DEFAULTS = {name: limit.most for name, limit in LIMITS.items()}


def parse_limits(setting: str) -> dict[str, int]:
    """`on`, `off`, or changes to the defaults such as `create=500,commands=1000`."""
    if setting.strip().lower() in ("on", "off"):
        return dict(DEFAULTS) if setting.strip().lower() == "on" else {}
    limits = dict(DEFAULTS)
    for change in setting.split(","):
        name, _, most = change.strip().partition("=")
        if name not in LIMITS or not most.isdecimal():
            raise ValueError(f"{change!r} is not on, off or NAME=NUMBER with a name of: {', '.join(LIMITS)}.")
        limits[name] = int(most)
    return limits


class Limiter:
    """Fixed windows. A window's counts are dropped whole, so nothing has to be swept."""

    def __init__(self, limits: Mapping[str, int]) -> None:
        self._most = limits
        self._counts = {name: Counter[Hashable]() for name in limits}
        self._ends = dict.fromkeys(limits, 0.0)
        self._lock = threading.Lock()

    def spend(self, name: str, who: Hashable, amount: int = 1) -> None:
        """With an amount of 0, only refuses if nothing is left."""
        if name not in self._most:
            return
        limit, counts, now = LIMITS[name], self._counts[name], time.monotonic()
        with self._lock:
            if limit.seconds and now >= self._ends[name]:
                counts.clear()
                self._ends[name] = now + limit.seconds
            if counts[who] >= self._most[name]:
                wait = math.ceil(self._ends[name] - now) if limit.seconds else 5
                raise NotYet(ServiceError.rate_limited, f"The most is {self._most[name]:,} {limit.what}.", wait)
            if amount:
                counts[who] += amount

    @contextmanager
    def holding(self, name: str, who: Hashable) -> Iterator[None]:
        self.spend(name, who)
        try:
            yield
        finally:
            if name in self._most:
                with self._lock:
                    self._counts[name][who] -= 1
                    if not self._counts[name][who]:
                        del self._counts[name][who]
