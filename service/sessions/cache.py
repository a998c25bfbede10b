"""Folded sessions, bounded in number and size, and never ahead of the log."""

import threading
from collections import OrderedDict

from sqlalchemy import Connection

from domain.table.frozen import replace
from domain.table.message import Event
from service.log import store
from service.log.chain import Record
from service.log.database import Database
from service.sessions.session import UNSETTLING, Session, load

MOST_SESSIONS = 1000
MOST_CACHED_BYTES = 96 * 2**20
_EVENT_BYTES = 300  # what a folded event costs beyond its text
_LATEST = 12


class Cache:
    def __init__(self, database: Database) -> None:
        self._database = database
        self._sessions: OrderedDict[str, Session] = OrderedDict()
        self._bytes = 0
        self._guard = threading.Lock()
        self._locks = [threading.Lock() for _ in range(1024)]

    def lock(self, session_id: str) -> threading.Lock:
        """Held to change an entry, since two threads that folded the same event would note its words twice.

        Take it before a connection, never after, or its holder could wait for a connection that a waiter holds.
        """
        return self._locks[hash(session_id) % len(self._locks)]

    def last_known(self, session_id: str) -> Session | None:
        with self._guard:
            if session_id in self._sessions:
                self._sessions.move_to_end(session_id)
            return self._sessions.get(session_id)

    def current(self, session_id: str) -> Session:
        with self.lock(session_id), self._database.connect() as connection:
            return self.caught_up(connection, session_id)

    def caught_up(self, connection: Connection, session_id: str) -> Session:
        """Needs the lock."""
        if known := self.last_known(session_id):
            tail = store.read(connection, session_id, first=known.table.seq)
            # The old head differs or is gone if the session was erased, or the database restored from a backup.
            if tail and tail[0].hash == known.hash and not any(each.type in UNSETTLING for each in tail[1:]):
                return self.advance(known, tail[1:]) if tail[1:] else known
            self.drop(session_id)
        return self.keep(load(connection, session_id))

    def advance(self, session: Session, records: list[Record], events: list[Event] | None = None) -> Session:
        """Needs the lock, and records that are stored."""
        return self.keep(replace(session.after(records, events), latest=(*session.latest, *records)[-_LATEST:]))

    def keep(self, session: Session) -> Session:
        with self._guard:
            self._bytes += _weight(session) - _weight(self._sessions.pop(session.id, None))
            self._sessions[session.id] = session
            while len(self._sessions) > MOST_SESSIONS or (self._bytes > MOST_CACHED_BYTES and len(self._sessions) > 1):
                self._bytes -= _weight(self._sessions.popitem(last=False)[1])
        return session

    def drop(self, session_id: str) -> None:
        with self._guard:
            self._bytes -= _weight(self._sessions.pop(session_id, None))

    def sweep(self) -> None:
        """Drops what another process has changed, so that text it erased does not linger here unread."""
        with self._guard:
            heads = {session.id: session.table.seq for session in self._sessions.values()}
        if not heads:
            return
        with self._database.connect() as connection:
            changed = store.moved(connection, heads)
        for session_id in changed:
            with self.lock(session_id):
                if (known := self._sessions.get(session_id)) and known.table.seq == heads[session_id]:
                    self.drop(session_id)


def _weight(session: Session | None) -> int:
    return session.size + _EVENT_BYTES * session.table.seq if session else 0
