"""Reading back the prose that a long history has set aside."""

from collections.abc import Callable, Sequence

from domain.table.message import Event

_STRETCH = 16  # events that are read together, since most readers go on to the next


class Recall:
    """It reads no event twice until it is told to forget, so all viewers share one copy of a text."""

    def __init__(self, read: Callable[[int, int], tuple[Sequence[Event], int]]) -> None:
        """`read` gives the stored events from one seq to another, and their size."""
        self._read = read
        self.forget()

    def __call__(self, seq: int) -> Event | None:
        recalled = self._recalled
        if found := recalled.get(seq) or self._at_hand.get(seq):
            return found
        first = seq - (seq - 1) % _STRETCH
        events, size = self._read(first, first + _STRETCH - 1)
        recalled.update(enumerate(events, first))
        self.size += size
        return recalled.get(seq)

    def note(self, first: int, events: Sequence[Event]) -> None:
        """Events that a reader has just read for itself. Only the last such page is kept."""
        self._at_hand = dict(enumerate(events, first))

    def forget(self) -> None:
        self._recalled: dict[int, Event] = {}
        self.size = 0  # of what it has read back
        self.note(1, ())
