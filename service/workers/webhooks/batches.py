"""The stretch of a log that one delivery tells, as a spectator sees it now."""

from dataclasses import dataclass
from itertools import groupby
from typing import NamedTuple

from domain.table.state import Table, evolve
from service.games.kit.moments import Moment
from service.history.fold import decoded
from service.log.bulk_read import size_of
from service.log.chain import Head, Record
from service.log.hooks import Bookmark, Hook
from service.reading.viewing import Viewing

_MOST_EVENTS, _MOST_BYTES = 50, 32_000


class Delivery(NamedTuple):
    body: bytes
    rest: Bookmark | None = None  # where the batch goes on, unless this message ends it


@dataclass(frozen=True)
class Batch:
    before: Table
    records: list[Record]
    moments: list[Moment]
    latest: Table  # at the log's head, which may be further on

    @property
    def end(self) -> Head:
        return self.records[-1].head


def following(viewing: Viewing, hook: Hook, checkpoint: int) -> Batch:
    """Once a batch has been tried, it keeps its end, so that a retry is the same message."""
    if hook.batch_end > checkpoint:
        records = viewing.records(checkpoint, hook.batch_end - checkpoint)
    else:
        records = _whole_commands(viewing.records(checkpoint, _MOST_EVENTS), viewing.head)
    before = table = viewing.table_at(checkpoint)
    moments = []
    for record, event in zip(records, decoded(table.game, records), strict=True):
        table = evolve(table, event)
        moments.append(Moment(hook.session_id, record.at, event, table, viewing.reader))
    return Batch(before, records, moments, viewing.session.table)


def _whole_commands(records: list[Record], head: int) -> list[Record]:
    """Halfway through a command it is nobody's move, so a batch does not end there. Its events share one time."""
    first, *others = (list(same_time) for _, same_time in groupby(records, lambda record: record.at))
    for following in others if records[-1].seq == head else others[:-1]:
        if size_of(first + following) > _MOST_BYTES:
            break
        first += following
    return first
