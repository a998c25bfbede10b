"""Frozen dataclasses made without `__init__`, which would be most of a fold's cost in the benchmarks."""

from typing import Any, TypeVar

T = TypeVar("T")
_new, _set = object.__new__, object.__setattr__


def made(kind: type[T], fields: dict[str, Any]) -> T:
    """Takes the dict as its own. A field that is left out shows its default."""
    value = _new(kind)
    _set(value, "__dict__", fields)
    return value


def replace(value: T, /, **changes: Any) -> T:
    copy = _new(type(value))
    _set(copy, "__dict__", value.__dict__ | changes)
    return copy
