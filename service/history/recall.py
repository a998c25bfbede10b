"""Reading back the prose that a long history has set aside."""

from collections.abc import Callable, Sequence

from domain.table.message import Event

_STRETCH = 32  # events that are read together, since most readers go on to the next


class Recall:
    """It remembers the last stretch, and each event that it had to read one for, until it is told to forget."""

    def __init__(self, read: Callable[[int, int], Sequence[Event]]) -> None:
        """`read` gives the stored events from one seq to another."""
        self._read = read
        self.forget()

    def __call__(self, seq: int) -> Event | None:
        if found := self._stretch.get(seq) or self._missed.get(seq):
            return found
        first = seq - (seq - 1) % _STRETCH
        if found := self.note(first, self._read(first, first + _STRETCH - 1)).get(seq):
            self._missed[seq] = found
        return found

    def note(self, first: int, events: Sequence[Event]) -> dict[int, Event]:
        """Takes events that a reader has at hand for the last stretch, so that they are not read twice."""
        self._stretch = stretch = dict(enumerate(events, first))
        return stretch

    def forget(self) -> None:
        self._missed: dict[int, Event] = {}
        self.note(1, ())
