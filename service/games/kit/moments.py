"""A session, event by event, as one viewer may know it. Captions and narratives are told from this alone."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass
from functools import reduce

from domain.table.message import Event
from domain.table.reader import Reader
from domain.table.state import Table, evolve


@dataclass
class Moment:
    seq: int
    event: Event  # with its text as it now stands, and with None or () for whatever is withheld
    reader: Reader

    @property
    def knows_secret(self) -> bool:
        return self.reader.may_see(self.seq, "secret", self.event.seat)

    def text(self, seq: int | None, field: str = "text") -> str | None:
        """A field of an earlier event's words."""
        return self.reader.text(seq, field)


@dataclass
class FoldedMoment(Moment):
    table: Table  # just after the event


def fold(table: Table, events: Iterable[Event], reader: Reader) -> Iterator[FoldedMoment]:
    """`table` is the one before the first of these events."""
    for event in events:
        table = evolve(table, event)
        yield FoldedMoment(table.seq, reader.shown(table.seq, event), reader, table)


@dataclass(frozen=True)
class Chronicle:
    """A whole log, for one viewer. It keeps few tables, since every board of a long game would not fit in memory."""

    id: str
    hash: str  # of the last event
    events: Sequence[Event]
    times: Sequence[str]
    reader: Reader
    checkpoint: Callable[[int], Table]  # the latest table at hand that is not past that seq
    read_picture: Callable[[int], bytes | None] = lambda seq: None

    def moments(self) -> list[Moment]:
        return [Moment(seq, self.reader.shown(seq, event), self.reader) for seq, event in enumerate(self.events, 1)]

    def table_at(self, seq: int) -> Table:
        start = self.checkpoint(seq)
        return reduce(evolve, self.events[start.seq : seq], start)
