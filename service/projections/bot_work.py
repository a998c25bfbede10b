"""Has the bots' worker follow a session from the moment that a bot has a seat in it."""

from sqlalchemy import Connection

from domain.table.events import BotAdded, SeatHandedToBot
from service.log import followers
from service.projections.projection import Change, Projection, any_of

BOTS = "bots"


def _apply(connection: Connection, change: Change) -> None:
    followers.add(connection, change.after.id, BOTS, BOTS, change.before.table.seq, change.after.table.seq)


BOT_WORK = Projection(any_of(BotAdded, SeatHandedToBot), _apply)
