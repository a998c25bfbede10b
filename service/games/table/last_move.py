"""A seat's latest move, and what has happened since that bears on taking it back. All of it is public."""

from itertools import takewhile
from typing import NamedTuple

from domain.table.message import Event, MoveEvent
from domain.table.state import Table
from domain.table.words import Words


class LastMove(NamedTuple):
    seq: int
    kind: type[Event]
    stands: bool
    settled_by: type[Event] | None  # a later move that stands
    people_since: list[int]  # who has moved since, the latest first
    is_latest: bool


def last_move(table: Table, words: Words, seat: int | None) -> LastMove | None:
    own = (seq for seq in range(table.seq, 0, -1) if words.seats[seq] == seat)
    made = (seq for seq in own if issubclass(words.kinds[seq], MoveEvent) and not _is_undone(table, words, seq))
    if seat is None or table.status != "playing" or not (seq := next(made, None)):
        return None
    moves = list(takewhile(lambda move: move.seq >= seq, table.moves.newest_first()))
    since = [move for move in moves if move.seq > seq]
    return LastMove(
        seq,
        words.kinds[seq],
        stands=any(move.stands for move in moves if move.seq == seq),
        settled_by=next((words.kinds[move.seq] for move in since if move.stands), None),
        people_since=list(dict.fromkeys(move.seat for move in since if not move.by_bot)),
        is_latest=not since,
    )


def _is_undone(table: Table, words: Words, seq: int) -> bool:
    """The words may be those of a later moment than the table."""
    return seq < (words.taken_back_by(seq) or 0) <= table.seq
