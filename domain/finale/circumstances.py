"""Explaining each gap in the column, and learning what it did to the Problem."""

from domain.finale import commands as c
from domain.finale import events as e
from domain.finale.check import deal
from domain.finale.refusals import FinaleRule
from domain.finale.state import Field
from domain.table.game import Draft, Move
from domain.table.moves import Choice, Offer
from domain.table.refusals import ErrorCode, TableRule


def may_propose(field: Field, seat: int) -> Offer | ErrorCode:
    return Offer({"fact": Choice(field.gaps, FinaleRule.no_such_gap)})


def decide_circumstance(draft: Draft[Field]) -> None:
    proposal = draft.board.proposal
    assert proposal and proposal.fact
    draft.emit(e.CircumstanceDecided(proposal.fact, proposal.id))
    deal(draft)


def decide_influence(draft: Draft[Field]) -> None:
    check, (least, most) = draft.board.check, draft.board.target
    assert check and check.fact and most
    draft.emit(e.InfluenceDecided(check.fact, check.total, "good" if least <= check.total <= most else "bad"))


def may_narrate(field: Field, seat: int) -> Offer | ErrorCode:
    if seat not in field.narrators:
        return FinaleRule.revealed_nothing
    return TableRule.already_done if seat in field.acted else Offer()


def clear_check(draft: Draft[Field]) -> None:
    draft.emit(e.CardsDiscarded(tuple(each.card for each in draft.board.face_up)))


MOVES = (
    Move(c.ProposeCircumstance, ("circumstances/discuss",), may_propose),
    Move(c.NarrateInfluence, ("circumstances/narrate",), may_narrate),
)
