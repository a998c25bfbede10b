from collections.abc import Iterator
from dataclasses import dataclass, replace
from functools import cached_property
from typing import Any, Self

from domain.table.events import Language
from domain.table.message import Event
from domain.table.reader import Reader
from domain.table.refusals import Refusal
from domain.table.state import Table
from domain.table.viewer import SPECTATOR, Viewer, seated
from service.games.kit.moments import Chronicle, FoldedMoment, fold
from service.games.registry import state_of
from service.history.fold import decoded
from service.log import store
from service.log.chain import Head, Json, Record, served
from service.narrative.options import Names
from service.problems import ServiceError
from service.reading.more_moves import MoreMoves
from service.reading.prompts import Prompt, prompt, prompters
from service.reading.suggestions import suggest
from service.sessions.repository import SessionRepository
from service.sessions.session import Session


def _viewer(table: Table, seat: int | None, perspective: str | None) -> Viewer:
    if perspective is None and seat is not None:
        return seated(seat)
    if perspective is None or perspective == "spectator":
        return SPECTATOR
    if not table.is_over:
        raise Refusal(ServiceError.perspective_closed)
    if perspective == "all":
        return Viewer("all", hears_chatter=seat is not None)
    table.require_seat(int(perspective))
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
    seat: int | None = None  # the caller's, whoever's eyes they look through

    @classmethod
    def open(
        cls, repository: SessionRepository, session_id: str, token: str | None, perspective: str | None = None
    ) -> Self:
        return cls.of(repository, repository.get(session_id, token), token, perspective)

    @classmethod
    def of(cls, repository: SessionRepository, session: Session, token: str | None, perspective: str | None) -> Self:
        """`perspective` is None for the caller's own, or else "spectator", "all" or a seat's number."""
        seat = session.seat_of(token) if token is not None or session.is_for_seats_alone else None
        return cls(repository, session, _viewer(session.table, seat, perspective), seat)

    @property
    def head(self) -> int:
        return self.session.table.seq

    @cached_property
    def reader(self) -> Reader:
        return self.session.shared_reader(self.viewer, hides_pictures=self.repository.hides_pictures)

    def records(self, after: int = 0, limit: int = store.LAST_SEQ) -> list[Record]:
        last = min(self.head, after + limit)
        if last <= after:
            return []
        return self.repository.records(self.session, after, last)

    def picture(self, seq: int) -> bytes | None:
        return self.repository.picture(self.session.id, seq) if seq in self.reader.pictures() else None

    def table_at(self, seq: int) -> Table:
        return self.repository.table_at(self.session, seq)

    def head_at(self, seq: int) -> Head:
        if seq in (0, self.head):
            return self.session.head if seq else Head(0, self.session.id)
        return self.records(seq - 1, 1)[0].head

    def state(self, at: int | None = None) -> dict[str, Any]:
        session, reader = self.session, self.reader
        if at is None or at == self.head:
            return reader.unless_same(Viewing, session.table, lambda: state_of(session.id, session.table, reader))
        session.table.require_event(at)
        return state_of(session.id, self.table_at(at), reader.afresh())

    def prompt(self, language: Language, *, more: bool = False) -> Prompt:
        told = prompt(self.session.table, self.reader, language, hidden=self.session.is_hidden)
        if self.seat is not None:
            suggest(self.repository, self.session, self.seat, told["moves"])
        if more:
            told["more"] = (
                [] if self.seat is None else MoreMoves(self.session, self.reader, self.seat, language).listed()
            )
        return told

    def has_news(self, after: int, *, urgent_only: bool) -> bool:
        """Whether a long poll has what it waits for. Once the session is over, nobody will be urgent again."""
        table = self.session.table
        if not urgent_only:
            return self.head > after
        return table.is_over or (self.head > after and prompters(table, self.reader, table.language).is_urgent)

    def moments(
        self, records: list[Record], names: Names = "both", before: Table | None = None
    ) -> Iterator[FoldedMoment]:
        """Of records in a row. `before` is the table that they follow, if the caller has it at hand."""
        table = before or self.table_at(records[0].seq - 1)
        reader = replace(self.reader, hides_players=True) if names == "character" else self.reader
        return fold(table, self._decoded(records), reader)

    def chronicle(self) -> Chronicle:
        session, records = self.session, self.records()
        events, times = self._decoded(records), [record.at for record in records]
        return Chronicle(
            session.id, session.hash, events, times, self.reader.afresh(), session.checkpoint, self.picture
        )

    def _decoded(self, records: list[Record]) -> list[Event]:
        events = decoded(self.session.table.game, records)
        if events and self.session.recall:
            self.session.recall.note(records[0].seq, events)
        return events
