"""A session, event by event, as one viewer may know it. Captions and narratives are told from this alone."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from functools import cached_property, reduce
from typing import Any

from domain.table.events import Language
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
        self.reader, self._event, self._table = reader, event, table

    @property
    def table(self) -> Table:
        """Just after the event."""
        return self._table

    @cached_property
    def event(self) -> Event:
        """With its text as it now stands, and with None or () for whatever is withheld."""
        return self.reader.shown(self.seq, self._event)

    @cached_property
    def state(self) -> dict[str, Any]:
        """Just after the event."""
        table = self.table
        board = None if table.board is None else table.game.view(table.board, self.reader)
        return {**view(table, self.reader), table.game.board_name: board}

    @property
    def knows_secret(self) -> bool:
        return self.reader.may_see(self.seq, "secret", self._event.seat)

    def player(self, seat: int) -> str | None:
        """The player's name at the time, a removed one's too."""
        return self.reader.text(self._table.names[seat], "name")

    def text(self, seq: int | None, field: str = "text") -> str | None:
        """A field of an earlier event's words."""
        return self.reader.text(seq, field)


class _Recalled(Moment):
    """Keeps no board, and folds one again if asked: every board of a long game at once would not fit in memory."""

    def __init__(self, session_id: str, at: str, events: Sequence[Event], table: Table, reader: Reader) -> None:
        bare = Table(table.game, seq=table.seq, names=table.names)
        super().__init__(session_id, at, events[table.seq - 1], bare, reader)
        self._events = events

    @cached_property
    def table(self) -> Table:
        return reduce(evolve, self._events[: self.seq], Table(self._table.game))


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

    def without_secrets(self) -> "Chronicle":
        """What the whole table saw, which takes in its chatter for a viewer who heard that."""
        first = self.moments[0]
        reader = Reader(first.reader.words, Viewer("spectator", hears_chatter=first.viewer.hears_chatter))
        events = [moment._event for moment in self.moments]
        told: list[Moment] = [_Recalled(m.session_id, m.at, events, m._table, reader) for m in self.moments]
        return Chronicle(told, self.language, self.hash)
