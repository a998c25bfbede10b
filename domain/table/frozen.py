"""Frozen dataclasses made without `__init__`, which would be most of the cost of a fold."""

from typing import TYPE_CHECKING, Any, TypeVar

__all__ = ["made", "replace"]

T = TypeVar("T")
_new, _set = object.__new__, object.__setattr__


def made(kind: type[T], fields: dict[str, Any]) -> T:
    """Takes the dict as its own. A field that is left out shows its default."""
    value = _new(kind)
    _set(value, "__dict__", fields)
    return value


if TYPE_CHECKING:  # the original has the same meaning, and lets the type checker see every field's name
    from dataclasses import replace
else:

    def replace(value, /, **changes):
        copy = _new(type(value))
        _set(copy, "__dict__", value.__dict__ | changes)
        return copy
