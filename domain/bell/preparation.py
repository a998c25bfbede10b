"""Fighters, fates and wishes."""

from domain.bell import commands as c
from domain.bell import events as e
from domain.bell.state import Royale
from domain.table.game import Draft, Move, once_each


def create(draft: Draft[Royale], seat: int, command: c.CreateFighter) -> None:
    draft.emit(e.FighterCreated(command.name, command.trait, command.ability, seat=seat))


def draw_fates(draft: Draft[Royale]) -> None:
    for seat, rank in zip(draft.board.seats, draft.board.fates, strict=True):
        draft.emit(e.FateDrawn(rank, seat=seat))


def write_wish(draft: Draft[Royale], seat: int, command: c.WriteWish) -> None:
    draft.emit(e.WishWritten(command.text, seat=seat))


MOVES = (
    Move(c.CreateFighter, ("create",), once_each, create),
    Move(c.WriteWish, ("wish",), once_each, write_wish),
)
