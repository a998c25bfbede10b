"""From stored rows to a `Session`, whole or from where an earlier one left off."""

from collections.abc import Sequence

from sqlalchemy import Connection

from domain.table.frozen import replace
from domain.table.message import Event
from domain.table.refusals import Refusal
from service.history.fold import decoded, read_history
from service.log import store
from service.log.chain import Record
from service.log.hiding import is_hidden
from service.log.origins import origin_of
from service.problems import ServiceError
from service.projections.erasures import ERASURES
from service.projections.tokens import TOKENS, seats_by_token
from service.sessions.credentials import SESSION_ID
from service.sessions.session import Session

_LATEST = 12


def missing(connection: Connection, session_id: str) -> Refusal:
    is_erased = store.is_erased(connection, session_id)
    return Refusal(ServiceError.session_erased if is_erased else ServiceError.session_not_found)


def load(connection: Connection, session_id: str) -> Session:
    if not SESSION_ID.fullmatch(session_id):
        raise Refusal(ServiceError.session_not_found)
    origin = origin_of(connection, session_id)
    if not (origin and origin.is_served and (history := read_history(connection, session_id))):
        raise missing(connection, session_id)
    # Tokens are read second. Newer than the events does no harm; older would keep a replaced one working.
    tokens, hidden = seats_by_token(connection, session_id), is_hidden(connection, session_id)
    return Session(**vars(history), tokens=tokens, source=origin.source, is_hidden=hidden)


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
    # Records from before a retraction may hold what it erased.
    latest = () if ERASURES.is_affected(session.table, events) else (*session.latest, *records)[-_LATEST:]
    return replace(session.after(records, events, stored=stored), latest=latest)


def with_tokens(connection: Connection, session: Session, events: Sequence[Event]) -> Session:
    """With its tokens read again, if its latest events changed any."""
    if TOKENS.is_affected(session.table, events):
        return replace(session, tokens=seats_by_token(connection, session.id))
    return session
