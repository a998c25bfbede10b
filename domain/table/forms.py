"""What a command's fields may hold, as its dataclass and its first event say."""

from collections.abc import Callable, Collection, Mapping
from dataclasses import MISSING, fields, is_dataclass
from functools import cache
from types import UnionType
from typing import Annotated, Any, Literal, NamedTuple, TypeVar, Union, cast, get_args, get_origin, get_type_hints

from domain.table.message import Command, Event, layout
from domain.table.text import Limit

T = TypeVar("T")


class Blank(NamedTuple):
    name: str
    holds: Any  # a Limit for text, and otherwise a type
    required: bool


class Malformed(ValueError):
    pass


def _blanks(kind: type) -> tuple[Blank, ...]:
    hints = get_type_hints(kind, include_extras=True)
    event = kind.first_event if issubclass(kind, Command) else kind
    words = layout(event).words if issubclass(event, Event) else {}
    limits = {name: kept.metadata["limit"] for name, kept in words.items()}
    return tuple(
        Blank(each.name, limits.get(each.name) or _held_by(hints[each.name]), each.default is MISSING)
        for each in fields(kind)
    )


blanks: Callable[[type], tuple[Blank, ...]] = cache(_blanks)


def limit_of(kind: type[Event], path: str) -> Limit:
    """Of one of an event's texts, such as "trait" or "ability.name"."""
    holds: Any = kind
    for name in path.split("."):
        holds = next(blank.holds for blank in blanks(holds) if blank.name == name)
    return cast(Limit, holds)


def _held_by(hint: Any) -> Any:
    if get_origin(hint) in (Union, UnionType):
        hint = get_args(hint)[0]
    return get_args(hint)[1] if get_origin(hint) is Annotated else hint


def filled_in(kind: type[T], values: Mapping[str, Any], withheld: Collection[str] = ()) -> T:
    """A command, or a part of one, from the plain values that a log keeps. Any text will do for what is withheld."""
    given = {}
    for name, holds, required in blanks(kind):
        if name in withheld:
            given[name] = _stand_in(holds)
        elif values.get(name) is not None:
            given[name] = _value(name, holds, values[name])
        elif required:
            raise Malformed(f"It has no {name}.")
    return kind(**given)


def _stand_in(holds: Any) -> Any:
    if isinstance(holds, Limit):
        return "…"
    return () if get_origin(holds) is tuple else filled_in(holds, {}, [blank.name for blank in blanks(holds)])


def _value(name: str, holds: Any, value: Any) -> Any:
    if isinstance(holds, Limit) and isinstance(value, str):
        return holds.clean(value)
    if type(value) is holds or (get_origin(holds) is Literal and value in get_args(holds)):
        return value
    if get_origin(holds) is tuple and isinstance(value, list):
        return tuple(_value(name, get_args(holds)[0], member) for member in value)
    if get_origin(holds) is dict and isinstance(value, dict):
        return {key: _value(name, get_args(holds)[1], member) for key, member in value.items()}
    if isinstance(holds, type) and is_dataclass(holds) and isinstance(value, dict):
        return filled_in(holds, value)
    raise Malformed(f"Its {name} is malformed.")
