from collections.abc import Sequence
from typing import Protocol, TypeVar

T = TypeVar("T")


class Chance(Protocol):
    """The rules' only source of randomness."""

    def shuffled(self, items: Sequence[T]) -> tuple[T, ...]: ...

    def pick(self, items: Sequence[T]) -> T: ...
