"""What every rules test is written with: a stacked Chance, and events in the shape that the log keeps."""

from typing import NamedTuple

import pytest

from domain.table.refusals import Refusal
from domain.table.state import Table, evolve
from domain.table.viewer import SPECTATOR, seated
from domain.table.words import Reader
from service.games.registry import state_of
from service.history.codec import to_parts
from tests.support.memory import ID, MemorySession


class Stacked:
    """Puts `top` first in the next shuffle and otherwise keeps the order. Picks the item at `index`."""

    def __init__(self):
        self.top, self.index = (), 0

    def shuffled(self, items):
        top, self.top = self.top, ()
        assert set(top) <= set(items)
        return (*top, *(item for item in items if item not in top))

    def pick(self, items):
        return items[self.index]


class Logged(NamedTuple):
    type: str
    seat: int | None = None
    data: dict = {}  # noqa: RUF012
    words: dict | None = None
    secret: dict | None = None


def logged(events):
    return [Logged(event.name_in_log, event.seat, *to_parts(event)) for event in events]


def types(events):
    return [event.type for event in events]


def phase_started(phase):
    return Logged("phase_started", None, {"phase": phase})


class Play(MemorySession):
    def __init__(self, game, players=3, chance=None, **options):
        super().__init__(game, players, chance or Stacked(), **options)

    def do(self, seat, command, **body):
        return logged(self.send(seat, command, body))

    def make(self, seat, command, **body):
        """The id of what the command makes."""
        made = self.table.seq + 1
        self.send(seat, command, body)
        return made

    def refusal(self, seat, command, **body):
        """The code that a command, by name or as an object, is refused with."""
        with pytest.raises(Refusal) as caught:
            self.send(seat, command, body) if isinstance(command, str) else self.run(seat, command)
        return caught.value.code.name

    def board(self, viewer=SPECTATOR):
        return self.state(viewer)[self.table.game.board_name]

    def actions(self, seat):
        return {action["command"]: action for action in self.state(seat)["actions"]}

    @property
    def now(self):
        state = self.state(SPECTATOR)
        return f"{state['phase']}/{state['step']}"

    @property
    def waiting(self):
        return self.state(SPECTATOR)["waiting_for"]

    def seq_of(self, kind, seat=None):
        """The first event of that type and seat."""
        return next(n for n, e in enumerate(self.events, 1) if (e.name_in_log, e.seat) == (kind, seat))

    def history(self, viewer):
        """The state at every seq, from 1."""
        reader, table, states = self.reader(viewer), Table(self.table.game), []
        for event in self.events:
            table = evolve(table, event)
            states.append(state_of(ID, table, reader))
        return states

    def shown(self, viewer):
        """Every event, as captions and narratives get it."""
        return logged(self.reader(viewer).shown(seq, event) for seq, event in enumerate(self.events, 1))

    def reads(self, viewer, text):
        """Whether the text is in any event or any state that the viewer can get."""
        return text in repr((self.shown(viewer), self.history(viewer)))

    def reader(self, viewer):
        return Reader(self.words, seated(viewer) if isinstance(viewer, int) else viewer)
