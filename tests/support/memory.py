"""A session held in memory: the rules and their wording, with no database."""

from datetime import UTC, datetime, timedelta
from hashlib import sha256
from io import BytesIO

from PIL import Image

from domain.table.commands import SetPicture
from domain.table.state import Table
from service.games.kit.moments import Chronicle
from service.games.registry import COMMANDS, GAMES, state_of
from service.sessions.chance import Dice
from tests.support.refereed import NAMES, Refereed

ID = "memory-session-0001"


class MemorySession(Refereed):
    def __init__(self, game, players=3, chance=None, names=NAMES, **options):
        super().__init__(GAMES[game].game, players, chance or Dice(0), names, **options)
        self.pictures = {}

    def send(self, seat, command, body=None):
        return self.run(seat, COMMANDS[command].load(body or {}))

    def set_picture(self, role, file, seat=0, **fields):
        """Gives its seq. The file is stored as it is."""
        width, height = Image.open(BytesIO(file)).size
        self.run(seat, SetPicture(role=role, width=width, height=height, picture=sha256(file).hexdigest(), **fields))
        self.pictures[self.table.seq] = file
        return self.table.seq

    def state(self, viewer):
        """`viewer` is a seat number or a Viewer."""
        return state_of(ID, self.table, self.reader(viewer))

    def chronicle(self, viewer):
        first = datetime(2026, 12, 24, 12, tzinfo=UTC)
        times = (f"{first + timedelta(seconds=20 * n):%Y-%m-%dT%H:%M:%S}.000Z" for n in range(len(self.events)))
        start = Table(self.table.game)
        return Chronicle(
            ID, "0" * 64, list(self.events), list(times), self.reader(viewer), lambda seq: start, self.pictures.get
        )
