from __future__ import annotations

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from functools import cached_property
from types import ModuleType
from typing import TYPE_CHECKING, Any

from domain.table import events as table_events
from domain.table.game import Game
from domain.table.message import Event, events_in
from domain.table.refusals import Rule
from service.games.bot import Bot
from service.games.phrases import Phrases
from service.games.rows import Row
from service.games.script import Script, Teller

if TYPE_CHECKING:  # moments are made from the shelf, which holds the boxes
    from service.games.moments import Moment

# Which variant of an event's caption to use, if any, and the blanks that its own fields do not fill.
Details = tuple[str, dict[str, str]]


@dataclass(frozen=True, eq=False)
class Box:
    """Everything that comes with one game."""

    game: Game[Any]
    rows: tuple[Row, ...]
    events: ModuleType
    refusals: type[Rule]
    view: type
    caption_details: Callable[[Moment, Phrases], Details]
    teller: Callable[[Script], Teller]
    bot: type[Bot]

    @cached_property
    def event_types(self) -> Mapping[str, type[Event]]:
        """The table's and the game's own, by name."""
        return {kind.name_in_log: kind for module in (table_events, self.events) for kind in events_in(module)}
