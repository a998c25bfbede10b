from dataclasses import dataclass
from functools import cached_property
from typing import Any, Self

from domain.table.refusals import Refusal, TableRule
from domain.table.state import Table
from domain.table.viewer import SPECTATOR, Viewer, seated
from domain.table.words import Reader
from service.games.kit.moments import Chronicle, moments
from service.games.registry import state_of
from service.history.fold import decoded
from service.log import store
from service.log.chain import Head, Json, Record, served
from service.problems import ServiceError
from service.sessions.repository import SessionRepository
from service.sessions.session import Session


def viewer_of(session: Session, token: str | None, perspective: str | None) -> Viewer:
    """`perspective` is None for the caller's own, or else "spectator", "all" or a seat's number."""
    table = session.table
    seat = session.seat_of(token) if token is not None or table.visibility == "private" else None
    if perspective is None and seat is not None:
        return seated(seat)
    if perspective is None or perspective == "spectator":
        return SPECTATOR
    if not table.is_over:
        raise Refusal(ServiceError.perspective_closed)
    if perspective == "all":
        return Viewer("all", hears_chatter=seat is not None)
    if int(perspective) not in table.seats:
        raise Refusal(TableRule.seat_not_found, f"The seats are {list(table.seats)}.")
    return Viewer("seat", int(perspective), hears_chatter=seat is not None)


def shown(record: Record, reader: Reader) -> Json:
    seq, seat = record.seq, record.seat
    return served(record, words=reader.may_see(seq, "words", seat), secret=reader.may_see(seq, "secret", seat))


@dataclass(frozen=True)
class Viewing:
    """One session, up to the head that it had when it was opened, through one viewer's eyes."""

    repository: SessionRepository
    session: Session
    viewer: Viewer

    @classmethod
    def open(
        cls, repository: SessionRepository, session_id: str, token: str | None, perspective: str | None = None
    ) -> Self:
        session = repository.get(session_id, token)
        return cls(repository, session, viewer_of(session, token, perspective))

    @property
    def head(self) -> int:
        return self.session.table.seq

    @cached_property
    def reader(self) -> Reader:
        return self.session.reader(self.viewer)

    def records(self, after: int = 0, limit: int = store.LAST_SEQ) -> list[Record]:
        last = min(self.head, after + limit)
        if last <= after:
            return []
        return self.repository.records(self.session, after, last)

    def table_at(self, seq: int) -> Table:
        return self.repository.table_at(self.session, seq)

    def head_at(self, seq: int) -> Head:
        if seq in (0, self.head):
            return self.session.head if seq else Head(0, self.session.id)
        return self.records(seq - 1, 1)[0].head

    def state(self, at: int | None = None) -> dict[str, Any]:
        if at is not None and not 1 <= at <= self.head:
            raise Refusal(TableRule.event_not_found, f"The log runs from 1 to {self.head}.")
        return state_of(self.session.id, self.table_at(at or self.head), self.reader)

    def chronicle(self) -> Chronicle:
        table, records = self.table_at(0), self.records()
        times, events = (record.at for record in records), decoded(table.game, records)
        told = moments(self.session.id, table, times, events, self.reader)
        return Chronicle(told, self.session.table.language, self.session.hash)
