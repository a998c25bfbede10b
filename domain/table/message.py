"""The shape of commands and events: their names, and which part of an event each field is kept in."""

import re
from collections.abc import Callable, Mapping
from dataclasses import Field, dataclass, field, fields, is_dataclass
from functools import cache
from types import ModuleType
from typing import Any, ClassVar, Literal, NamedTuple, get_args

from domain.table.frozen import replace
from domain.table.text import PROSE, Limit

Part = Literal["words", "secret"]


class Opening(NamedTuple):
    """Marks words that open an earlier secret of the same seat."""

    secret: type["Event"]
    paths: Mapping[str, str]  # for each field of the words, where it is in the secret


class _Named:
    name_in_log: ClassVar[str]

    def __init_subclass__(cls) -> None:
        cls.name_in_log = re.sub(r"(?<!^)(?=[A-Z])", "_", cls.__name__).lower()


@dataclass(frozen=True)
class Command(_Named):
    """What a seat asks for. `DeclareFact` is `declare_fact` on the wire."""

    first_event: ClassVar[type["Event"]]  # which holds its fields, so that a log gives the command back
    second_event: ClassVar[type["Event"] | None] = None  # which holds the rest, whenever it follows
    # Optional fields gained since its release. Until one is given, it is no part of a request's fingerprint.
    added_later: ClassVar[tuple[str, ...]] = ()
    not_requested: ClassVar[tuple[str, ...]] = ()  # fields that only the server or verification gives
    never_stored: ClassVar[tuple[str, ...]] = ()  # fields that even a request's fingerprint leaves out

    def recorded(self, seat: int) -> "Event":
        """Its first event, for a command that the rules add nothing to."""
        return self.first_event(**vars(self), seat=seat)


@dataclass(frozen=True)
class Event(_Named):
    """What happened. A field is `data` unless `words()` or `secret()` says otherwise."""

    version: ClassVar[int] = 1
    # The data that its latest version added. An event with none of it is written as the version before.
    added_later: ClassVar[tuple[str, ...]] = ()
    format: ClassVar[int] = 2  # that a mirror must know to verify it. There were no mirrors before format 2
    stands: ClassVar[bool] = False  # the move that brought it cannot be taken back
    fixed_in_play: ClassVar[bool] = False  # its words can then be changed only by an amendment that erases
    is_speech: ClassVar[bool] = False  # a story tells its text as its seat's speech, so it can be revoiced
    names_seat: ClassVar[bool] = False  # its `name` is what its seat's player or character is called
    opens: ClassVar[Opening | None] = None
    quoted_field: ClassVar[str | None] = None  # holds the seq or seqs of events whose words its caption may quote
    undoes: ClassVar[str | None] = None  # the field with the seq of an event that it cancels within the story

    seat: int | None = field(default=None, kw_only=True)

    @property
    def is_written_as_before(self) -> bool:
        """So that a log which uses nothing new stays one that earlier releases can verify."""
        return bool(self.added_later) and all(getattr(self, name) is None for name in self.added_later)

    @property
    def written_version(self) -> int:
        return self.version - self.is_written_as_before


@dataclass(frozen=True)
class SeatEvent(Event):
    """An event that always has a seat."""

    seat: int = field(kw_only=True)


@dataclass(frozen=True)
class MoveEvent(SeatEvent):
    """The first event of a game move. A game's other events belong to the move before them."""


def events_in(module: ModuleType) -> list[type[Event]]:
    kinds = (each for each in vars(module).values() if isinstance(each, type) and issubclass(each, Event))
    return [kind for kind in kinds if kind.__module__ == module.__name__]


def words(limit: Limit, *, optional: bool = False) -> Any:
    """Free text, which is None once withheld."""
    return field(default=None, metadata={"part": "words", "limit": limit, "optional": optional})


def secret(*, withheld: object = None, text: bool = False, by_chance: bool = False) -> Any:
    """What only the event's own seat may see. Everyone else gets `withheld` in its place."""
    return field(default=withheld, metadata={"part": "secret", "text": text, "by_chance": by_chance})


def picked() -> Any:
    """Data that chance decided."""
    return field(metadata={"by_chance": True})


@dataclass(frozen=True)
class Layout:
    data: Mapping[str, Field[Any]]
    words: Mapping[str, Field[Any]]
    secret: Mapping[str, Field[Any]]
    text_paths: Mapping[str, Part]  # each text, such as "trait" or "ability.name", and the part that holds it
    text_parts: tuple[Part, ...]
    optional: frozenset[str]  # the words that may be left empty
    by_chance: str | None
    no_text: Mapping[str, None]
    prose: Mapping[str, Part]  # the fields that can be long, unlike a name


def _layout(kind: type[Event]) -> Layout:
    parts: dict[str, dict[str, Field[Any]]] = {"data": {}, "words": {}, "secret": {}}
    for each in fields(kind):
        if each.name != "seat":
            parts[each.metadata.get("part", "data")][each.name] = each
    secret_text = [name for name, each in parts["secret"].items() if each.metadata["text"]]
    paths: dict[str, Part] = dict.fromkeys(parts["words"], "words")
    for name in secret_text:
        held = get_args(parts["secret"][name].type)[0]
        paths |= {f"{name}.{each.name}": "secret" for each in fields(held)} if is_dataclass(held) else {name: "secret"}
    by_chance = next((each.name for each in fields(kind) if each.metadata.get("by_chance")), None)
    no_text = dict.fromkeys([*parts["words"], *secret_text])
    optional = frozenset(name for name, each in parts["words"].items() if each.metadata["optional"])
    text_parts = tuple(dict.fromkeys(paths.values()))
    prose: dict[str, Part] = {name: "words" for name, each in parts["words"].items() if each.metadata["limit"] is PROSE}
    prose |= dict.fromkeys(secret_text, "secret")
    data, words, secret = parts.values()
    return Layout(data, words, secret, paths, text_parts, optional, by_chance, no_text, prose)


layout: Callable[[type[Event]], Layout] = cache(_layout)  # type: ignore[assignment]


def without_text(event: Event) -> Event:
    no_text = layout(type(event)).no_text
    return replace(event, **no_text) if no_text else event


def without_prose(event: Event) -> Event:
    prose = layout(type(event)).prose
    return replace(event, **dict.fromkeys(prose)) if prose else event
