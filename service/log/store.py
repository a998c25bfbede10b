"""Appending to a log, reading it and erasing it."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

import orjson
from sqlalchemy import Connection, Text, bindparam, delete, exists, insert, select, text, update

from service.log.chain import Head, Record
from service.log.database import Conflict
from service.log.hiding import IS_HIDDEN
from service.log.tables import OF_A_SESSION, erasures, events, sessions, tombstones

LAST_SEQ = 2**31 - 1


class StoredRequest(NamedTuple):
    """Kept on a command's first event, so that a repeat of it is known."""

    request_key: str | None = None
    request_hash: str | None = None
    request_span: int | None = None


# The columns of `events`, and then the hash that the row follows if it is the first of its append.
EventRow = tuple[object, ...]


def _insert(source: str, member: str, *, own_only: bool) -> str:
    """Rows travel as one JSON array, so that any number of them is one statement: atomic, and one round trip."""
    values = {column.name: member.format(n=n, type=column.type) for n, column in enumerate(events.columns)}
    session_id, follows = values["session_id"], member.format(n=len(values), type="TEXT")
    before = f"(SELECT hash FROM events WHERE session_id = {session_id} AND seq = {values['seq']} - 1)"
    # A row that follows another hash than the stored one gets a null for its own, which the table refuses.
    is_next = f"{follows} IS NULL OR {follows} = coalesce({before}, {session_id})"
    if own_only:
        is_next = f"({is_next}) AND (SELECT source FROM sessions WHERE id = {session_id}) IS NULL"
    values["hash"] = f"CASE WHEN {is_next} THEN {values['hash']} END"
    return f"INSERT INTO events ({', '.join(values)}) SELECT {', '.join(values.values())} FROM {source}"


_ROWS_AS_JSON = {
    "sqlite": ("json_each(?)", "json_extract(value, '$[{n}]')"),
    "postgresql": ("jsonb_array_elements(CAST(%s AS jsonb))", "CAST(value ->> {n} AS {type})"),
}
_INSERT = {(name, own): _insert(*rows, own_only=own) for name, rows in _ROWS_AS_JSON.items() for own in (False, True)}
_READ = (
    select(*(events.c[name] for name in Record._fields))
    .where(events.c.session_id == bindparam("id"), events.c.seq.between(bindparam("first"), bindparam("last")))
    .order_by(events.c.seq)
)
_IS_AS_KNOWN = sessions.c.id == bindparam("id"), sessions.c.source.is_not_distinct_from(bindparam("source", type_=Text))
_TAIL = _READ.where(exists().where(*_IS_AS_KNOWN, ~sessions.c.withheld, sessions.c.importing.is_(None)))
_TAILS = {True: _TAIL.where(IS_HIDDEN), False: _TAIL.where(~IS_HIDDEN)}
_HOLD = select(sessions.c.id).where(sessions.c.id == bindparam("id")).with_for_update()
_MOVED = """SELECT key, seq, hash FROM {} AS known LEFT JOIN events ON session_id = key
    AND seq = (SELECT seq FROM events WHERE session_id = key ORDER BY seq DESC LIMIT 1)
    WHERE coalesce(hash, '') <> value"""


def open_log(connection: Connection, session_id: str) -> None:
    connection.execute(insert(sessions), {"id": session_id})
    # Checked second, because the insert has waited for any erasure of this id that was under way.
    if is_erased(connection, session_id):
        raise Conflict


def hold(connection: Connection, session_id: str) -> bool:
    """Keeps every other writer off this session until the transaction ends. False if there is no such session."""
    return bool(connection.execute(_HOLD, {"id": session_id}).all())


def rows_of(
    session_id: str, follows: str, records: Sequence[Record], request: StoredRequest | None = None
) -> list[EventRow]:
    first, *rest = records
    return [
        (session_id, *first, *(request or StoredRequest()), follows),
        *((session_id, *record, *StoredRequest(), None) for record in rest),
    ]


def insert_rows(connection: Connection, rows: Sequence[EventRow], *, own_only: bool = False) -> None:
    """The database refuses them all, and so `Conflict` follows, unless each is the next of its log.

    `own_only` is for a writer that has read nothing, and so cannot know that a mirror has adopted the session.
    """
    connection.exec_driver_sql(_INSERT[connection.dialect.name, own_only], (orjson.dumps(rows).decode(),))


def append(
    connection: Connection,
    session_id: str,
    follows: str,
    records: Sequence[Record],
    request: StoredRequest | None = None,
) -> None:
    """`follows` is the hash of the log's last event, or the session's id if there is none."""
    insert_rows(connection, rows_of(session_id, follows, records, request))


def read(connection: Connection, session_id: str, first: int = 1, last: int = LAST_SEQ) -> list[Record]:
    found = connection.execute(_READ, {"id": session_id, "first": first, "last": last})
    return list(map(Record._make, found.all()))


def read_tail(connection: Connection, session_id: str, first: int, source: str | None, hidden: bool) -> list[Record]:
    """Nothing, if the session is no longer served, or no longer has that source or that hiding."""
    found = connection.execute(_TAILS[hidden], {"id": session_id, "first": first, "last": LAST_SEQ, "source": source})
    return list(map(Record._make, found.all()))


def bytes_in(dialect: str, *columns: str) -> str:
    """SQL for the sum of their sizes over all rows."""
    length = "length(CAST({} AS blob))" if dialect == "sqlite" else "octet_length({})"
    return " + ".join(f"coalesce(sum({length.format(column)}), 0)" for column in columns)


def extent(connection: Connection, session_id: str, last: int) -> tuple[int, int]:
    """How many events it has up to that seq, and the bytes of their words and secrets."""
    size = bytes_in(connection.dialect.name, "words", "secret")
    query = text(f"SELECT count(*), {size} FROM events WHERE session_id = :id AND seq <= :last")
    count, total = connection.execute(query, {"id": session_id, "last": last}).one()
    return count, total


def find_request(connection: Connection, session_id: str, seat: int, key: str) -> tuple[str, list[Record]] | None:
    """The hash of the request that used this key, and its events."""
    query = select(events.c.seq, events.c.request_hash, events.c.request_span).where(
        events.c.session_id == session_id, events.c.seat == seat, events.c.request_key == key
    )
    if (found := connection.execute(query).first()) is None:
        return None
    return found.request_hash, read(connection, session_id, found.seq, found.seq + found.request_span - 1)


def head(connection: Connection, session_id: str) -> Head | None:
    query = select(events.c.seq, events.c.hash).where(events.c.session_id == session_id)
    row = connection.execute(query.order_by(events.c.seq.desc()).limit(1)).first()
    return Head._make(row) if row else None


def moved(connection: Connection, hashes: Mapping[str, str]) -> dict[str, Head | None]:
    """Those of these sessions whose last hash is now another, each with its head, or None if it is gone."""
    sqlite = connection.dialect.name == "sqlite"
    query = text(_MOVED.format("json_each(:known)" if sqlite else "json_each_text(CAST(:known AS json))"))
    rows = connection.execute(query, {"known": orjson.dumps(hashes).decode()})
    return {row.key: Head(row.seq, row.hash) if row.seq else None for row in rows}


def retract(connection: Connection, session_id: str, parts: Mapping[tuple[int, str], int]) -> None:
    """Given the seq of each part's retraction, by that part's event and name."""
    rows = [{"session_id": session_id, "seq": seq, "part": part, "retraction": by} for (seq, part), by in parts.items()]
    if rows:
        connection.execute(insert(erasures), rows)
    for name in {part for _, part in parts}:
        emptying = update(events).where(events.c.session_id == session_id, events.c.seq == bindparam("event"))
        connection.execute(emptying.values({name: None}), [{"event": seq} for seq, part in parts if part == name])


def erase(connection: Connection, session_id: str) -> None:
    connection.execute(insert(tombstones), {"id": session_id})
    for table in reversed(OF_A_SESSION):
        connection.execute(delete(table).where(table.c.session_id == session_id))
    connection.execute(delete(sessions).where(sessions.c.id == session_id))


def discard(connection: Connection, session_id: str) -> None:
    """Erases it, but lets it come back. The triggers want a tombstone for as long as the deleting takes."""
    erase(connection, session_id)
    connection.execute(delete(tombstones).where(tombstones.c.id == session_id))


def is_erased(connection: Connection, session_id: str) -> bool:
    return connection.execute(select(tombstones).where(tombstones.c.id == session_id)).first() is not None


def session_ids(connection: Connection, *, withheld_too: bool = False) -> list[str]:
    query = select(sessions.c.id).where(sessions.c.importing.is_(None))
    return sorted(connection.scalars(query if withheld_too else query.where(~sessions.c.withheld)))
