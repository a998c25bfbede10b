"""Where sessions are loaded and stored. It alone touches the cache, the locks and their connections."""

from collections.abc import Callable, Iterator
from concurrent.futures import Future
from contextlib import AbstractContextManager, contextmanager
from functools import partial
from typing import TypeVar

from sqlalchemy import Connection

from domain.table.message import Command
from domain.table.refusals import Refusal
from domain.table.state import Table
from service.history.fold import EVENT_BYTES, History, read_on
from service.log import episodes, hiding, origins, pictures, store
from service.log.batching import Batcher
from service.log.chain import Record
from service.log.compaction import Compactor
from service.log.database import Database
from service.log.wakeups import Listener, Wakeups
from service.problems import ServiceError
from service.projections.catalogue import index
from service.sessions import credentials, idempotency, receipts
from service.sessions.cache import Cache
from service.sessions.loading import advanced, caught_up, lightened, load, missing
from service.sessions.locks import SessionLocks
from service.sessions.session import Session
from service.sessions.unit_of_work import Append, UnitOfWork

T = TypeVar("T")


class SessionRepository:
    def __init__(self, database: Database, wakeups: Wakeups, *, hides_pictures: bool = False) -> None:
        self._database, self._wakeups, self.hides_pictures = database, wakeups, hides_pictures
        self._lighten = partial(lightened, database)
        self._cache, self._batcher, self._compactor = Cache(), Batcher(database), Compactor(database)
        # Readers share a lock only with each other, so that a crowd at a cold session folds it once.
        self._loading, self._writing = SessionLocks(), SessionLocks()

    def cached(self, session_id: str) -> Session | None:
        """Never waits, and may be stale."""
        return self._cache.get(session_id)

    def get(self, session_id: str, token: str | None = None) -> Session:
        """At the log's head. Given a token, a missing session is refused like a wrong token, to hide which it was."""
        try:
            return self._get(session_id)
        except Refusal as refusal:
            if token is not None and refusal.code is ServiceError.session_not_found:
                raise Refusal(ServiceError.bad_token) from None
            raise

    def ping(self) -> None:
        with self._database.connect() as connection:
            store.is_erased(connection, "")

    @contextmanager
    def listening(self, session_id: str, listener: Listener) -> Iterator[None]:
        self._wakeups.subscribe(session_id, listener)
        try:
            yield
        finally:
            self._wakeups.unsubscribe(session_id, listener)

    def outweighs(self, session_id: str, most: int) -> bool:
        """Whether it would take more than that many bytes to hold. Finding out does not load it."""
        if known := self._cache.get(session_id):
            return known.weight > most
        with self._database.connect() as connection:
            events, size = store.extent(connection, session_id, most // EVENT_BYTES + 1)
        return size + EVENT_BYTES * events > most

    def records(self, session: Session, after: int, last: int) -> list[Record]:
        if session.remembers(after):
            return [record for record in session.latest if after < record.seq <= last]
        with self._database.connect() as connection:
            records = store.read(connection, session.id, after + 1, last)
        if not records:
            raise Refusal(ServiceError.session_erased)
        return records

    def table_at(self, session: Session, seq: int) -> Table:
        if (table := session.checkpoint(seq)).seq == seq:
            return table
        with self._database.connect() as connection:
            table = read_on(connection, session.id, table, seq)
        if table.seq < seq:
            raise Refusal(ServiceError.session_erased)
        return table

    def snapshot(self, session_id: str) -> tuple[Session, list[Record]]:
        """A session with all its records, read together so that no retraction falls between the two."""
        with self._database.snapshot() as connection:
            session = (known := self._cache.get(session_id)) and caught_up(connection, known)
            return session or load(connection, session_id), store.read(connection, session_id)

    def picture(self, session_id: str, seq: int) -> bytes | None:
        with self._database.connect() as connection:
            return pictures.read(connection, session_id, seq)

    def picture_bytes(self, session_id: str) -> int:
        with self._database.connect() as connection:
            return pictures.sizes(connection, [session_id])[session_id]

    def repeated(self, session_id: str, seat: int, key: str, command: Command) -> list[Record]:
        with self._database.connect() as connection:
            return idempotency.earlier_records(connection, session_id, seat, key, command)

    def sequel_seat(self, session_id: str, seat: int) -> episodes.SequelSeat | None:
        with self._database.connect() as connection:
            return next((each for each in episodes.seats_at(connection, session_id) if each.seat == seat), None)

    def is_invite(self, session_id: str, invite: str) -> bool:
        with self._database.connect() as connection:
            return credentials.is_invite(connection, session_id, invite)

    def receipt(self, grant: receipts.Grant) -> receipts.Receipt | None:
        with self._database.connect() as connection:
            return receipts.find(connection, grant)

    def turn(self, session_id: str) -> AbstractContextManager[None]:
        """Puts this process's commands for a session in line, so that none spoils another's append."""
        return self._writing.holding(session_id)

    def append(self, session: Session, append: Append, then: Callable[[Session], T]) -> Future[T | None]:
        """For events that affect no projection. It ends in None unless the session's head is still the log's."""
        rows = store.rows_of(session.id, session.hash, append.records, append.request)
        return self._batcher.append(
            rows, lambda: then(self._committed(advanced(session, append.records, append.events)))
        )

    @contextmanager
    def unit_of_work(self, session_id: str) -> Iterator[UnitOfWork]:
        if self._cache.get(session_id) is None:
            self.get(session_id)  # a cold session is folded before the write lock is taken, not under it
        with self.holding(session_id) as connection:
            unit = UnitOfWork(connection, before := self._current(connection, session_id))
            yield unit
        for each in (unit, *unit.joined):
            self._committed(each.session)
        if len(unit.session.words.erased) > len(before.words.erased):
            self._database.scrub()

    @contextmanager
    def opening(self, history: History) -> Iterator[UnitOfWork]:
        """A unit of work on a new session."""
        with self._database.writing() as connection:
            yield _opened(connection, history)

    def also_opening(self, unit: UnitOfWork, history: History) -> UnitOfWork:
        unit.joined.append(_opened(unit.connection, history))
        return unit.joined[-1]

    def also_holding(self, unit: UnitOfWork, session_id: str) -> UnitOfWork | None:
        """None if it is gone. It must be a newer session than the unit's, so that no two holders deadlock."""
        if not store.hold(unit.connection, session_id):
            return None
        unit.joined.append(UnitOfWork(unit.connection, self._current(unit.connection, session_id)))
        return unit.joined[-1]

    @contextmanager
    def erasing(self, session_id: str, *, for_good: bool = True) -> Iterator[Connection]:
        """Erases the session unless the block raises. Meanwhile nobody else can write to it."""
        with self.holding(session_id) as connection:
            yield connection
            index.remove(connection, session_id)
            (store.erase if for_good else store.discard)(connection, session_id)
        self._cache.drop(session_id)
        self._wakeups.announce(session_id, None)
        self._database.scrub()

    def set_hidden(self, session_id: str, hides: bool) -> None:
        """A mirror may have dropped a story that is hidden, so showing one again does not need it to be here."""
        with self._database.writing() as connection:
            if not store.hold(connection, session_id) and (hides or not hiding.is_hidden(connection, session_id)):
                raise missing(connection, session_id)
            hiding.set_hidden(connection, session_id, hides)
            if hides:
                index.remove(connection, session_id)
            elif (origin := origins.origin_of(connection, session_id)) and origin.is_served:
                index.refresh(connection, self._current(connection, session_id))
        self._wakeups.announce(session_id, None)

    def compact(self) -> None:
        self._compactor.compact()

    def forget(self, session_id: str) -> None:
        self._cache.drop(session_id)

    def sweep(self) -> None:
        """Drops what another process has changed, so that text it erased does not linger here, and what has expired."""
        hashes = {}
        for session in self._cache.sessions():
            session.forget_readings()
            hashes[session.id] = session.hash
        with self._database.connect() as connection:
            moved, any_expired = store.moved(connection, hashes), receipts.any_expired(connection)
            abandoned = origins.abandoned_imports(connection)
        for session_id in moved:
            self._cache.drop(session_id, if_hash=hashes[session_id])
        if any_expired:
            with self._database.writing(one_statement=True) as connection:
                receipts.remove_expired(connection)
        for session_id in abandoned:
            with self._database.writing() as connection:
                origins.discard_import(connection, session_id)
        self._compactor.catch_up()

    @contextmanager
    def holding(self, session_id: str) -> Iterator[Connection]:
        """A transaction in which nobody else can write to the session."""
        with self._database.writing() as connection:
            if not store.hold(connection, session_id):
                raise missing(connection, session_id)
            yield connection

    def _get(self, session_id: str) -> Session:
        if self._cache.get(session_id):
            with self._database.connect() as connection:
                if session := self._caught_up(connection, session_id):
                    return session
        # The lock comes before the connection, or its holder could wait for a connection that a waiter has.
        with self._loading.holding(session_id), self._database.connect() as connection:
            return self._current(connection, session_id)

    def _current(self, connection: Connection, session_id: str) -> Session:
        return self._caught_up(connection, session_id) or self._keep(load(connection, session_id, self._lighten))

    def _caught_up(self, connection: Connection, session_id: str) -> Session | None:
        if (known := self._cache.get(session_id)) is None:
            return None
        if (session := caught_up(connection, known)) is None:
            self._cache.drop(session_id, if_hash=known.hash)
            return None
        return session if session is known else self._keep(session)

    def _committed(self, session: Session) -> Session:
        """Gives it back as it came, so that an answer built on the event loop has no prose to read back."""
        self._keep(session)
        self._wakeups.announce(session.id, session.head)
        return session

    def _keep(self, session: Session) -> Session:
        return self._cache.keep(self._lighten(session))


def _opened(connection: Connection, history: History) -> UnitOfWork:
    store.open_log(connection, history.id)
    return UnitOfWork(connection, Session(**vars(history), tokens={}))
