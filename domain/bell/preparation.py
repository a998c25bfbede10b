"""Fighters, fates and wishes."""

from domain.bell import commands as c
from domain.bell import events as e
from domain.bell.state import Royale
from domain.table.game import Draft, Move, once_each


def draw_fates(draft: Draft[Royale]) -> None:
    for seat, rank in zip(draft.board.seats, draft.board.fates, strict=True):
        draft.emit(e.FateDrawn(rank, seat=seat))


MOVES = (
    Move(c.CreateFighter, ("create",), once_each),
    Move(c.WriteWish, ("wish",), once_each),
)
