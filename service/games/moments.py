"""A session, event by event, as one viewer may know it. Captions and narratives are told from this alone."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from functools import cached_property
from typing import Any

from domain.table.events import Language
from domain.table.message import Event
from domain.table.state import Table, evolve
from domain.table.viewer import Viewer
from domain.table.words import Reader
from service.games.shelf import state_of


class Moment:
    def __init__(self, session_id: str, at: str, event: Event, table: Table, reader: Reader) -> None:
        self.session_id, self.seq, self.at = session_id, table.seq, at
        self.game: str = table.game.id
        self.viewer: Viewer = reader.viewer
        self._event, self._table, self._reader = event, table, reader

    @cached_property
    def event(self) -> Event:
        """With its text as it now stands, and with None or () for whatever is withheld."""
        return self._reader.shown(self.seq, self._event)

    @cached_property
    def state(self) -> dict[str, Any]:
        """Just after the event."""
        return state_of(self.session_id, self._table, self._reader)

    @property
    def knows_secret(self) -> bool:
        return self._reader.may_see(self.seq, "secret", self._event.seat)

    def player(self, seat: int) -> str | None:
        """The player's name at the time, a removed one's too."""
        return self._reader.text(self._table.names[seat], "name")

    def text(self, seq: int | None, field: str = "text") -> str | None:
        """A field of an earlier event's words."""
        return self._reader.text(seq, field)


def moments(session_id: str, table: Table, events: Iterable[tuple[str, Event]], reader: Reader) -> Iterator[Moment]:
    """`table` is the state before the first of `events`, each of which comes with its time."""
    for at, event in events:
        table = evolve(table, event)
        yield Moment(session_id, at, event, table, reader)


@dataclass(frozen=True)
class Chronicle:
    """A whole session for one viewer."""

    moments: list[Moment]
    language: Language
    hash: str  # of the last event
