"""Fate against rank, the wishes, and the bell."""

from domain.bell import commands as c
from domain.bell import events as e
from domain.bell.refusals import BellRule
from domain.bell.state import Royale
from domain.table.events import PhaseStarted
from domain.table.game import Draft, Move, once_each
from domain.table.moves import Offer
from domain.table.refusals import ErrorCode, TableRule


def reveal_fates(draft: Draft[Royale]) -> None:
    verdicts = []
    for fighter, fate in zip(draft.board.fighters.values(), draft.board.fates, strict=True):
        rank = fighter.rank or 1
        verdicts.append(e.Verdict(fighter.seat, fate, rank, granted=rank == fate))
    draft.emit(PhaseStarted("wishes"))
    draft.emit(e.FatesRevealed(tuple(verdicts)))


def may_tell(royale: Royale, seat: int) -> Offer | ErrorCode:
    if seat not in royale.waiting_for:
        return TableRule.not_your_turn
    return Offer(needs={"text": BellRule.wish_needs_telling} if royale.fighters[seat].granted else {})


def tell(draft: Draft[Royale], seat: int, command: c.TellWish) -> None:
    draft.emit(e.WishTold(bool(draft.board.fighters[seat].granted), command.text, seat=seat))


MOVES = (
    Move(c.TellWish, ("tell",), may_tell, tell),
    Move(c.RingBell, ("ring",), once_each),
)
