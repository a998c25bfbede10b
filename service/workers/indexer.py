"""Finishes what a command leaves of a story's entry: a long story's search texts, and a changed one's index."""

import time

from service.log.chain import Head, seconds_since
from service.log.followers import Job
from service.log.turns import giving_way
from service.projections.catalogue import grams, index, texts
from service.sessions.repository import SessionRepository
from service.sessions.session import Session
from service.workers.runner import Progress

_STEP = 20_000  # characters written in one transaction
_TURN = 1  # seconds for one story before it is another's turn
# A story past either would hold the write lock too long. It stays out of the index, and every search reads it.
_MOST_INDEXED = 200_000  # characters
_MOST_GRAMS = 40_000


class Indexer:
    name = index.INDEXER
    threads = 1
    lease_seconds = 15

    def __init__(self, repository: SessionRepository, quiet: float = 5) -> None:
        """A story is indexed `quiet` seconds after its last event, so that a run of edits is indexed once."""
        self._repository, self._quiet = repository, quiet

    def work(self, job: Job) -> Progress:
        session, written = self._repository.get(job.session_id), job.checkpoint
        turn_ends = time.monotonic() + _TURN
        while written < session.table.seq and index.is_listed(session.table):
            with giving_way():
                session, written = self._write_texts(session, written + 1)
            if written < session.table.seq and time.monotonic() > turn_ends:
                return Progress(self._head_at(session, written))
        if 0 <= (idle := seconds_since(session.at)) < self._quiet:
            return Progress(self._head_at(session, session.table.seq - 1), wait=self._quiet - idle)
        with giving_way():
            self._write_grams(session)
        return Progress(session.head, is_finished=True)

    def _write_texts(self, session: Session, first: int) -> tuple[Session, int]:
        span = texts.range_from(session, first, _STEP)
        with self._repository.unit_of_work(session.id) as unit:
            if unit.session.hash != session.hash:  # or this could bring back a text that was retracted meanwhile
                span = texts.range_from(unit.session, first, _STEP)
            if (place := index.place_of(unit.connection, session.id)) is not None:
                texts.write(unit.connection, place, [span])
        return unit.session, span.last

    def _write_grams(self, session: Session) -> None:
        whole = texts.range_from(session, texts.BILLING, _MOST_INDEXED)
        found = grams.of_story(each.folded for each in whole.texts) if whole.last == session.table.seq else None
        with self._repository.unit_of_work(session.id) as unit:
            place = index.place_of(unit.connection, session.id)
            if place is not None and unit.session.hash == session.hash:  # or else the job is due again
                grams.write(unit.connection, place, found if found and len(found) <= _MOST_GRAMS else None)

    def _head_at(self, session: Session, seq: int) -> Head:
        return self._repository.records(session, seq - 1, seq)[0].head
