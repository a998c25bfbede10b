"""Where the log meets the rules: events into records, and records into a folded history."""

from collections.abc import Iterable
from dataclasses import dataclass
from functools import reduce
from typing import Self

from sqlalchemy import Connection

from domain.table.frozen import replace
from domain.table.message import Event
from domain.table.state import Table, evolve
from domain.table.viewer import Viewer
from domain.table.words import Reader, Words
from service.games.registry import GAMES
from service.history.codec import from_parts, to_parts
from service.history.upgrades import upgraded
from service.log.bulk_read import Entry, bulk_read, entry_of, size_of
from service.log.chain import Json, Record, canonical, linked, now, salted
from service.log.store import LAST_SEQ


@dataclass(frozen=True)
class History:
    id: str
    table: Table
    words: Words
    hash: str  # of the last event, or the id before the first
    size: int = 0

    def reader(self, viewer: Viewer) -> Reader:
        return Reader(self.words, viewer)

    def recorded(self, events: Iterable[Event]) -> list[Record]:
        """These events as the next records of the log."""
        records: list[Record] = []
        previous, at = self.hash, now()
        for seq, event in enumerate(events, self.table.seq + 1):
            data, words, secret = to_parts(event)
            parts = canonical(data).decode(), salted(words), salted(secret)
            bare = Record(seq, event.name_in_log, event.version, at, event.seat, *parts, None, None, "")
            records.append(linked(previous, bare))
            previous = records[-1].hash
        return records

    def after(self, records: list[Record], events: list[Event] | None = None) -> Self:
        """Only for records that are stored: new words are shared with this history."""
        events = events or decoded(self.table.game.id, records)
        table, words = reduce(evolve, events, self.table), self.words.after(self.table.seq + 1, events)
        return replace(self, table=table, words=words, hash=records[-1].hash, size=self.size + size_of(records))


def blank(session_id: str, game: str) -> History:
    return History(session_id, Table(GAMES[game].game), Words(), session_id)


def read_history(connection: Connection, session_id: str, last: int = LAST_SEQ) -> History | None:
    if (bulk := bulk_read(connection, session_id, last)) is None:
        return None
    game, words = bulk.entries[0][4]["game"], Words()
    table = _fold(Table(GAMES[game].game), words, _events(game, bulk.entries))
    return History(session_id, table, words, bulk.hash, bulk.size)


def decoded(game: str, records: Iterable[Record]) -> list[Event]:
    return _events(game, map(entry_of, records))


def merged(kind: type[Event], entry: Entry) -> Json:
    """The fields of all the parts that it still holds, as the current version of its type has them. Uses it up."""
    _, name, version, _, values, words, secret = entry
    if words:
        values |= words
    if secret:
        values |= secret
    values.pop("salt", None)
    return values if version == kind.version else upgraded(name, version, kind.version, values)


def _events(game: str, entries: Iterable[Entry]) -> list[Event]:
    kinds = GAMES[game].event_types
    return [from_parts(kind := kinds[entry[1]], entry[3], merged(kind, entry)) for entry in entries]


def _fold(table: Table, words: Words, events: list[Event]) -> Table:
    for event in events:
        table = evolve(table, event)
        words.note(table.seq, event)
    return table
