"""Where two versions of a long list differ, without going through it. A frame of a replay then costs what changed."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from itertools import pairwise
from typing import TypeVar

from domain.table.chunked import Chunked

T = TypeVar("T")

_SHORT = 32


class Revised(list[T]):
    """A copy of a list, with some members changed and some added, that remembers which. Nobody alters it afterwards."""

    __slots__ = ("changed", "made_from", "version")

    def __init__(self, before: Sequence[T], changes: Mapping[int, T], added: Iterable[T] = ()) -> None:
        super().__init__(before)
        for index, member in changes.items():
            self[index] = member
        self.extend(added)
        # Tokens, since to hold the earlier list would be to hold every one before it.
        self.version, self.made_from = object(), getattr(before, "version", None)
        self.changed = sorted(changes)


def differences(one: Sequence[object], other: Sequence[object]) -> Iterator[int]:
    """The indexes, of those that both have, at which they may not be equal."""
    if isinstance(one, Revised) and isinstance(other, Revised) and other.made_from is one.version:
        return iter(other.changed)
    if isinstance(one, Chunked) and isinstance(other, Chunked):
        return one.differences(other)
    return _within(one, other, 0, min(len(one), len(other)))


def _within(one: Sequence[object], other: Sequence[object], start: int, stop: int) -> Iterator[int]:
    if stop - start <= _SHORT:
        yield from [n for n in range(start, stop) if one[n] is not other[n] and one[n] != other[n]]
        return
    for first, end in pairwise((start, (start + stop) // 2, stop)):
        if one[first:end] != other[first:end]:  # a few nanoseconds for each member that is the very same object
            yield from _within(one, other, first, end)
