"""Each seat's token, stored as a hash."""

from sqlalchemy import Connection, bindparam, delete, insert, select

from domain.table.events import PlayerJoined, PlayerRemoved, SeatReissued
from service.log.chain import sha256
from service.log.tables import tokens
from service.projections.projection import Change, Projection, any_of

_TOKENS = select(tokens.c.hash, tokens.c.seat).where(tokens.c.session_id == bindparam("id"))


def seats_by_token(connection: Connection, session_id: str) -> dict[str, int]:
    return {row.hash: row.seat for row in connection.execute(_TOKENS, {"id": session_id}).all()}


def set_token(connection: Connection, session_id: str, seat: int, token: str | None) -> None:
    connection.execute(delete(tokens).where(tokens.c.session_id == session_id, tokens.c.seat == seat))
    if token:
        connection.execute(insert(tokens), {"session_id": session_id, "seat": seat, "hash": sha256(token)})


def _apply(connection: Connection, change: Change) -> None:
    for event in change.events:
        match event:
            case PlayerJoined(seat=seat) | SeatReissued(target=seat):
                set_token(connection, change.before.id, seat, change.token)
            case PlayerRemoved(target=seat):
                set_token(connection, change.before.id, seat, None)


TOKENS = Projection(any_of(PlayerJoined, SeatReissued, PlayerRemoved), _apply)
