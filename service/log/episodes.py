"""Which seat of a sequel came from which seat of an earlier session. It is beside the logs, since an id is a key."""

from typing import NamedTuple

from sqlalchemy import ColumnElement, Connection, insert, select

from service.log.tables import sequel_seats


class SequelSeat(NamedTuple):
    session_id: str
    seat: int
    earlier_id: str
    earlier_seat: int
    earlier_seq: int  # the earlier log's head when the seat was taken


def add(connection: Connection, seat: SequelSeat) -> None:
    connection.execute(insert(sequel_seats), seat._asdict())


def seats_at(connection: Connection, session_id: str) -> list[SequelSeat]:
    return _seats(connection, sequel_seats.c.session_id == session_id)


def sequels_of(connection: Connection, earlier_id: str) -> list[str]:
    """In the order in which they were opened."""
    return list(dict.fromkeys(each.session_id for each in _seats(connection, sequel_seats.c.earlier_id == earlier_id)))


def _seats(connection: Connection, which: ColumnElement[bool]) -> list[SequelSeat]:
    query = select(sequel_seats).where(which).order_by(sequel_seats.c.earlier_seq, sequel_seats.c.seat)
    return list(map(SequelSeat._make, connection.execute(query)))
