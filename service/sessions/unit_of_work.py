from collections.abc import Mapping
from typing import NamedTuple

from sqlalchemy import Connection

from domain.table.message import Event
from service.log import store
from service.log.chain import Record
from service.projections.projection import Change
from service.projections.registry import affected_by
from service.sessions.loading import advanced, with_tokens
from service.sessions.session import Session


class Append(NamedTuple):
    """A command's events, decided and ready to be stored."""

    events: list[Event]
    records: list[Record]
    request: store.StoredRequest | None = None
    token: str | None = None  # for the seat that they make or reissue
    pictures: Mapping[int, bytes] = {}  # by seq, of those that they set


class UnitOfWork:
    """One transaction on one session, which no other writer can touch meanwhile."""

    def __init__(self, connection: Connection, session: Session) -> None:
        self.connection, self.session = connection, session
        self.joined: list[UnitOfWork] = []  # on other sessions, in the same transaction

    def append(self, append: Append) -> None:
        before, (events, records, request, token, pictures) = self.session, append
        store.append(self.connection, before.id, before.hash, records, request)
        after = advanced(before, records, events, stored=False)
        for projection in affected_by(before.table, events):
            projection.apply(self.connection, Change(before, after, events, records, token, pictures))
        self.session = with_tokens(self.connection, after, events)
