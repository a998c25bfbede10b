"""What the database holds, counted there. No log is folded, and nothing that a player wrote is read."""

from collections import Counter
from collections.abc import Collection, Iterator
from typing import NamedTuple, TypedDict, get_args

import orjson
from sqlalchemy import TextClause, bindparam, func, select, text

from domain.table import events as e
from domain.table.state import Status
from service.log import pictures, store
from service.log.database import Database
from service.log.hiding import hidden_ids
from service.log.tables import hooks
from service.projections.catalogue.listing import Catalogue

_AT_ONCE = 100  # sessions, so that no statement runs long
_STATUS_AFTER: dict[str, Status] = {
    e.SessionCreated.name_in_log: "lobby",
    e.SessionStarted.name_in_log: "playing",
    e.SessionFinished.name_in_log: "finished",
    e.SessionAbandoned.name_in_log: "abandoned",
}
_SETTING_VISIBILITY = e.SessionCreated.name_in_log, e.VisibilitySet.name_in_log


class SessionRow(NamedTuple):
    id: str
    game: str
    status: Status
    visibility: e.Visibility
    events: int
    bytes: int
    last_event_at: str
    hidden: bool


class Totals(TypedDict):
    sessions: dict[Status, int]
    listed_stories: int
    events: int
    bytes: int
    failing_hooks: int


class Census:
    def __init__(self, database: Database, catalogue: Catalogue) -> None:
        self._database, self._catalogue = database, catalogue

    def sessions(self, among: Collection[str] = (), *, hidden_only: bool = False) -> Iterator[SessionRow]:
        """In the order of their ids. By default, all."""
        with self._database.connect() as connection:
            ids, hidden = store.session_ids(connection, withheld_too=True), hidden_ids(connection)
            query = _query(connection.dialect.name)
        ids = [each for each in ids if (not among or each in among) and (not hidden_only or each in hidden)]
        for first in range(0, len(ids), _AT_ONCE):
            some = ids[first : first + _AT_ONCE]
            with self._database.connect() as connection:
                rows, drawn = connection.execute(query, {"ids": some}).all(), pictures.sizes(connection, some)
            for session_id, created, turning, shown, count, size, at in sorted(rows):
                game, visibility = orjson.loads(created)["game"], orjson.loads(shown)["visibility"]
                status, size = _STATUS_AFTER[turning], size + drawn[session_id]
                yield SessionRow(session_id, game, status, visibility, count, size, at, session_id in hidden)

    def totals(self) -> Totals:
        rows = list(self.sessions())
        statuses = Counter(row.status for row in rows)
        with self._database.connect() as connection:
            failing = connection.execute(select(func.count()).where(hooks.c.failures > 0)).scalar_one()
        return Totals(
            sessions={status: statuses[status] for status in get_args(Status)},
            listed_stories=self._catalogue.count(),
            events=sum(row.events for row in rows),
            bytes=sum(row.bytes for row in rows),
            failing_hooks=failing,
        )


def _query(dialect: str) -> TextClause:
    def of_event(column: str, seq: str) -> str:
        return f"(SELECT {column} FROM events WHERE session_id = logs.id AND seq = {seq})"

    query = f"""SELECT id, {of_event("data", "1")}, {of_event("type", "turning")}, {of_event("data", "shown")},
            head, size, {of_event("at", "head")}
        FROM (SELECT session_id AS id, max(seq) AS head, {store.bytes_in(dialect, "data", "words", "secret")} AS size,
                max(CASE WHEN type IN :turnings THEN seq END) AS turning,
                max(CASE WHEN type IN :settings THEN seq END) AS shown
            FROM events WHERE session_id IN :ids GROUP BY session_id) AS logs"""
    types = {"turnings": list(_STATUS_AFTER), "settings": list(_SETTING_VISIBILITY), "ids": []}
    return text(query).bindparams(*(bindparam(name, value, expanding=True) for name, value in types.items()))
