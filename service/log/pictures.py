"""The bytes of pictures, by the session and the seq of the event that holds their hash."""

from collections import Counter
from collections.abc import Collection

from sqlalchemy import Connection, delete, func, insert, select

from service.log.tables import pictures


def add(connection: Connection, session_id: str, seq: int, body: bytes) -> None:
    connection.execute(insert(pictures), {"session_id": session_id, "seq": seq, "body": body})


def remove(connection: Connection, session_id: str, seqs: Collection[int]) -> None:
    if seqs:
        connection.execute(delete(pictures).where(pictures.c.session_id == session_id, pictures.c.seq.in_(seqs)))


def read(connection: Connection, session_id: str, seq: int) -> bytes | None:
    query = select(pictures.c.body).where(pictures.c.session_id == session_id, pictures.c.seq == seq)
    body: bytes | None = connection.scalar(query)
    return body


def read_all(connection: Connection, session_id: str) -> dict[int, bytes]:
    query = select(pictures.c.seq, pictures.c.body).where(pictures.c.session_id == session_id)
    return {row.seq: row.body for row in connection.execute(query.order_by(pictures.c.seq))}


def sizes(connection: Connection, session_ids: Collection[str]) -> Counter[str]:
    """In bytes, by session."""
    query = select(pictures.c.session_id, func.sum(func.length(pictures.c.body)))
    query = query.where(pictures.c.session_id.in_(session_ids)).group_by(pictures.c.session_id)
    return Counter({row[0]: row[1] for row in connection.execute(query)})
