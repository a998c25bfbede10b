"""Where the log meets the rules: events into records, and records into a folded history."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from typing import Self

import orjson

from domain.table.events import SessionFinished
from domain.table.frozen import replace
from domain.table.message import Event
from domain.table.state import Table, evolve
from domain.table.viewer import Viewer
from domain.table.words import Reader, Words
from service.games.codec import from_parts, to_parts
from service.games.shelf import BOXES
from service.log.chain import Json, Record, canonical, linked, now, salted
from service.log.upgrades import upgraded


@dataclass(frozen=True)
class History:
    id: str
    table: Table
    words: Words
    hash: str  # of the last event, or the id before the first
    size: int = 0
    finished_at: str | None = None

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

    def after(self, records: Sequence[Record], events: Iterable[Event] | None = None) -> Self:
        """Only for records that are stored: the words grow in place, shared with this history."""
        table, finished_at, note = self.table, self.finished_at, self.words.note
        for event in events or decoded(table.game.id, records):
            table = evolve(table, event)
            note(table.seq, event)
        if table.status == "finished" and not finished_at:
            finished_at = next(each.at for each in reversed(records) if each.type == SessionFinished.name_in_log)
        size = self.size + size_of(records)
        return replace(self, table=table, hash=records[-1].hash, size=size, finished_at=finished_at)


def blank(session_id: str, game: str) -> History:
    return History(session_id, Table(BOXES[game].game), Words(), session_id)


def folded(session_id: str, records: Sequence[Record]) -> History:
    return blank(session_id, orjson.loads(records[0].data)["game"]).after(records)


def decoded(game: str, records: Iterable[Record]) -> list[Event]:
    kinds = BOXES[game].event_types
    return [from_parts(kind := kinds[record.type], record.seat, merged(kind, record)) for record in records]


def merged(kind: type[Event], record: Record) -> Json:
    """The fields of all the parts that it still holds, as the current version of its type has them."""
    values: Json = orjson.loads(record.data)
    for part in (record.words, record.secret):
        if part:
            values |= orjson.loads(part)
            values.pop("salt", None)
    return values if record.v == kind.version else upgraded(record.type, record.v, kind.version, values)


def size_of(records: Iterable[Record]) -> int:
    return len("".join([f"{each.data}{each.words or ''}{each.secret or ''}" for each in records]).encode())
