"""Where two versions of a long list differ, without a step of Python for each member."""

from collections.abc import Iterator, Sequence
from itertools import pairwise

_SHORT = 32


def differences(one: Sequence[object], other: Sequence[object]) -> Iterator[int]:
    """The indexes, of those that both have, at which they are not equal."""
    return _within(one, other, 0, min(len(one), len(other)))


def _within(one: Sequence[object], other: Sequence[object], start: int, stop: int) -> Iterator[int]:
    if stop - start <= _SHORT:
        yield from [n for n in range(start, stop) if one[n] is not other[n] and one[n] != other[n]]
        return
    for first, end in pairwise((start, (start + stop) // 2, stop)):
        if one[first:end] != other[first:end]:  # a few nanoseconds for each member that is the very same object
            yield from _within(one, other, first, end)
