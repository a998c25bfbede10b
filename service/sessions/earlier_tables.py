"""Tables as they stood earlier in a log. A replay's next page, or a webhook's next message, folds on from the last."""

import threading
from collections import OrderedDict

from sqlalchemy import Connection

from domain.table.state import Table
from service.history.fold import History, TableAt, read_on
from service.log import store

_MOST_TABLES, _MOST_EVENTS = 1000, 200_000  # a board can grow with its log, so the seqs are bounded too


class EarlierTables:
    """A table holds no text, so no retraction concerns these."""

    def __init__(self) -> None:
        self._known: OrderedDict[tuple[str, int], TableAt] = OrderedDict()
        self._lock = threading.Lock()

    def at(self, connection: Connection, history: History, seq: int) -> Table:
        """It stops short of that seq if the log does."""
        start = self._take_nearest(history.id, seq)
        if not (start and _is_in_log(connection, history.id, start)):
            start = TableAt(Table(history.table.game), history.id)
        found = read_on(connection, history.id, start, seq)
        with self._lock:
            self._known[history.id, found.table.seq] = found
            while len(self._known) > _MOST_TABLES or sum(each for _, each in self._known) > _MOST_EVENTS:
                self._known.popitem(last=False)
        return found.table

    def _take_nearest(self, session_id: str, seq: int) -> TableAt | None:
        """Its reader has moved on, so it gives its place to the one that is folded from it."""
        with self._lock:
            earlier = [key for key in self._known if key[0] == session_id and key[1] <= seq]
            return self._known.pop(max(earlier)) if earlier else None


def _is_in_log(connection: Connection, session_id: str, known: TableAt) -> bool:
    stored = store.read(connection, session_id, known.table.seq, known.table.seq)
    return [record.hash for record in stored] == [known.hash]
