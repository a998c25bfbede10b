"""Games that bots have played in memory."""

from functools import cache

from domain.table.viewer import SPECTATOR
from service.narrative.export import Options
from service.operating.demo import Bots
from service.reading.stories import narrate
from service.sessions.chance import Dice
from tests.support.memory import MemorySession


def play(game, players=4, seed=0, lang="ja", until=lambda session: False, write=lambda command, body: body):
    bots = Bots(game, players, seed, lang)
    session = MemorySession(game, players, Dice(seed), bots.names, title=bots.title, language=lang)
    while not until(session) and (move := bots.next_move(session.state)):
        seat, command, body = move
        session.send(seat, command, write(command, body))
    return session


finished = cache(play)  # shared, so never played on


def export(session, format="md", viewer=SPECTATOR, **options):
    body = narrate(session.chronicle(viewer), format, Options(**options)).body
    return body if format == "epub" else body.decode()
