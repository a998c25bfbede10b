"""Agreeing to the standing proposal, be it a Circumstance or the solution."""

from domain.finale import commands as c
from domain.finale.refusals import FinaleRule
from domain.finale.state import Field
from domain.table.game import Move
from domain.table.moves import Choice, Offer
from domain.table.refusals import ErrorCode, TableRule


def may_agree(field: Field, seat: int) -> Offer | ErrorCode:
    if field.proposal is None:
        return FinaleRule.no_proposal
    if seat in field.proposal.agreed:
        return TableRule.already_done
    return Offer({"proposal": Choice([field.proposal.id], FinaleRule.stale_proposal)})


MOVES = (Move(c.Agree, ("discuss",), may_agree),)
