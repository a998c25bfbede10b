"""Brings one story at a time into line with its source. Every step can be killed, and done again."""

from collections.abc import Callable, Iterable, Iterator
from contextlib import suppress
from typing import NamedTuple

from sqlalchemy import delete

from domain.table.refusals import Refusal
from service.archive.importing import store_archive, verify_for_import
from service.archive.verify import Verified
from service.history.fold import decoded
from service.log import origins, store
from service.log.chain import Head, sha256
from service.log.database import Conflict, Database
from service.log.origins import Origin
from service.log.tables import OF_ITS_PLAYERS
from service.log.wakeups import Wakeups
from service.problems import Unavailable
from service.projections.catalogue import index
from service.sessions.loading import load
from service.sessions.repository import SessionRepository
from service.sessions.unit_of_work import Append
from service.workers.backoff import Backoff
from service.workers.mirror import backlog
from service.workers.mirror.backlog import Task
from service.workers.mirror.source import Source, SourceError

_FIRST_PAUSE, _LONGEST_PAUSE = 3, 3600  # seconds


class NotMirrored(Exception):
    """Why a story here is not the source's latest."""


_FAILURES = (SourceError, NotMirrored, Refusal, Unavailable, Conflict)


class Report(NamedTuple):
    subject: str  # a story's id, or the source's address
    text: str
    is_failure: bool = False


class Mirror:
    def __init__(
        self, database: Database, repository: SessionRepository, wakeups: Wakeups, source: Source, *, adopt: bool
    ) -> None:
        self._database, self._repository, self._wakeups = database, repository, wakeups
        self._source, self._adopt, self._has_read_feed = source, adopt, False
        self._served, self._withheld = Origin(source.name, False, None), Origin(source.name, True, None)
        # A story that keeps failing is downloaded less and less often. A new change to it is a new task.
        self._failures = Backoff(_LONGEST_PAUSE)

    def catch_up(self, track: Callable[[list[Task]], Iterable[Task]]) -> Iterator[Report]:
        tasks = []
        try:
            try:
                self._read_feed()
            finally:
                with self._database.connect() as connection:
                    tasks = backlog.due(connection, self._source.name)  # a drop can be done while the source is down
        except _FAILURES as error:
            yield _failure(self._source.name, error)
        outcomes = set()
        for task in track([each for each in tasks if self._failures.is_ready(each)]):
            try:
                if outcome := self._carry_out(task):
                    outcomes.add(outcome)
                    yield Report(task.session_id, outcome)
                self._failures.succeeded(task)
            except _FAILURES as error:
                self._failures.failed(task, _FIRST_PAUSE)
                yield _failure(task.session_id, error)
        if outcomes - {"added"}:
            self._repository.compact()

    def _read_feed(self) -> None:
        with self._database.connect() as connection:
            after = backlog.cursor(connection, self._source.name)
            adoptable = origins.mirrored_from_others(connection, self._source.name) if self._adopt else []
        if adoptable and not self._has_read_feed:
            after = None  # a run without --adopt may have passed over their drops
        ids = {sha256(session_id): session_id for session_id in adoptable}
        while True:
            page = self._source.changes(after)
            if page["changes"] or page["next"] != after:
                with self._database.writing() as connection:
                    backlog.note(connection, self._source.name, page, ids)
            self._has_read_feed = True
            if not page["more"] or page["next"] == after:
                return
            after = page["next"]

    def _carry_out(self, task: Task) -> str | None:
        """Says what it did, if anything. A task that raises stays due."""
        has_moved = False
        if self._adopt:
            # A copy from another address follows this one from now on, whatever becomes of this task.
            with self._database.writing(one_statement=True) as connection:
                has_moved = origins.change_source(connection, task.session_id, self._source.name)
        outcome = self._fetch(task.session_id, task.hash) if task.hash else self._drop(task.session_id)
        with self._database.writing(one_statement=True) as connection:
            backlog.done(connection, task)
        return "adopted" if has_moved and outcome != "dropped" else outcome

    def _fetch(self, session_id: str, announced: str) -> str | None:
        with self._database.connect() as connection:
            if store.is_erased(connection, session_id):
                return None
            origin, head = origins.origin_of(connection, session_id), store.head(connection, session_id)
        if origin and origin.importing:
            origin = None
        if origin and origin.source != self._source.name and not self._adopt:
            raise NotMirrored("a session with this id is already here, from elsewhere. See --adopt.")
        if origin == self._served and head and head.hash == announced:
            return None
        if (archive := self._source.archive(session_id)) is None:
            return self._drop(session_id)
        try:
            verified = verify_for_import(archive)
        except Exception as fault:  # a refusal, unless a newer log breaks the verifier in a way that nobody foresaw
            raise self._withhold(session_id, str(fault)) from None
        if verified.id != session_id:
            raise self._withhold(session_id, "the source sends the archive of another story.")
        if not index.is_listed(verified.table):
            return self._drop(session_id)
        if origin is None:
            store_archive(self._database, verified, source=self._source.name)
            return "added"
        if origin.source != self._source.name:
            self._claim(verified)
            self._extend(verified)
            return "adopted"
        if not _begins_with(verified, head):
            raise self._withhold(session_id, "the source has rewritten it, or lags behind the copy.")
        if origin.withheld:
            # To extend it, it would have to be served first, with whatever has been retracted since.
            self._drop(session_id)
            store_archive(self._database, verified, source=self._source.name)
            return "updated"
        return "updated" if self._extend(verified) else None

    def _extend(self, verified: Verified) -> bool:
        with self._repository.unit_of_work(verified.id) as unit:
            if news := verified.records[unit.session.table.seq :]:
                unit.append(Append(decoded(unit.session.table.game, news), news, pictures=verified.pictures))
        return bool(news)

    def _claim(self, verified: Verified) -> None:
        with self._repository.holding(verified.id) as connection:
            if not _begins_with(verified, store.head(connection, verified.id)):
                raise NotMirrored("the session here is not the beginning of the source's, so it cannot be adopted.")
            origins.set_origin(connection, verified.id, self._served)
            for table in OF_ITS_PLAYERS:
                connection.execute(delete(table).where(table.c.session_id == verified.id))
            index.refresh(connection, load(connection, verified.id))
        self._wakeups.announce(verified.id, None)

    def _withhold(self, session_id: str, reason: str) -> NotMirrored:
        """Stops serving this source's copy, which retractions can no longer reach. Any other session stays as it is."""
        with self._database.writing() as connection:
            store.hold(connection, session_id)
            if origins.origin_of(connection, session_id) not in (self._served, self._withheld):
                return NotMirrored(reason)
            origins.set_origin(connection, session_id, self._withheld)
            index.remove(connection, session_id)
        self._wakeups.announce(session_id, None)
        return NotMirrored(f"{reason} The copy here is kept, but no longer served.")

    def _drop(self, session_id: str) -> str | None:
        # A refusal says that there is no such session here.
        with suppress(NotMirrored, Refusal):
            with self._repository.erasing(session_id, for_good=False) as connection:
                origin = origins.origin_of(connection, session_id)
                if origin is None or origin.source != self._source.name:
                    raise NotMirrored
            return "dropped"
        return None


def _failure(subject: str, error: Exception) -> Report:
    return Report(subject, str(error) or "another process changed it meanwhile.", is_failure=True)


def _begins_with(verified: Verified, head: Head | None) -> bool:
    return head is not None and head.seq <= len(verified.records) and verified.records[head.seq - 1].head == head
