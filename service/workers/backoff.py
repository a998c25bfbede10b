import time
from collections.abc import Hashable
from typing import NamedTuple


class _Failure(NamedTuple):
    pause: float = 0
    until: float = 0


class Backoff:
    """Pauses for things that keep failing. Each is twice the last, up to the longest, and a success ends them."""

    def __init__(self, longest: float) -> None:
        self._longest = longest
        self._failures: dict[Hashable, _Failure] = {}

    def is_ready(self, key: Hashable) -> bool:
        return self._failures.get(key, _Failure()).until <= time.monotonic()

    def is_at_longest(self) -> bool:
        return any(failure.pause == self._longest for failure in self._failures.copy().values())

    def succeeded(self, key: Hashable) -> None:
        self._failures.pop(key, None)

    def failed(self, key: Hashable, first_pause: float) -> float:
        now = time.monotonic()
        pause = min(2 * self._failures.get(key, _Failure()).pause or first_pause, self._longest)
        self._failures[key] = _Failure(pause, now + pause)
        for other, failure in self._failures.copy().items():
            if now > failure.until + self._longest:  # nobody tries it any more, so no success will remove it
                self._failures.pop(other, None)
        return pause
