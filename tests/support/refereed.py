"""A session refereed by the rules alone, with nothing of the service."""

from domain.table.commands import Create, Join
from domain.table.decide import decide
from domain.table.reader import Reader
from domain.table.state import Table, evolve
from domain.table.viewer import seated
from domain.table.words import Words

NAMES = ["あおい", "べに", "ちぐさ", "だいち", "えま", "ふみ"]


class Refereed:
    def __init__(self, game, players, chance, names=NAMES, **options):
        self.table, self.words, self.events, self.chance = Table(game), Words(), [], chance
        self.run(None, Create(game.id, names[0], **options))
        for name in names[1:players]:
            self.run(None, Join(name))

    def run(self, seat, command):
        events = decide(self.table, self.words, seat, command, self.chance)
        for event in events:
            self.table = evolve(self.table, event)
            self.words.note(self.table.seq, event)
        self.events += events
        return events

    def reader(self, viewer):
        """`viewer` is a seat number or a Viewer."""
        return Reader(self.words, seated(viewer) if isinstance(viewer, int) else viewer)
