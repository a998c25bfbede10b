"""Finished stories put straight into a database, and their catalogue read with no server between."""

from contextlib import closing
from functools import cache

from service.bootstrap import bootstrap
from service.games.registry import spec_of
from service.history.fold import blank
from service.log import store
from service.log.tables import followers
from service.operating.demo import Bots
from service.projections.catalogue import index, listing
from service.projections.tokens import set_token
from service.sessions.credentials import new_id, new_token
from service.sessions.loading import load
from service.sessions.principals import SeatHolder
from service.workers.indexer import Indexer
from service.workers.runner import Runner
from tests.support.client import Table
from tests.support.memory import MemorySession
from tests.support.server import eventually


def finish(session, seed=0):
    bots = Bots(session.table.game.id, len(session.table.seats), seed, session.table.language)
    while move := bots.next_move(session.state):
        session.send(*move)
    return session


@cache
def _played(game, **options):
    return finish(MemorySession(game, **options))


class Story:
    """A bot game, or the session given, under a new id. Its commands are the host's."""

    def __init__(self, services, game="finale", played=None, **options):
        played = played or _played(game, **{"visibility": "public", **options})
        self.services, self.id, self.token = services, new_id(), new_token()
        with services.database.writing() as connection:
            store.open_log(connection, self.id)
            store.append(connection, self.id, self.id, blank(self.id, played.table.game.id).recorded(played.events))
            set_token(connection, self.id, 0, self.token)
            index.refresh(connection, load(connection, self.id))

    def do(self, command, **body):
        """Gives the seq of its first event."""
        return self.services.sessions.run(self.id, SeatHolder(self.token), spec_of(command).load(body)).records[0].seq

    @property
    def head(self):
        return self.services.repository.get(self.id).head

    @property
    def listed(self):
        (entry,) = (each for each in page(self.services, limit=100).stories if each["id"] == self.id)
        return entry


def shelved(server, game="finale"):
    """A finished public game, without the seconds that it takes to play one. Only the host has a token."""
    with closing(bootstrap(server.database)) as services:
        story = Story(services, game)
    return Table.existing(server.http, story.id, [story.token])


def page(services, q="", before=listing.NEWEST, limit=20, **shelf):
    return services.catalogue.page(listing.Shelf(**shelf), q, before, limit)


def found(services, q="", **options):
    return [story["id"] for story in page(services, q, **options).stories]


def run_indexer(services):
    """Until it has nothing left to do."""

    def is_done():
        with services.database.connect() as connection:
            return not connection.execute(followers.select()).all()

    with closing(Runner(services.database, [Indexer(services.repository, quiet=0)])) as runner:
        runner.start()
        eventually(is_done, 60)
