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
from service.games.table.moments import Moment
from service.games.table.phrases import Phrases
from service.games.table.script import Script, Teller
from service.games.table.specs import CommandSpec

# Which variant of an event's caption to use, if any, and the blanks that its own fields do not fill.
Details = tuple[str, dict[str, str]]


@dataclass(frozen=True, eq=False)
class GamePlugin:
    """Everything that comes with one game."""

    game: Game[Any]
    specs: tuple[CommandSpec, ...]
    events: ModuleType
    refusals: type[ErrorCode]
    view: type
    caption_details: Callable[[Moment, Phrases], Details]
    teller: Callable[[Script], Teller]
    bot: type[Bot]

    @cached_property
    def event_types(self) -> Mapping[str, type[Event]]:
        """The table's and the game's own, by name."""
        return {kind.name_in_log: kind for module in (table_events, self.events) for kind in events_in(module)}
