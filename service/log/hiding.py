"""The ids that the operator has hidden. Like a tombstone, one outlasts its session, which a mirror may fetch again."""

from sqlalchemy import Connection, bindparam, delete, exists, insert, select

from service.log.tables import hidden

IS_HIDDEN = exists().where(hidden.c.id == bindparam("id"))
_ONE, _ALL = select(IS_HIDDEN), select(hidden.c.id)


def is_hidden(connection: Connection, session_id: str) -> bool:
    return bool(connection.scalar(_ONE, {"id": session_id}))


def hidden_ids(connection: Connection) -> set[str]:
    return set(connection.scalars(_ALL))


def set_hidden(connection: Connection, session_id: str, hides: bool) -> None:
    connection.execute(delete(hidden).where(hidden.c.id == session_id))
    if hides:
        connection.execute(insert(hidden), {"id": session_id})
