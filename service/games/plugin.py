from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass, field
from functools import cached_property
from types import ModuleType
from typing import Any, TypeVar

from domain.table import events as table_events
from domain.table.game import Game
from domain.table.message import Event, events_in
from domain.table.refusals import ErrorCode
from service.games.kit.bot import Bot
from service.games.kit.captioner import Captioner
from service.games.kit.files import GameFiles
from service.games.kit.prompter import Prompter
from service.games.kit.script import Script, Teller
from service.games.kit.specs import CommandSpec, NarrowerFields, specs_of
from service.games.table.upgrades import UPGRADES, Fields, UnknownVersion, Upgrades

K = TypeVar("K")
V = TypeVar("V")


@dataclass(frozen=True, eq=False)
class GamePlugin:
    """Everything that comes with one game."""

    game: Game[Any]
    files: GameFiles
    events: ModuleType
    refusals: type[ErrorCode]
    view: type
    captioner: type[Captioner]
    prompter: type[Prompter]
    teller: Callable[[Script], Teller]
    bot: type[Bot]
    narrower_fields: NarrowerFields = field(default_factory=dict)
    upgrades: Upgrades = field(default_factory=dict)
    premise: frozenset[type[Event]] = frozenset()  # the events that say what a story is about, for a sequel to suggest

    @cached_property
    def specs(self) -> tuple[CommandSpec, ...]:
        commands = dict.fromkeys(move.command for move in self.game.moves)
        return specs_of(self.files, commands, self.narrower_fields)

    @cached_property
    def event_types(self) -> Mapping[str, type[Event]]:
        """The table's and the game's own, by name."""
        kinds = (kind for module in (table_events, self.events) for kind in events_in(module))
        return unique("event", ((kind.name_in_log, kind) for kind in kinds))

    def upgraded(self, name: str, version: int, values: Fields) -> Fields:
        """The fields of an event that was stored under that version, as today's version of its type has them."""
        while version != self.event_types[name].version:
            if not (step := self.upgrades.get((name, version)) or UPGRADES.get((name, version))):
                raise UnknownVersion(f"This release cannot read version {version} of {name}.")
            values, version = step(values), version + 1
        return values


def unique(what: str, entries: Iterable[tuple[K, V]]) -> dict[K, V]:
    """A dict that refuses to give one name to two things."""
    found: dict[K, V] = {}
    for name, entry in entries:
        if found.setdefault(name, entry) != entry:
            raise ValueError(f"The {what} {name} is registered twice.")
    return found
