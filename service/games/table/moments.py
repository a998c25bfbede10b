"""A session, event by event, as one viewer may know it. Captions and narratives are told from this alone."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from functools import cached_property, reduce
from typing import Any

from domain.table.events import Language
from domain.table.frozen import replace
from domain.table.message import Event
from domain.table.state import Table, evolve
from domain.table.view import view
from domain.table.viewer import Viewer
from domain.table.words import Reader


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
        return self._state_of(self._table)

    @property
    def knows_secret(self) -> bool:
        return self._reader.may_see(self.seq, "secret", self._event.seat)

    def player(self, seat: int) -> str | None:
        """The player's name at the time, a removed one's too."""
        return self._reader.text(self._table.names[seat], "name")

    def text(self, seq: int | None, field: str = "text") -> str | None:
        """A field of an earlier event's words."""
        return self._reader.text(seq, field)

    def _state_of(self, table: Table) -> dict[str, Any]:
        board = None if table.board is None else table.game.view(table.board, self._reader)
        return {**view(table, self._reader), table.game.board_name: board}


class _Recalled(Moment):
    """Keeps no board, and folds one again if asked: every board of a long game at once would not fit in memory."""

    def __init__(self, session_id: str, at: str, events: Sequence[Event], table: Table, reader: Reader) -> None:
        super().__init__(session_id, at, events[table.seq - 1], replace(table, board=None), reader)
        self._events = events

    @cached_property
    def state(self) -> dict[str, Any]:
        table = reduce(evolve, self._events[: self.seq], Table(self._table.game))
        return self._state_of(table)


def moments(
    session_id: str, table: Table, times: Iterable[str], events: Sequence[Event], reader: Reader
) -> list[Moment]:
    """A whole log's. `table` is the one before the first event."""
    recalled: list[Moment] = []
    for at, event in zip(times, events, strict=True):
        table = evolve(table, event)
        recalled.append(_Recalled(session_id, at, events, table, reader))
    return recalled


@dataclass(frozen=True)
class Chronicle:
    """A whole session for one viewer."""

    moments: list[Moment]
    language: Language
    hash: str  # of the last event
