"""A check: draw, redraw, commit, reveal and modify."""

from functools import partial
from typing import get_args

from domain.finale import commands as c
from domain.finale import events as e
from domain.finale.cards import Card, Handout, doubled, halved
from domain.finale.refusals import FinaleRule
from domain.finale.state import Field
from domain.table.game import Draft, Move
from domain.table.moves import Choice, Offer
from domain.table.refusals import ErrorCode, TableRule


def top(field: Field, count: int) -> tuple[Card, ...]:
    return (field.deck + field.reserve)[:count]


def deal(draft: Draft[Field]) -> None:
    for seat, character in draft.board.characters.items():
        _draw(draft, seat, 2 if character.handout == "diamond" else 1)


def _draw(draft: Draft[Field], seat: int, count: int) -> None:
    field = draft.board
    if field.phase == "circumstances" and len(field.deck) < count:
        deck = field.deck + draft.chance.shuffled(field.discards)
        draft.emit(e.DeckShuffled(len(deck), deck))
    cards = top(draft.board, count)
    draft.emit(e.CardsDrawn(len(cards), cards, seat=seat))


def _bar_to_power(field: Field, seat: int, *handouts: Handout) -> ErrorCode | None:
    if field.characters[seat].handout not in handouts:
        return FinaleRule.wrong_handout
    return TableRule.already_done if seat in field.acted else None


def may_force_redraw(field: Field, seat: int) -> Offer | ErrorCode:
    if bar := _bar_to_power(field, seat, "club"):
        return bar
    left = len(field.deck) + len(field.reserve)
    targets = [each.seat for each in field.characters.values() if 0 < len(each.hand) <= left]
    return Offer({"target": Choice(targets, FinaleRule.cannot_redraw)}) if targets else FinaleRule.cannot_redraw


def force_redraw(draft: Draft[Field], seat: int, command: c.ForceRedraw) -> None:
    hand = draft.board.characters[command.target].hand
    draft.emit(e.RedrawForced(command.target, seat=seat))
    draft.emit(e.CardsDiscarded(hand, seat=command.target))
    _draw(draft, command.target, len(hand))


def may_hint(field: Field, seat: int) -> Offer | ErrorCode:
    return Offer({"signal": Choice(get_args(e.Signal), FinaleRule.no_such_signal)})


def may_commit(field: Field, seat: int) -> Offer | ErrorCode:
    character = field.characters[seat]
    if character.barred:
        return FinaleRule.barred
    if not character.hand:
        return FinaleRule.empty_hand
    if field.phase == "resolution":
        choice = Choice(character.hand, FinaleRule.card_not_in_hand)
        return Offer({"card": choice}, needs={"card": FinaleRule.must_reveal})
    return Offer({"card": Choice([*character.hand, None], FinaleRule.card_not_in_hand)})


def reveal(draft: Draft[Field]) -> None:
    everyone = draft.board.characters.values()
    cards = tuple(e.RevealedCard(each.committed_card, each.seat) for each in everyone if each.committed_card)
    draft.emit(e.CardsRevealed("player", cards))


def may_modify(handout: Handout, field: Field, seat: int) -> Offer | ErrorCode:
    choice = Choice([each.card for each in field.face_up], FinaleRule.card_not_in_check)
    return _bar_to_power(field, seat, handout) or Offer({"card": choice})


def _value(field: Field, card: Card) -> int:
    return next(each.value for each in field.face_up if each.card == card)


def double(draft: Draft[Field], seat: int, command: c.DoubleCard) -> None:
    draft.emit(e.CardDoubled(command.card, doubled(_value(draft.board, command.card)), seat=seat))


def halve(draft: Draft[Field], seat: int, command: c.HalveCard) -> None:
    draft.emit(e.CardHalved(command.card, halved(_value(draft.board, command.card)), seat=seat))


def may_pass(field: Field, seat: int) -> Offer | ErrorCode:
    handouts: tuple[Handout, ...] = ("club",) if field.step == "redraw" else ("heart", "spade")
    return _bar_to_power(field, seat, *handouts) or Offer()


MOVES = (
    Move(c.ForceRedraw, ("redraw",), may_force_redraw, force_redraw),
    Move(c.CommitCard, ("commit",), may_commit),
    Move(c.DoubleCard, ("modify",), partial(may_modify, "heart"), double),
    Move(c.HalveCard, ("modify",), partial(may_modify, "spade"), halve),
    Move(c.Pass, ("redraw", "modify"), may_pass),
    Move(c.Hint, ("redraw", "commit"), may_hint),
)
