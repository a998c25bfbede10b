"""Between typed events and the JSON parts that the log keeps."""

from collections.abc import Callable
from dataclasses import is_dataclass
from functools import cache
from types import UnionType
from typing import Any, NamedTuple, get_args, get_origin, get_type_hints

from domain.table.frozen import made
from domain.table.message import Command, Event, layout
from service.log.chain import Json

Converter = Callable[[Any], Any]


class Parts(NamedTuple):
    data: Json
    words: Json | None
    secret: Json | None


def to_parts(event: Event) -> Parts:
    parts = layout(type(event))
    data, words, secret = ({n: plain(getattr(event, n)) for n in of} for of in (parts.data, parts.words, parts.secret))
    if event.is_written_as_before:
        data = {name: value for name, value in data.items() if name not in event.added_later}
    return Parts(data, words or None, secret or None)


def plain(value: Any) -> Any:
    if isinstance(value, tuple):
        return [plain(member) for member in value]
    if hasattr(value, "__dataclass_fields__"):
        return {name: plain(member) for name, member in vars(value).items()}
    return value


def plain_command(command: Command) -> Json:
    """What a fingerprint covers, which is the same for a request as it was before the command gained a field."""
    stored = ((name, value) for name, value in plain(command).items() if name not in command.never_stored)
    return {name: value for name, value in stored if value is not None or name not in command.added_later}


def from_parts(kind: type[Event], seat: int | None, values: Json) -> Event:
    """`values` is the parts merged, and is used up."""
    for name, convert in _converters(kind):
        if values.get(name) is not None:
            values[name] = convert(values[name])
    values["seat"] = seat
    return made(kind, values)


def _find_converters(kind: type[Event]) -> list[tuple[str, Converter]]:
    found = {name: _converter(hint) for name, hint in get_type_hints(kind).items()}
    return [(name, convert) for name, convert in found.items() if convert]


_converters: Callable[[type[Event]], list[tuple[str, Converter]]] = cache(_find_converters)  # type: ignore[assignment]


def _converter(hint: Any) -> Converter | None:
    if get_origin(hint) is UnionType:
        return _converter(get_args(hint)[0])
    if get_origin(hint) is tuple:
        member = _converter(get_args(hint)[0])
        return (lambda values: tuple(map(member, values))) if member else tuple
    if isinstance(hint, type) and is_dataclass(hint):
        return lambda values: hint(**values)
    return None
