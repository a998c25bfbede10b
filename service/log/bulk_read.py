"""What a fold needs of a log, read as one text a column. Row by row, reading takes as long as folding."""

from typing import NamedTuple

import orjson
from sqlalchemy import Connection, TextClause, text

from service.log.chain import Json, Record
from service.log.store import bytes_in

# The seq, type, version, seat, data, words and secret. Making named tuples would add a twentieth to a cold fold.
ParsedRecord = tuple[int, str, int, int | None, Json, Json | None, Json | None]


class Stretch(NamedTuple):
    records: list[ParsedRecord]
    hash: str  # of the last
    at: str  # of the last
    size: int  # of the parts, in bytes


_COLUMNS = ("CAST(seq AS text)", "type", "CAST(v AS text)", "CAST(seat AS text)", "data", "words", "secret")
_WITHIN = "FROM events WHERE session_id = :id AND seq BETWEEN :first AND :last"


def _query(dialect: str, join: str) -> TextClause:
    last = f"SELECT hash || ' ' || at {_WITHIN} ORDER BY seq DESC LIMIT 1"
    joined = ", ".join(f"{join}(coalesce({column}, 'null'), ',')" for column in _COLUMNS)
    return text(f"SELECT ({last}), {bytes_in(dialect, 'data', 'words', 'secret')}, {joined} {_WITHIN}")


_QUERIES = {"sqlite": _query("sqlite", "group_concat"), "postgresql": _query("postgresql", "string_agg")}


def bulk_read(connection: Connection, session_id: str, first: int, last: int) -> Stretch | None:
    found = connection.execute(_QUERIES[connection.dialect.name], {"id": session_id, "first": first, "last": last})
    ending, size, seqs, types, *rest = found.one()
    if ending is None:
        return None
    seqs, versions, seats, *parts = (orjson.loads(f"[{column}]") for column in (seqs, *rest))
    rows = sorted(zip(seqs, types.split(","), versions, seats, *parts, strict=True))
    last_hash, at = ending.split()
    return Stretch(rows, last_hash, at, size)


def parsed(record: Record) -> ParsedRecord:
    words, secret = (orjson.loads(part) if part else None for part in (record.words, record.secret))
    return record.seq, record.type, record.v, record.seat, orjson.loads(record.data), words, secret


def size_of(records: list[Record]) -> int:
    return sum(len(f"{each.data}{each.words or ''}{each.secret or ''}".encode()) for each in records)
