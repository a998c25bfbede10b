"""Every statement on the log."""

from collections.abc import Iterable, Mapping, Sequence
from typing import NamedTuple

import orjson
from sqlalchemy import Connection, bindparam, delete, insert, select, text, update

from service.log.chain import Record
from service.log.database import Conflict
from service.log.tables import erasures, events, sessions, tokens, tombstones

LAST_SEQ = 2**31 - 1
_ROWS_AT_ONCE = 500


class Request(NamedTuple):
    """Kept on a command's first event, so that a repeat of it is known."""

    request_key: str | None = None
    request_hash: str | None = None
    request_span: int | None = None


EventRow = tuple[object, ...]  # of `events`

# Rows travel as one JSON array, so that any number of them is one statement: atomic, and one round trip.
_INTO = f"INSERT INTO events ({', '.join(events.columns.keys())}) SELECT "
_SQLITE_VALUES = ", ".join(f"json_extract(value, '$[{n}]')" for n in range(len(events.columns)))
_POSTGRESQL_VALUES = ", ".join(f"CAST(value ->> {n} AS {column.type})" for n, column in enumerate(events.columns))
_INSERT = {
    "sqlite": f"{_INTO}{_SQLITE_VALUES} FROM json_each(?)",
    "postgresql": f"{_INTO}{_POSTGRESQL_VALUES} FROM jsonb_array_elements(CAST(%s AS jsonb))",
}
_READ = (
    select(*(events.c[name] for name in Record._fields))
    .where(events.c.session_id == bindparam("id"), events.c.seq.between(bindparam("first"), bindparam("last")))
    .order_by(events.c.seq)
)
_HOLD = select(sessions.c.id).where(sessions.c.id == bindparam("id")).with_for_update()
_MOVED = """SELECT key, head FROM (
    SELECT key, value, coalesce((SELECT seq FROM events WHERE session_id = key ORDER BY seq DESC LIMIT 1), 0) AS head
    FROM {}
) AS known WHERE head <> CAST(value AS integer)"""


def open_log(connection: Connection, session_id: str) -> None:
    connection.execute(insert(sessions), {"id": session_id})
    # Checked second, because the insert has waited for any erasure of this id that was under way.
    if is_erased(connection, session_id):
        raise Conflict


def hold(connection: Connection, session_id: str) -> bool:
    """Keeps every other writer off this session until the transaction ends. False if there is no such session."""
    return bool(connection.execute(_HOLD, {"id": session_id}).all())


def rows_of(session_id: str, records: Sequence[Record], request: Request | None = None) -> list[EventRow]:
    return [(session_id, *record, *(request if request and n == 0 else Request())) for n, record in enumerate(records)]


def insert_rows(connection: Connection, rows: Sequence[EventRow]) -> None:
    """The database refuses them all, and so `Conflict` follows, unless each is the next of its log."""
    connection.exec_driver_sql(_INSERT[connection.dialect.name], (orjson.dumps(rows).decode(),))


def append(connection: Connection, session_id: str, records: Sequence[Record], request: Request | None = None) -> None:
    """Within a transaction."""
    rows = rows_of(session_id, records, request)
    for start in range(0, len(rows), _ROWS_AT_ONCE):
        insert_rows(connection, rows[start : start + _ROWS_AT_ONCE])


def read(connection: Connection, session_id: str, first: int = 1, last: int = LAST_SEQ) -> list[Record]:
    found = connection.execute(_READ, {"id": session_id, "first": first, "last": last})
    return list(map(Record._make, found.all()))


def find_request(connection: Connection, session_id: str, seat: int, key: str) -> tuple[str, list[Record]] | None:
    """The hash of the request that used this key, and its events."""
    query = select(events.c.seq, events.c.request_hash, events.c.request_span).where(
        events.c.session_id == session_id, events.c.seat == seat, events.c.request_key == key
    )
    if (found := connection.execute(query).first()) is None:
        return None
    return found.request_hash, read(connection, session_id, found.seq, found.seq + found.request_span - 1)


def moved(connection: Connection, heads: Mapping[str, int]) -> dict[str, int]:
    """Those of these sessions whose head is now another, with that head; 0 if erased."""
    sqlite = connection.dialect.name == "sqlite"
    query = text(_MOVED.format("json_each(:heads)" if sqlite else "json_each_text(CAST(:heads AS json))"))
    return {row.key: row.head for row in connection.execute(query, {"heads": orjson.dumps(heads).decode()})}


def retract(connection: Connection, session_id: str, retraction: int, places: Iterable[tuple[int, str]]) -> None:
    for seq, part in sorted(places):
        licence = {"session_id": session_id, "seq": seq, "part": part, "retraction": retraction}
        connection.execute(insert(erasures), licence)
        connection.execute(update(events).where(events.c.session_id == session_id, events.c.seq == seq), {part: None})


def erase(connection: Connection, session_id: str) -> None:
    connection.execute(insert(tombstones), {"id": session_id})
    for table in (erasures, tokens, events):
        connection.execute(delete(table).where(table.c.session_id == session_id))
    connection.execute(delete(sessions).where(sessions.c.id == session_id))


def is_erased(connection: Connection, session_id: str) -> bool:
    return connection.execute(select(tombstones).where(tombstones.c.id == session_id)).first() is not None


def session_ids(connection: Connection) -> list[str]:
    return sorted(connection.scalars(select(sessions.c.id)))
