"""Characters and their handouts."""

from domain.finale import commands as c
from domain.finale import events as e
from domain.finale.cards import HANDOUTS, handout_of
from domain.finale.refusals import FinaleRule
from domain.finale.state import Field
from domain.table.game import Draft, Move
from domain.table.moves import Choice, Offer
from domain.table.refusals import ErrorCode, TableRule


def may_create(field: Field, seat: int) -> Offer | ErrorCode:
    return Offer() if field.characters[seat].id is None else TableRule.already_done


def may_draw(field: Field, seat: int) -> Offer | ErrorCode:
    character = field.characters[seat]
    return FinaleRule.handout_settled if character.handout or character.hand else Offer()


def draw(draft: Draft[Field], seat: int, command: c.DrawHandout) -> None:
    draft.emit(e.HandoutCardsDrawn(draft.board.deck[:3], seat=seat))


def may_pick(field: Field, seat: int) -> Offer | ErrorCode:
    if isinstance(bar := may_draw(field, seat), ErrorCode):
        return bar
    return Offer({"handout": Choice(list(HANDOUTS.values()), FinaleRule.no_such_handout)})


def may_keep(field: Field, seat: int) -> Offer | ErrorCode:
    character = field.characters[seat]
    if character.handout:
        return FinaleRule.handout_settled
    if not character.hand:
        return FinaleRule.nothing_drawn
    return Offer({"card": Choice(character.hand, FinaleRule.card_not_in_hand)})


def keep(draft: Draft[Field], seat: int, command: c.KeepHandout) -> None:
    draft.emit(e.HandoutKept(command.card, handout_of(command.card), seat=seat))


MOVES = (
    Move(c.CreateCharacter, ("create",), may_create),
    Move(c.PickHandout, ("create",), may_pick),
    Move(c.DrawHandout, ("create",), may_draw, draw),
    Move(c.KeepHandout, ("create",), may_keep, keep),
)
