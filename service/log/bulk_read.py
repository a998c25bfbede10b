"""What a fold needs of a whole log, read as one text a column. EventRow by row, reading takes as long as folding."""

from typing import NamedTuple

import orjson
from sqlalchemy import Connection, TextClause, text

from service.log.chain import Json, Record
from service.log.store import LAST_SEQ

Entry = tuple[int, str, int, int | None, Json, Json | None, Json | None]  # seq, type, v, seat, data, words, secret


class BulkLog(NamedTuple):
    entries: list[Entry]
    hash: str  # of the last event
    size: int  # of the parts, in bytes


_COLUMNS = ("CAST(seq AS text)", "type", "CAST(v AS text)", "CAST(seat AS text)", "data", "words", "secret")
_LAST_HASH = "(SELECT hash FROM events WHERE session_id = :id AND seq <= :last ORDER BY seq DESC LIMIT 1)"


def _query(join: str) -> TextClause:
    joined = ", ".join(f"{join}(coalesce({column}, 'null'), ',')" for column in _COLUMNS)
    return text(f"SELECT {_LAST_HASH}, {joined} FROM events WHERE session_id = :id AND seq <= :last")


_QUERIES = {"sqlite": _query("group_concat"), "postgresql": _query("string_agg")}


def bulk_read(connection: Connection, session_id: str, last: int = LAST_SEQ) -> BulkLog | None:
    found = connection.execute(_QUERIES[connection.dialect.name], {"id": session_id, "last": last})
    last_hash, seqs, types, *rest = found.one()
    if last_hash is None:
        return None
    texts = [f"[{column}]".encode() for column in (seqs, *rest)]
    seqs, versions, seats, *parts = map(orjson.loads, texts)
    # The parts' texts, without the brackets, commas and nulls that joining them added.
    size = sum(len(raw) - 1 - len(part) - 4 * part.count(None) for raw, part in zip(texts[3:], parts, strict=True))
    return BulkLog(sorted(zip(seqs, types.split(","), versions, seats, *parts, strict=True)), last_hash, size)


def entry_of(record: Record) -> Entry:
    words, secret = (orjson.loads(part) if part else None for part in (record.words, record.secret))
    return record.seq, record.type, record.v, record.seat, orjson.loads(record.data), words, secret


def size_of(records: list[Record]) -> int:
    return sum(len(f"{each.data}{each.words or ''}{each.secret or ''}".encode()) for each in records)
