"""A sequence that a board can lengthen for ever. With tuples, the boards that are kept would each hold a whole copy."""

from array import array
from bisect import bisect_right
from collections.abc import Iterator, Sequence
from itertools import accumulate, chain
from typing import Any, TypeVar

T = TypeVar("T")

_CHUNK = 64


class Chunked(Sequence[T]):
    """Never changed. Each new version shares all but one of its chunks with the last."""

    __slots__ = ("_chunks", "_starts")

    def __init__(self, chunks: tuple[tuple[T, ...], ...] = ()) -> None:
        self._chunks, self._starts = chunks, array("I", accumulate(map(len, chunks), initial=0))

    def __len__(self) -> int:
        return self._starts[-1]

    def __iter__(self) -> Iterator[T]:
        return chain.from_iterable(self._chunks)

    def __getitem__(self, index: int) -> T:  # type: ignore[override]
        chunk, at = self._find(index)
        return self._chunks[chunk][at]

    def __eq__(self, other: object) -> bool:
        if not isinstance(other, Chunked):
            return NotImplemented
        if self._starts == other._starts:
            return self._chunks == other._chunks
        return len(self) == len(other) and list(self) == list(other)

    def __hash__(self) -> int:
        return hash(tuple(self))

    def __repr__(self) -> str:
        return f"Chunked({self._chunks})"

    def plus(self, member: T) -> "Chunked[T]":
        if self._chunks and len(self._chunks[-1]) < _CHUNK:
            return Chunked((*self._chunks[:-1], (*self._chunks[-1], member)))
        return Chunked((*self._chunks, (member,)))

    def replacing(self, index: int, member: T) -> "Chunked[T]":
        return self._spliced(index, (member,))

    def without(self, index: int) -> "Chunked[T]":
        return self._spliced(index, ())

    def differences(self, other: "Chunked[T]") -> Iterator[int]:
        """The indexes, of those that both have, at which they may not be equal."""
        both = min(len(self._chunks), len(other._chunks))
        aligned = both if self._starts[:both] == other._starts[:both] else 0  # a removal shifts what follows
        for start, ours, theirs in zip(self._starts[:aligned], self._chunks, other._chunks, strict=False):
            if ours is not theirs:
                yield from (n for n, (a, b) in enumerate(zip(ours, theirs, strict=False), start) if a is not b)
        yield from range(min(self._starts[aligned], other._starts[aligned]), min(len(self), len(other)))

    def _find(self, index: int) -> tuple[int, int]:
        index = range(self._starts[-1])[index]  # from the end if it is negative, or else an IndexError
        chunk = bisect_right(self._starts, index) - 1
        return chunk, index - self._starts[chunk]

    def _spliced(self, index: int, members: tuple[T, ...]) -> "Chunked[T]":
        chunks, (chunk, at) = list(self._chunks), self._find(index)
        chunks[chunk] = (*chunks[chunk][:at], *members, *chunks[chunk][at + 1 :])
        return Chunked(tuple(filter(None, chunks)))


EMPTY: Chunked[Any] = Chunked()
