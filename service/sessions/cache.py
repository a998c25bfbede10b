"""Folded sessions, bounded in number and size. An entry may be stale: whoever uses one checks it against the log."""

import threading
from collections import OrderedDict

from service.sessions.session import Session

MOST_SESSIONS = 1000
MOST_CACHED_BYTES = 128 * 2**20
MOST_RECALLED_BYTES = 160 * 2**20  # all the prose of five sessions of the greatest size


class Cache:
    def __init__(self) -> None:
        self._sessions: OrderedDict[str, Session] = OrderedDict()
        self._bytes = 0
        self._lock = threading.Lock()  # never held across a fold or a database call

    def get(self, session_id: str) -> Session | None:
        with self._lock:
            if session := self._sessions.get(session_id):
                self._sessions.move_to_end(session_id)
                if session.recall:
                    self._limit_recall()
            return session

    def keep(self, session: Session) -> Session:
        with self._lock:
            # A reader that folded while a writer appended must not put the older state back.
            if (known := self._sessions.get(session.id)) is None or known.table.seq < session.table.seq:
                self._remove(session.id)
                self._sessions[session.id] = session
                self._bytes += session.footprint
            while len(self._sessions) > MOST_SESSIONS or (self._bytes > MOST_CACHED_BYTES and len(self._sessions) > 1):
                self._remove(next(iter(self._sessions)))
        return session

    def drop(self, session_id: str, if_hash: str | None = None) -> None:
        with self._lock:
            if (known := self._sessions.get(session_id)) and if_hash in (None, known.hash):
                self._remove(session_id)

    def sessions(self) -> list[Session]:
        with self._lock:
            return list(self._sessions.values())

    def _limit_recall(self) -> None:
        """Past the most, those that were used longest ago let go of the prose that they have read back."""
        recalled = 0
        for session in reversed(self._sessions.values()):
            if session.recall and (recalled := recalled + session.recall.size) > MOST_RECALLED_BYTES:
                session.forget_readings()

    def _remove(self, session_id: str) -> None:
        if removed := self._sessions.pop(session_id, None):
            self._bytes -= removed.footprint
