"""Each command as a request: the schema of its body, derived from its dataclass, and an example."""

from collections.abc import Callable, Iterable, Mapping
from dataclasses import is_dataclass
from functools import cache
from typing import Any, Literal, get_args, get_origin

from marshmallow import Schema, fields

from domain.table.commands import Revoice, Say, SetOptions
from domain.table.forms import Blank, blanks
from domain.table.game import Game
from domain.table.message import Command
from domain.table.text import NAME, Limit
from service.fields import Flag, Members, Shaped, Text, load, number, one_of, optional
from service.games.kit.files import GameFiles
from service.problems import Invalid, ServiceError

# By name, the fields that take less than their type allows.
NarrowerFields = Mapping[str, Callable[[], fields.Field[Any]]]


class CommandSpec:
    def __init__(self, command: type[Command], example: Mapping[str, Any], narrower: NarrowerFields) -> None:
        self.name, self.first_event = command.name_in_log, command.first_event
        self.command, self.example = command, example
        requested = (blank for blank in blanks(command) if blank.name not in command.not_requested)
        self.schema = Schema.from_dict({**_fields(requested, narrower)}, name=f"{command.__name__}Body")()

    def load(self, body: object) -> Command:
        command = self.command(**load(self.schema, body, ServiceError.invalid_body))
        if isinstance(command, Say | Revoice) and (faults := _voice_faults(command)):
            raise Invalid(ServiceError.invalid_body, faults)
        return command


class OptionsSpec(CommandSpec):
    """`set_options` for these games. Its body has a field for each of their options."""

    def __init__(self, *games: Game[Any]) -> None:
        self.name, self.first_event = SetOptions.name_in_log, SetOptions.first_event
        self._rulings = {name: values for game in games for name, values in game.rulings.items()}
        self.command, self.example = SetOptions, {name: values[-1] for name, values in games[0].rulings.items()}
        members = {name: optional(one_of(values)) for name, values in self._rulings.items()}
        members |= {name: optional(Text(NAME)) for game in games for name in game.nameable}
        self.schema = Schema.from_dict({**members}, name="SetOptionsBody")()

    def load(self, body: object) -> Command:
        given = load(self.schema, body, ServiceError.invalid_body)
        names = {name: text for name, text in given.items() if name not in self._rulings}
        return SetOptions({name: value for name, value in given.items() if name in self._rulings}, names)


def specs_of(files: GameFiles, commands: Iterable[type[Command]], narrower: NarrowerFields) -> tuple[CommandSpec, ...]:
    """With the examples of the Japanese guide."""
    said = files.wording("guide", "ja")["commands"]
    return tuple(CommandSpec(kind, said.get(kind.name_in_log, {}).get("example", {}), narrower) for kind in commands)


def _fields(form: Iterable[Blank], narrower: NarrowerFields) -> dict[str, fields.Field[Any]]:
    found = {}
    for name, holds, required in form:
        field = narrower[name]() if name in narrower else _field(holds, required)
        found[name] = field if required else optional(field)
    return found


def _field(holds: Any, required: bool = True) -> fields.Field[Any]:
    if isinstance(holds, Limit):
        return Text(holds)
    if holds is int:
        return number()
    if holds is bool:
        return Flag(required=True)
    if get_origin(holds) is Literal:
        return one_of(holds)
    if get_origin(holds) is tuple:
        return Members(_field(get_args(holds)[0]), least=1 if required else 0)
    if isinstance(holds, type) and is_dataclass(holds):
        return Shaped(holds, _inner_schema(holds))
    raise TypeError(f"{holds} needs a limit from the event's words, or a narrower field.")


@cache  # so that the spec names it once, however many commands hold it
def _inner_schema(kind: type) -> type[Schema]:
    return Schema.from_dict({**_fields(blanks(kind), {})}, name=f"{kind.__name__}Body")


def _voice_faults(command: Say | Revoice) -> dict[str, list[str]]:
    if isinstance(command, Say) and command.channel == "table" and command.voice in ("narrator", "npc"):
        return {"voice": ["Chatter is always the player's own."]}
    if command.voice == "npc" and command.speaker is None:
        return {"speaker": ["Is required with the voice npc."]}
    if command.voice != "npc" and command.speaker is not None:
        return {"speaker": ["Goes only with the voice npc."]}
    return {}
