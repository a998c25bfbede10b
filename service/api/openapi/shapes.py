"""JSON Schemas of responses, derived from the types that produce them. Every object may grow new fields."""

from collections.abc import Mapping
from dataclasses import is_dataclass
from types import NoneType, UnionType
from typing import Any, Literal, NotRequired, TypedDict, Union, get_args, get_origin, get_type_hints, is_typeddict

from domain.table.message import Event, layout
from domain.table.view import TableView
from service.games.registry import GAMES
from service.games.table.upgrades import NOT_ALWAYS_THERE

Shape = dict[str, Any]
_SCALARS = {str: "string", int: "integer", bool: "boolean", NoneType: "null"}
# Generated clients take their class names from the spec, so a released name outlives a renaming here.
_RELEASED_NAMES = {"ListedStory": "Story", "ToldEvent": "NarrativeSource"}


class AnyState:
    """Stands for the table's view with every game's board."""


class AnyEvent:
    """Stands for an event of any type."""


class Envelope(TypedDict):
    seq: int
    v: int
    at: str
    seat: int | None
    digest: str | None
    seal: str | None
    hash: str
    caption: NotRequired[str]


class CommandResult(TypedDict):
    events: list[AnyEvent]
    state: NotRequired[AnyState]  # left out only for `Prefer: return=minimal`


class EventPage(TypedDict):
    events: list[AnyEvent]
    head: int


class PatchOperation(TypedDict):
    op: str
    path: str
    value: NotRequired[Any]


class Frame(TypedDict):
    event: AnyEvent
    caption: str
    patch: list[PatchOperation]


class FramePage(TypedDict):
    frames: list[Frame]
    head: int


class Shapes:
    def __init__(self) -> None:
        self.named: dict[str, Shape] = {}

    def of(self, hint: Any) -> Shape:
        origin, members = get_origin(hint), get_args(hint)
        if hint in _SCALARS:
            return {"type": _SCALARS[hint]}
        if origin is Literal:
            # Not an enum, so that a generated client outlives a new value.
            return {"type": "string", "description": f"Today one of: {', '.join(members)}."}
        if origin in (Union, UnionType):
            return _either([self.of(member) for member in members])
        if origin in (list, tuple):
            return {"type": "array", "items": self.of(members[0])}
        if origin in (dict, Mapping):
            return {"type": "object", "additionalProperties": self.of(members[1])}
        if hint is AnyState:
            boards = {plugin.game.board_name: plugin.view | None for plugin in GAMES.values()}
            return self._name("State", self._object({"id": str, **get_type_hints(TableView), **boards}))
        if hint is AnyEvent:
            return _reference("Event") if "Event" in self.named else self._name("Event", self._any_event())
        if is_typeddict(hint) or is_dataclass(hint):
            optional: frozenset[str] = getattr(hint, "__optional_keys__", frozenset())
            return self._name(
                _RELEASED_NAMES.get(hint.__name__, hint.__name__), self._object(get_type_hints(hint), optional)
            )
        if hint in (Any, object):
            return {}
        raise TypeError(f"{hint} has no JSON Schema")

    def _any_event(self) -> Shape:
        """With a discriminator a generated client fails on a new type; with a plain fallback a bad event passes."""
        kinds = {name: kind for plugin in GAMES.values() for name, kind in plugin.event_types.items()}
        part = {"type": ["object", "null"]}
        unknown: Shape = {"type": {"type": "string", "not": {"enum": list(kinds)}}, "data": {"type": "object"}}
        fallback = self._name("UnknownEvent", self._enveloped({**unknown, "words": part, "secret": part}))
        known = [self._event(kind) for kind in kinds.values()]
        # TypeScript cannot narrow a union that holds the fallback, whose `type` it knows only as a string.
        self._name("KnownEvent", {"description": "An `Event` of today's types, told apart by `type`.", "oneOf": known})
        return {"anyOf": [*known, fallback]}

    def _event(self, kind: type[Event]) -> Shape:
        hints, parts = get_type_hints(kind), layout(kind)
        members: dict[str, Shape] = {"type": {"type": "string", "const": kind.name_in_log}}
        optional = frozenset({*kind.added_later, *NOT_ALWAYS_THERE.get(kind.name_in_log, ())})
        members["data"] = self._object({name: hints[name] for name in parts.data}, optional)
        for part, fields in (("words", parts.words), ("secret", parts.secret)):
            shape = self._object({**{name: hints[name] for name in fields}, "salt": str}, optional)
            members[part] = {"anyOf": [shape, {"type": "null"}]} if fields else {"type": "null"}
        return self._name(kind.__name__, self._enveloped(members))

    def _enveloped(self, members: dict[str, Shape]) -> Shape:
        return {"allOf": [self.of(Envelope), {"type": "object", "properties": members, "required": list(members)}]}

    def _object(self, hints: Mapping[str, Any], optional: frozenset[str] = frozenset()) -> Shape:
        shape: Shape = {"type": "object", "properties": {name: self.of(hint) for name, hint in hints.items()}}
        required = [name for name in hints if name not in optional]
        return {**shape, "required": required} if required else shape

    def _name(self, name: str, shape: Shape) -> Shape:
        if self.named.setdefault(name, shape) != shape:
            raise TypeError(f"Two types are named {name}")
        return _reference(name)


def _reference(name: str) -> Shape:
    return {"$ref": f"#/components/schemas/{name}"}


def _either(shapes: list[Shape]) -> Shape:
    if all(shape.get("type") in _SCALARS.values() for shape in shapes):
        return {**shapes[0], "type": [shape["type"] for shape in shapes]}
    return {"anyOf": shapes}
