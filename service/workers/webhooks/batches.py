"""The stretch of a log that one delivery tells, as a spectator sees it now."""

from dataclasses import dataclass
from itertools import groupby
from typing import NamedTuple

from domain.table.state import Table
from service.games.kit.moments import FoldedMoment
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
    moments: list[FoldedMoment]
    latest: Table  # at the log's head, which may be further on

    @property
    def end(self) -> Head:
        return self.records[-1].head


def following(viewing: Viewing, hook: Hook, checkpoint: int) -> Batch:
    """Once a batch has been tried, it keeps its end, so that a retry is the same message."""
    if hook.batch_end > checkpoint:
        records = viewing.records(checkpoint, hook.batch_end - checkpoint)
    else:
        records = _whole_commands(viewing.records(checkpoint, _MOST_EVENTS), viewing)
    before = viewing.table_at(checkpoint)
    return Batch(before, records, list(viewing.moments(records, before=before)), viewing.session.table)


def _whole_commands(records: list[Record], viewing: Viewing) -> list[Record]:
    """Halfway through a command it is nobody's move, so a batch does not end there."""
    words, last = viewing.session.words, records[-1].seq
    first, *others = (list(same) for _, same in groupby(records, lambda record: words.command_of(record.seq)))
    for following in others if last == viewing.head or words.begins_command(last + 1) else others[:-1]:
        if size_of(first + following) > _MOST_BYTES:
            break
        first += following
    return first
