from collections.abc import Mapping
from dataclasses import dataclass
from functools import cached_property
from types import ModuleType
from typing import Any

from domain.table import events as table_events
from domain.table.game import Game
from domain.table.message import Event
from domain.table.refusals import Rule
from service.games.rows import Row


@dataclass(frozen=True, eq=False)
class Box:
    """Everything that comes with one game."""

    game: Game[Any]
    rows: tuple[Row, ...]
    events: ModuleType
    refusals: type[Rule]
    view: type

    @cached_property
    def event_types(self) -> Mapping[str, type[Event]]:
        """The table's and the game's own, by name."""
        return {
            kind.name_in_log: kind
            for module in (table_events, self.events)
            for kind in vars(module).values()
            if isinstance(kind, type) and issubclass(kind, Event) and kind.__module__ == module.__name__
        }
