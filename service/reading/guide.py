"""A game's rules as a frontend shows them: enough to label every state and build a form for every command."""

from collections.abc import Mapping
from functools import cache
from typing import Any, Literal, NotRequired, TypedDict

from marshmallow import fields, validate

from domain.table.events import TABLES_OWN, Language
from domain.table.message import Event, MoveEvent, layout
from service.fields import Text, Zone, optional
from service.games.kit.specs import CommandSpec, OptionsSpec
from service.games.plugin import GamePlugin
from service.games.registry import ERROR_CODES, GAMES
from service.games.table.commands import SPECS as TABLE_SPECS

FieldKind = Literal["line", "text", "number", "numbers", "choice", "choices", "flag", "object"]
Scope = Literal["table", "game"]


class Term(TypedDict):
    """One value of an enumeration. `text` is what a state shows for it, where that is not its id."""

    id: str
    label: str
    guidance: str | None
    text: str | None


class StepGuide(TypedDict):
    id: str
    label: str
    guidance: str


class PhaseGuide(StepGuide):
    steps: list[StepGuide]


class MemberGuide(TypedDict):
    name: str
    label: str
    hint: str
    required: bool
    kind: FieldKind
    max_length: int | None
    max_words: int | None
    values: list[Term]


class FieldGuide(MemberGuide):
    members: list[MemberGuide]


class CommandGuide(StepGuide):
    scope: Scope
    example: dict[str, Any]
    fields: list[FieldGuide]


class EventGuide(TypedDict):
    """What can be done to an event of this type. `words` are the fields that `amend` takes."""

    id: str
    scope: Scope
    command: str | None  # the game move that it begins
    words: list[MemberGuide]
    begins_move: bool
    has_secret_text: bool
    fixed_in_play: bool
    is_speech: bool


class OptionValue(TypedDict):
    value: str
    label: str
    hint: str | None


class OptionGuide(TypedDict):
    name: str
    label: str
    hint: str
    kind: Literal["one", "text"]
    default: str | None
    max_length: NotRequired[int]
    options: list[OptionValue]


class PlayerCounts(TypedDict):
    min: int
    max: int
    recommended: list[int]


class GameGuide(TypedDict):
    id: str
    language: Language
    title: str
    summary: str
    how_it_goes: list[str]
    players: PlayerCounts
    guidance: list[str]
    options: list[OptionGuide]
    phases: list[PhaseGuide]
    commands: list[CommandGuide]
    events: list[EventGuide]
    terms: dict[str, list[Term]]
    errors: dict[str, str]


@cache
def guide(plugin: GamePlugin, lang: Language) -> GameGuide:
    game, said = plugin.game, plugin.files.wording("guide", lang)
    terms = {name: [_term(key, term) for key, term in values.items()] for name, values in said["terms"].items()}
    specs = (*plugin.specs, *TABLE_SPECS, OptionsSpec(game))
    *_, set_options = commands = [_command(plugin, spec, said["commands"][spec.name], terms) for spec in specs]
    return {
        "id": game.id,
        "language": lang,
        "title": said["title"],
        "summary": said["summary"],
        "how_it_goes": list(said["how_it_goes"]),
        "players": {"min": game.players[0], "max": game.players[-1], "recommended": list(said["recommended"])},
        "guidance": list(said["guidance"]),
        "options": [_option(field) for field in set_options["fields"]],
        "phases": [_phase(phase, steps, said) for phase, steps in game.phases.items()],
        "commands": commands,
        "events": [_event(plugin, lang, kind) for kind in plugin.event_types.values()],
        "terms": terms,
        "errors": _errors(lang),
    }


def text_label(plugin: GamePlugin, lang: Language, event_type: str, path: str) -> str:
    label: str = _event_wording(plugin, lang, event_type)[path.replace(".", "_")][0]
    return label


@cache
def _event_wording(plugin: GamePlugin, lang: Language, event_type: str) -> Mapping[str, Any]:
    """An event's fields are worded as its command's are, unless the guide words them anew."""
    said, specs = plugin.files.wording("guide", lang), (*plugin.specs, *TABLE_SPECS)
    commands = (said["commands"][spec.name] for spec in specs if spec.first_event.name_in_log == event_type)
    return {**next(commands, {}), **said["events"].get(event_type, {})}


def _errors(lang: Language) -> dict[str, str]:
    """A rule's own explanation is its English message."""
    messages = {code: rule.value for code, rule in ERROR_CODES.items()}
    if lang != "en":
        for plugin in GAMES.values():
            messages |= plugin.files.wording("errors", lang)
    return messages


def _term(key: str, said: Mapping[str, str]) -> Term:
    return {"id": key, "label": said["label"], "guidance": said.get("guidance"), "text": said.get("text")}


def _entry(key: str, said: Mapping[str, str]) -> StepGuide:
    return {"id": key, "label": said["label"], "guidance": said["guidance"]}


def _phase(phase: str, steps: tuple[str, ...], said: Mapping[str, Any]) -> PhaseGuide:
    own = said["phases"][phase]
    return {**_entry(phase, own), "steps": [_entry(step, own.get(step) or said["steps"][step]) for step in steps]}


def _option(field: MemberGuide) -> OptionGuide:
    values = field["values"]
    option: OptionGuide = {
        "name": field["name"],
        "label": field["label"],
        "hint": field["hint"],
        "kind": "one" if values else "text",
        "default": values[0]["id"] if values else None,
        "options": [{"value": each["id"], "label": each["label"], "hint": each["guidance"]} for each in values],
    }
    if field["max_length"]:
        option["max_length"] = field["max_length"]
    return option


def _command(
    plugin: GamePlugin, spec: CommandSpec, said: Mapping[str, Any], terms: Mapping[str, list[Term]]
) -> CommandGuide:
    def described(name: str, field: fields.Field[Any]) -> FieldGuide:
        inner = field.schema.fields if isinstance(field, fields.Nested) else {}
        members = [_member(key, each, said[f"{name}_{key}"], terms) for key, each in inner.items()]
        return {**_member(name, field, said[name], terms), "members": members}

    return {
        **_entry(spec.name, said),
        "scope": "game" if spec in plugin.specs else "table",
        "example": {**spec.example, **said.get("example", {})},
        "fields": [described(name, field) for name, field in spec.schema.fields.items()],
    }


def _event(plugin: GamePlugin, lang: Language, kind: type[Event]) -> EventGuide:
    said, parts, words = _event_wording(plugin, lang, kind.name_in_log), layout(kind), []
    for name, kept in parts.words.items():
        text = Text(kept.metadata["limit"])
        words.append(_member(name, optional(text) if kept.metadata["optional"] else text, said[name], {}))
    return {
        "id": kind.name_in_log,
        "scope": "table" if kind in TABLES_OWN else "game",
        "command": next((spec.name for spec in plugin.specs if spec.first_event is kind), None),
        "words": words,
        "begins_move": issubclass(kind, MoveEvent),
        "has_secret_text": "secret" in parts.text_parts,
        "fixed_in_play": kind.fixed_in_play,
        "is_speech": kind.is_speech,
    }


def _member(name: str, field: fields.Field[Any], said: list[str], terms: Mapping[str, list[Term]]) -> MemberGuide:
    label, hint = said
    taken = [each.choices for each in field.validators if isinstance(each, validate.OneOf)]
    return {
        "name": name,
        "label": label,
        "hint": hint,
        "required": field.required,
        "kind": _kind(field),
        "max_length": field.limit.length if isinstance(field, Text) else None,
        "max_words": field.limit.words if isinstance(field, Text) else None,
        "values": [term for term in terms.get(name, []) if all(term["id"] in choices for choices in taken)],
    }


def _kind(field: fields.Field[Any]) -> FieldKind:
    match field:
        case Text():
            return "line" if field.limit.one_line else "text"
        case Zone():
            return "line"
        case fields.Integer():
            return "number"
        case fields.List():
            return "numbers" if isinstance(field.inner, fields.Integer) else "choices"
        case fields.Boolean():
            return "flag"
        case fields.Nested():
            return "object"
    return "choice"
