from collections.abc import Callable, Mapping
from dataclasses import dataclass
from functools import cached_property
from types import ModuleType
from typing import Any

from domain.table import events as table_events
from domain.table.game import Game
from domain.table.message import Event, events_in
from domain.table.refusals import ErrorCode
from service.games.table.bot import Bot
from service.games.table.captioner import Captioner
from service.games.table.demo import DemoBot
from service.games.table.prompter import Prompter
from service.games.table.script import Script, Teller
from service.games.table.specs import CommandSpec


@dataclass(frozen=True, eq=False)
class GamePlugin:
    """Everything that comes with one game."""

    game: Game[Any]
    specs: tuple[CommandSpec, ...]
    events: ModuleType
    refusals: type[ErrorCode]
    view: type
    captioner: type[Captioner]
    prompter: type[Prompter]
    teller: Callable[[Script], Teller]
    bot: type[Bot]
    demo_bot: type[DemoBot]

    @cached_property
    def event_types(self) -> Mapping[str, type[Event]]:
        """The table's and the game's own, by name."""
        return {kind.name_in_log: kind for module in (table_events, self.events) for kind in events_in(module)}
