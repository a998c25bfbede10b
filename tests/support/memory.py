"""A session held in memory: the rules and their wording, with no database."""

from datetime import UTC, datetime, timedelta

from domain.table.commands import Create, Join
from domain.table.decide import decide
from domain.table.state import Table, evolve
from domain.table.viewer import seated
from domain.table.words import Reader, Words
from service.games.registry import COMMANDS, GAMES, state_of
from service.games.table.moments import Chronicle, moments
from service.sessions.chance import Dice

ID = "memory-session-0001"
NAMES = ["あおい", "べに", "ちぐさ", "だいち", "えま", "ふみ"]


class MemorySession:
    def __init__(self, game, players=3, chance=None, names=NAMES, **options):
        self.table, self.words, self.events = Table(GAMES[game].game), Words(), []
        self.chance = chance or Dice(0)
        self.run(None, Create(game, names[0], **options))
        for name in names[1:players]:
            self.run(None, Join(name))

    def run(self, seat, command):
        events = decide(self.table, self.words, seat, command, self.chance)
        for event in events:
            self.table = evolve(self.table, event)
            self.words.note(self.table.seq, event)
        self.events += events
        return events

    def send(self, seat, command, body=None):
        return self.run(seat, COMMANDS[command].load(body or {}))

    def state(self, viewer):
        """`viewer` is a seat number or a Viewer."""
        return state_of(ID, self.table, self._reader(viewer))

    def chronicle(self, viewer):
        first = datetime(2026, 12, 24, 12, tzinfo=UTC)
        times = (f"{first + timedelta(seconds=20 * n):%Y-%m-%dT%H:%M:%S}.000Z" for n in range(len(self.events)))
        told = moments(ID, Table(self.table.game), times, self.events, self._reader(viewer))
        return Chronicle(told, self.table.language, "0" * 64)

    def _reader(self, viewer):
        return Reader(self.words, seated(viewer) if isinstance(viewer, int) else viewer)
