"""From stored rows to a `Session`, whole or from where an earlier one left off."""

from collections.abc import Sequence
from typing import TypeVar

from sqlalchemy import Connection

from domain.table.frozen import replace
from domain.table.message import Event
from domain.table.refusals import Refusal
from service.history.fold import History, Lighten, decoded, read_events, read_history
from service.history.recall import Recall
from service.log import store
from service.log.chain import Record
from service.log.database import Database
from service.log.hiding import is_hidden
from service.log.origins import origin_of
from service.problems import ServiceError
from service.projections.erasures import ERASURES
from service.projections.tokens import TOKENS, seats_by_token
from service.sessions.credentials import SESSION_ID
from service.sessions.session import Session

H = TypeVar("H", bound=History)

MOST_HELD_BYTES = 2 * 2**20  # of a log's parts, after which its prose is set aside. An evening has a tenth of that
_LATEST = 12


def missing(connection: Connection, session_id: str) -> Refusal:
    is_erased = store.is_erased(connection, session_id)
    return Refusal(ServiceError.session_erased if is_erased else ServiceError.session_not_found)


def load(connection: Connection, session_id: str, lighten: Lighten | None = None) -> Session:
    if not SESSION_ID.fullmatch(session_id):
        raise Refusal(ServiceError.session_not_found)
    origin = origin_of(connection, session_id)
    if not (origin and origin.is_served and (history := read_history(connection, session_id, lighten))):
        raise missing(connection, session_id)
    # Tokens are read second. Newer than the events does no harm; older would keep a replaced one working.
    tokens, hidden = seats_by_token(connection, session_id), is_hidden(connection, session_id)
    return Session(**vars(history), tokens=tokens, source=origin.source, is_hidden=hidden)


def lightened(database: Database, history: H) -> H:
    """With little prose in memory, however long it is. All its events must be stored."""
    if history.size - history.size_set_aside < MOST_HELD_BYTES:
        return history
    session_id, game = history.id, history.table.game

    def read(first: int, last: int) -> tuple[list[Event], int]:
        with database.connect() as connection:
            return read_events(connection, session_id, game, first, last)

    return history.with_prose_set_aside(history.recall or Recall(read))


def caught_up(connection: Connection, known: Session) -> Session | None:
    """None if it must be loaded again: it was erased, adopted or hidden, or the database was put back."""
    tail = store.read_tail(connection, known.id, known.table.seq, known.source, known.is_hidden)
    if not tail or tail[0].hash != known.hash:
        return None
    if len(tail) == 1:
        return known
    events = decoded(known.table.game, tail[1:])
    return with_tokens(connection, advanced(known, tail[1:], events), events)


def advanced(session: Session, records: list[Record], events: Sequence[Event], *, stored: bool = True) -> Session:
    latest = (*session.latest, *records)[-_LATEST:]
    if ERASURES.is_affected(session.table, events):  # whatever was kept from before may hold what is erased
        latest = ()
        session.forget_readings()
    return replace(session.after(records, events, stored=stored), latest=latest)


def with_tokens(connection: Connection, session: Session, events: Sequence[Event]) -> Session:
    """With its tokens read again, if its latest events changed any."""
    if TOKENS.is_affected(session.table, events):
        return replace(session, tokens=seats_by_token(connection, session.id))
    return session
