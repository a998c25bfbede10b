"""Events into records, and records into a folded history."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from functools import reduce
from typing import Any, NamedTuple, Self

from sqlalchemy import Connection

from domain.table.frozen import replace
from domain.table.game import Game
from domain.table.message import Event
from domain.table.state import Table, evolve
from domain.table.viewer import Viewer
from domain.table.words import Reader, Words
from service.games.plugin import GamePlugin
from service.games.registry import plugin_of
from service.history.codec import from_parts, to_parts
from service.log.bulk_read import ParsedRecord, Stretch, bulk_read, parsed, size_of
from service.log.chain import Head, Json, Record, canonical, linked, now, salted
from service.log.store import LAST_SEQ

_EVENTS_AT_ONCE = 1000  # so that reading a long log neither doubles it in memory nor keeps other threads waiting
EVENT_BYTES = 300  # what a folded event costs beyond its text


class TableAt(NamedTuple):
    table: Table
    hash: str  # of its last event


@dataclass(frozen=True)
class History:
    id: str
    table: Table
    words: Words
    hash: str  # of the last event, or the id before the first
    at: str = ""  # of the last event
    size: int = 0

    @property
    def head(self) -> Head:
        return Head(self.table.seq, self.hash)

    @property
    def weight(self) -> int:
        """About how many bytes it takes to hold."""
        return self.size + EVENT_BYTES * self.table.seq

    def reader(self, viewer: Viewer) -> Reader:
        return Reader(self.words, viewer)

    def recorded(self, events: Iterable[Event]) -> list[Record]:
        """These events as the next records of the log. A clock that was set back does not date them earlier."""
        records: list[Record] = []
        previous, at = self.hash, max(now(), self.at)
        for seq, event in enumerate(events, self.table.seq + 1):
            data, words, secret = to_parts(event)
            parts = canonical(data).decode(), salted(words), salted(secret)
            bare = Record(seq, event.name_in_log, event.version, at, event.seat, *parts, None, None, "")
            records.append(linked(previous, bare))
            previous = records[-1].hash
        return records

    def after(self, records: list[Record], events: Sequence[Event], *, stored: bool = True) -> Self:
        """New words are shared with this history, unless their records may yet be rolled back."""
        words = (self.words if stored else self.words.copy()).after(self.table.seq + 1, events)
        table, last = reduce(evolve, events, self.table), records[-1]
        return replace(self, table=table, words=words, hash=last.hash, at=last.at, size=self.size + size_of(records))


def blank(session_id: str, game: str, rules: int | None = None) -> History:
    return History(session_id, Table(plugin_of(game, rules).game), Words(), session_id)


def read_history(connection: Connection, session_id: str) -> History | None:
    history = None
    for stretch in _stretches(connection, session_id, 0, LAST_SEQ):
        if history is None:
            created = stretch.records[0].data
            history = blank(session_id, created["game"], created["rules"])
        table, words = history.table, history.words
        for event in _events(table.game, stretch.records):
            table = evolve(table, event)
            words.note(table.seq, event)
        history = History(session_id, table, words, stretch.hash, stretch.at, history.size + stretch.size)
    return history


def read_on(connection: Connection, session_id: str, start: TableAt, last: int) -> TableAt:
    """The table once the events after `start` are folded in, up to that seq."""
    table, last_hash = start
    for stretch in _stretches(connection, session_id, table.seq, last):
        table, last_hash = reduce(evolve, _events(table.game, stretch.records), table), stretch.hash
    return TableAt(table, last_hash)


def _stretches(connection: Connection, session_id: str, after: int, last: int) -> Iterator[Stretch]:
    for first in range(after + 1, last + 1, _EVENTS_AT_ONCE):
        if stretch := bulk_read(connection, session_id, first, min(last, first + _EVENTS_AT_ONCE - 1)):
            yield stretch
        if not stretch or len(stretch.records) < _EVENTS_AT_ONCE:
            return


def decoded(game: Game[Any], records: Iterable[Record]) -> list[Event]:
    return _events(game, map(parsed, records))


def merged(plugin: GamePlugin, record: ParsedRecord) -> Json:
    """The fields of all the parts that it still holds, as the current version of its type has them. Uses it up."""
    _, name, version, _, values, words, secret = record
    if words:
        values |= words
    if secret:
        values |= secret
    values.pop("salt", None)
    return values if version == plugin.event_types[name].version else plugin.upgraded(name, version, values)


def _events(game: Game[Any], records: Iterable[ParsedRecord]) -> list[Event]:
    plugin = plugin_of(game.id, game.rules)
    return [from_parts(plugin.event_types[record.type], record.seat, merged(plugin, record)) for record in records]
