"""Brings one story at a time into line with its source. Every step can be killed, and done again."""

from contextlib import suppress

from sqlalchemy import Connection, delete

from domain.table.refusals import Refusal
from service.archive.importing import store_archive, verify_for_import
from service.archive.verify import Verified
from service.history.fold import decoded
from service.log import origins, store
from service.log.chain import Head
from service.log.database import Database
from service.log.origins import Origin
from service.log.tables import OF_ITS_PLAYERS
from service.log.wakeups import Wakeups
from service.projections.catalogue import index
from service.sessions.loading import load
from service.sessions.repository import SessionRepository
from service.sessions.unit_of_work import Append
from service.workers.mirror import backlog
from service.workers.mirror.backlog import Task
from service.workers.mirror.source import Source, SourceError


class NotMirrored(Exception):
    """Why a story is left as it is here."""


class Mirror:
    def __init__(
        self, database: Database, repository: SessionRepository, wakeups: Wakeups, source: Source, *, adopt: bool
    ) -> None:
        self._database, self._repository, self._wakeups = database, repository, wakeups
        self._source, self._adopt = source, adopt

    def read_feed(self) -> None:
        with self._database.connect() as connection:
            after = backlog.cursor(connection, self._source.name)
        while True:
            page = self._source.changes(after)
            if page.changes or page.next != after:
                with self._database.writing() as connection:
                    backlog.note(connection, self._source.name, page)
            if not page.more:
                return
            after = page.next

    def due(self) -> list[Task]:
        with self._database.connect() as connection:
            return backlog.due(connection, self._source.name)

    def carry_out(self, task: Task) -> str | None:
        """Says what it did, if anything. A task that raises stays due."""
        outcome = self._fetch(task.session_id) if task.hash else self._drop(task.session_id)
        with self._database.writing(one_statement=True) as connection:
            backlog.done(connection, task)
        return outcome

    def _fetch(self, session_id: str) -> str | None:
        with self._database.connect() as connection:
            if store.is_erased(connection, session_id):
                return None
            origin = origins.origin_of(connection, session_id)
        if origin and origin.importing:
            origin = None
        if origin and origin.source != self._source.name and not self._adopt:
            raise NotMirrored("a session with this id is already here, from elsewhere. See --adopt.")
        if (archive := self._source.archive(session_id)) is None:
            return self._drop(session_id)
        verified = verify_for_import(archive)
        if verified.id != session_id:
            raise SourceError("the source sends the archive of another story.")
        if verified.table.visibility != "public" or verified.table.status != "finished":
            return self._drop(session_id)
        if origin is None:
            store_archive(self._database, verified, source=self._source.name)
            return "added"
        return self._update(verified, origin)

    def _update(self, verified: Verified, origin: Origin) -> str | None:
        ours, is_adopted = Origin(self._source.name, False, None), origin.source != self._source.name
        with self._repository.holding(verified.id) as connection:
            is_extension = _begins_with(verified, store.head(connection, verified.id))
            if is_extension and origin != ours:
                self._claim(connection, verified.id, ours)
            elif not (is_extension or is_adopted):
                origins.set_origin(connection, verified.id, ours._replace(withheld=True))
                index.remove(connection, verified.id)
        self._wakeups.announce(verified.id, None)
        if not is_extension:
            raise NotMirrored(
                "the session that is here is not the beginning of the source's, so it cannot be adopted."
                if is_adopted
                else "the source has rewritten it. The copy here is kept, but no longer served."
            )
        with self._repository.unit_of_work(verified.id) as unit:
            if news := verified.records[unit.session.table.seq :]:
                unit.append(Append(decoded(unit.session.table.game, news), news))
        return "adopted" if is_adopted else "updated" if news or origin.withheld else None

    def _claim(self, connection: Connection, session_id: str, origin: Origin) -> None:
        origins.set_origin(connection, session_id, origin)
        for table in OF_ITS_PLAYERS:
            connection.execute(delete(table).where(table.c.session_id == session_id))
        index.refresh(connection, load(connection, session_id))

    def _drop(self, session_id: str) -> str | None:
        # A refusal says that there is no such session here.
        with suppress(NotMirrored, Refusal):
            with self._repository.erasing(session_id, for_good=False) as connection:
                origin = origins.origin_of(connection, session_id)
                if origin is None or origin.source != self._source.name:
                    raise NotMirrored
            return "dropped"
        return None


def _begins_with(verified: Verified, head: Head | None) -> bool:
    return head is not None and head.seq <= len(verified.records) and verified.records[head.seq - 1].head == head
