"""Laying Facts beneath the Problem."""

from domain.finale import commands as c
from domain.finale import events as e
from domain.finale.refusals import FinaleRule
from domain.finale.state import Field
from domain.table.game import Draft, Move
from domain.table.moves import Choice, Offer
from domain.table.refusals import ErrorCode, TableRule


def column(field: Field) -> list[int]:
    assert field.problem
    return [field.problem.id, *(fact.id for fact in field.facts)]


def may_declare(field: Field, seat: int) -> Offer | ErrorCode:
    if seat not in field.waiting_for:
        return TableRule.not_your_turn
    return Offer({"below": Choice([*column(field), None], FinaleRule.no_such_place)})


def declare(draft: Draft[Field], seat: int, command: c.DeclareFact) -> None:
    draft.emit(e.FactDeclared(command.below or column(draft.board)[-1], command.text, seat=seat))


MOVES = (Move(c.DeclareFact, ("declare",), may_declare, declare),)
