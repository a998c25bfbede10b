from collections.abc import Mapping
from dataclasses import dataclass

from sqlalchemy import Connection

from domain.table import events as e
from domain.table.refusals import Refusal
from service.history.fold import History, read_history
from service.log import store
from service.log.chain import Record, sha256
from service.problems import ServiceError
from service.sessions.credentials import SESSION_ID, seats_by_token

# After one of these a session is read again whole: a token has changed, or text must leave memory.
UNSETTLING = frozenset(kind.name_in_log for kind in (e.PlayerJoined, e.PlayerRemoved, e.SeatReissued, e.WordsRetracted))


@dataclass(frozen=True, kw_only=True)
class Session(History):
    """No token changes without an event, so a session whose head is the log's knows the current ones."""

    tokens: Mapping[str, int]
    latest: tuple[Record, ...] = ()  # the last few records, so that streams need not read them back

    def remembers(self, seq: int) -> bool:
        return bool(self.latest) and self.latest[0].seq <= seq

    def seat_of(self, token: str | None) -> int:
        if token is None:
            raise Refusal(
                ServiceError.session_not_found if self.table.visibility == "private" else ServiceError.token_required
            )
        seat = self.tokens.get(sha256(token))
        if seat is None or seat not in self.table.seats:
            raise Refusal(ServiceError.bad_token)
        return seat


def missing(connection: Connection, session_id: str) -> Refusal:
    return Refusal(
        ServiceError.session_erased if store.is_erased(connection, session_id) else ServiceError.session_not_found
    )


def load(connection: Connection, session_id: str) -> Session:
    if not SESSION_ID.fullmatch(session_id):
        raise Refusal(ServiceError.session_not_found)
    if (history := read_history(connection, session_id)) is None:
        raise missing(connection, session_id)
    # Tokens are read second. Newer than the events does no harm; older would keep a replaced one working.
    return Session(**vars(history), tokens=seats_by_token(connection, session_id))
