from collections.abc import Callable, Mapping, Sequence
from typing import NamedTuple

from sqlalchemy import Connection

from domain.table.message import Event
from domain.table.state import Table
from service.history.fold import History
from service.log.chain import Record


class Change(NamedTuple):
    """What one command did to a session."""

    before: History
    after: History
    events: Sequence[Event]
    records: Sequence[Record]
    token: str | None = None  # for the seat that it made or reissued
    pictures: Mapping[int, bytes] = {}  # by seq, of those that it set


class Projection(NamedTuple):
    """A table that follows from events, and is written in the transaction that appends them."""

    is_affected: Callable[[Table, Sequence[Event]], bool]  # given the table before the events
    apply: Callable[[Connection, Change], None]


def any_of(*kinds: type[Event]) -> Callable[[Table, Sequence[Event]], bool]:
    wanted = frozenset(kinds)
    return lambda table, events: not wanted.isdisjoint(map(type, events))
