"""What every rules test is written with: a stacked Chance, and events in the shape that the log keeps."""

import random
from dataclasses import asdict, is_dataclass
from typing import NamedTuple

import pytest

from domain.bell.game import BELL
from domain.finale.game import FINALE
from domain.table import commands
from domain.table.door import admit
from domain.table.forms import filled_in
from domain.table.message import layout
from domain.table.refusals import Refusal
from domain.table.state import Table, evolve
from domain.table.view import view
from domain.table.viewer import SPECTATOR
from tests.support.refereed import Refereed

GAMES = {game.id: game for game in (FINALE, BELL)}
_MOVES = [move.command for game in GAMES.values() for move in game.moves]
COMMANDS = {kind.name_in_log: kind for kind in (*commands.ALL, *_MOVES)}


class Seeded(random.Random):
    def shuffled(self, items):
        return tuple(self.sample(items, len(items)))

    def pick(self, items):
        return self.choice(items)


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
    return [Logged(event.name_in_log, event.seat, *_parts(event)) for event in events]


def _parts(event):
    kept = layout(type(event))
    data, words, secret = ({n: _plain(getattr(event, n)) for n in of} for of in (kept.data, kept.words, kept.secret))
    return data, words or None, secret or None


def _plain(value):
    if isinstance(value, tuple):
        return [_plain(member) for member in value]
    return asdict(value) if is_dataclass(value) else value


def state_of(table, reader):
    board = None if table.board is None else table.game.view(table.board, reader)
    return {**view(table, reader), table.game.board_name: board}


def types(events):
    return [event.type for event in events]


def phase_started(phase):
    return Logged("phase_started", None, {"phase": phase})


class Play(Refereed):
    def __init__(self, game, players=3, chance=None, **options):
        super().__init__(GAMES[game], players, chance or Stacked(), **options)

    def send(self, seat, command, body):
        """As the seat's token would, through the door. A bot, or verification, calls `run`."""
        command = filled_in(COMMANDS[command], body)
        admit(self.table, self.words, seat, command)
        return self.run(seat, command)

    def state(self, viewer):
        return state_of(self.table, self.reader(viewer))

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

    def table_actions(self, seat):
        """The targets of each, by name."""
        return {each["command"]: each["choices"].get("target") for each in self.state(seat)["table_actions"]}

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
            states.append(state_of(table, reader))
        return states

    def shown(self, viewer):
        """Every event, as captions and narratives get it."""
        return logged(self.reader(viewer).shown(seq, event) for seq, event in enumerate(self.events, 1))

    def reads(self, viewer, text):
        """Whether the text is in any event or any state that the viewer can get."""
        return text in repr((self.shown(viewer), self.history(viewer)))
