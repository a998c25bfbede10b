"""Events into records, and records into a folded history."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from functools import reduce
from itertools import count
from typing import Any, Self

from sqlalchemy import Connection

from domain.table.frozen import replace
from domain.table.game import Game
from domain.table.message import Event
from domain.table.reader import Reader
from domain.table.state import Table, evolve
from domain.table.viewer import Viewer
from domain.table.words import Words
from service.games.registry import plugin_of
from service.history.codec import from_parts, to_parts
from service.history.recall import Recall
from service.log.bulk_read import ParsedRecord, bulk_read, parsed, size_of
from service.log.chain import Head, Json, Record, canonical, linked, now, salted

_EVENTS_AT_ONCE = 1000  # so that reading a long log neither doubles it in memory nor keeps other threads waiting
EVENT_BYTES = 300  # what a folded event costs beyond its text
_BARE_BYTES, _NAMING_BYTES = 180, 600  # what one costs with its prose set aside, and more if it holds a name
_PLAY_BYTES = 800  # what an event of the game's adds to the boards, and to the moves that can be taken back
CHECKPOINT_EVERY = 100  # events, so that any earlier table is a short fold away


@dataclass(frozen=True)
class History:
    id: str
    table: Table
    words: Words
    hash: str  # of the last event, or the id before the first
    at: str = ""  # of the last event
    size: int = 0
    checkpoints: tuple[Table, ...] = ()  # a table holds no text, so no retraction concerns these
    recall: Recall | None = None  # once any prose has been set aside
    size_set_aside: int = 0  # the size that it had when that was last done
    spared: int = 0  # of its weight
    plays: int = 0  # events that changed the board

    @property
    def head(self) -> Head:
        return Head(self.table.seq, self.hash)

    @property
    def weight(self) -> int:
        """About how many bytes it would take to hold whole."""
        return self.size + EVENT_BYTES * self.table.seq

    @property
    def footprint(self) -> int:
        return self.weight - self.spared + _PLAY_BYTES * self.plays

    def with_prose_set_aside(self, recall: Recall) -> Self:
        """All its events must be stored."""
        words = self.words.with_prose_set_aside(self.table.seq, recall)
        held = _BARE_BYTES * self.table.seq + _NAMING_BYTES * len(set(map(id, words.written.values())))
        return replace(self, words=words, recall=recall, size_set_aside=self.size, spared=self.weight - held)

    def checkpoint(self, seq: int) -> Table:
        """The latest table at hand that is not past that seq."""
        if seq == self.table.seq:
            return self.table
        return self.checkpoints[seq // CHECKPOINT_EVERY - 1] if seq >= CHECKPOINT_EVERY else Table(self.table.game)

    def reader(self, viewer: Viewer) -> Reader:
        return Reader(self.words, viewer)

    def recorded(self, events: Iterable[Event]) -> list[Record]:
        """These events as the next records of the log. A clock that was set back does not date them earlier."""
        records: list[Record] = []
        previous, at = self.hash, max(now(), self.at)
        for seq, event in enumerate(events, self.table.seq + 1):
            data, words, secret = to_parts(event)
            parts = canonical(data).decode(), salted(words), salted(secret)
            bare = Record(seq, event.name_in_log, event.written_version, at, event.seat, *parts, None, None, "")
            records.append(linked(previous, bare))
            previous = records[-1].hash
        return records

    def after(self, records: list[Record], events: Sequence[Event], *, stored: bool = True) -> Self:
        """New words are shared with this history, unless their records may yet be rolled back."""
        words, last = self.words.after(self.table.seq + 1, events, share=stored), records[-1]
        return replace(self._folded(events), words=words, hash=last.hash, at=last.at, size=self.size + size_of(records))

    def _folded(self, events: Iterable[Event]) -> Self:
        table, checkpoints, plays = self.table, self.checkpoints, self.plays
        for event in events:
            board, table = table.board, evolve(table, event)
            plays += table.board is not board
            if table.seq % CHECKPOINT_EVERY == 0:
                checkpoints += (replace(table, moves=table.moves.thinned()),)
        return replace(self, table=table, checkpoints=checkpoints, plays=plays)


Lighten = Callable[[History], History]


def blank(session_id: str, game: str, rules: int | None = None) -> History:
    return History(session_id, Table(plugin_of(game, rules).game), Words(), session_id)


def read_history(connection: Connection, session_id: str, lighten: Lighten | None = None) -> History | None:
    history = None
    for first in count(1, _EVENTS_AT_ONCE):
        if not (stretch := bulk_read(connection, session_id, first, first + _EVENTS_AT_ONCE - 1)):
            break
        if history is None:
            _, _, _, _, created, _, _ = stretch.records[0]
            history = blank(session_id, created["game"], created["rules"])
        events = _events(history.table.game, stretch.records)
        for seq, event in enumerate(events, first):
            history.words.note(seq, event)
        history = replace(history._folded(events), hash=stretch.hash, at=stretch.at, size=history.size + stretch.size)
        history = lighten(history) if lighten else history
        if len(events) < _EVENTS_AT_ONCE:
            break
    return history


def read_on(connection: Connection, session_id: str, table: Table, last: int) -> Table:
    """With the events that follow it folded in, up to that seq or the log's end."""
    events, _ = read_events(connection, session_id, table.game, table.seq + 1, last)
    return reduce(evolve, events, table)


def read_events(
    connection: Connection, session_id: str, game: Game[Any], first: int, last: int
) -> tuple[list[Event], int]:
    """With their size."""
    stretch = bulk_read(connection, session_id, first, last)
    return (_events(game, stretch.records), stretch.size) if stretch else ([], 0)


def decoded(game: Game[Any], records: Iterable[Record]) -> list[Event]:
    return _events(game, map(parsed, records))


def merged(data: Json, words: Json | None, secret: Json | None) -> Json:
    """The fields of all the parts that an event still holds. It uses `data` up."""
    if words:
        data |= words
    if secret:
        data |= secret
    data.pop("salt", None)
    return data


def _events(game: Game[Any], records: Iterable[ParsedRecord]) -> list[Event]:
    plugin, events = plugin_of(game.id, game.rules), []
    for _, name, version, seat, data, words, secret in records:
        kind, values = plugin.event_types[name], merged(data, words, secret)
        if version != kind.version:
            values = plugin.upgraded(name, version, values)
        events.append(from_parts(kind, seat, values))
    return events
