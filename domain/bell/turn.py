"""What comes before and after a battle: the challenge, the location, backstories and revival."""

from typing import get_args

from domain.bell import commands as c
from domain.bell import events as e
from domain.bell.refusals import BellRule
from domain.bell.state import LAST_DAY, Royale
from domain.table.game import Draft, Move, once_each
from domain.table.moves import Choice, Offer
from domain.table.refusals import ErrorCode, Refusal, TableRule


def may_challenge(royale: Royale, seat: int) -> Offer | ErrorCode:
    if seat not in royale.challengers:
        return TableRule.not_your_turn
    return Offer({"opponent": Choice([other for other in royale.living if other != seat], BellRule.bad_opponent)})


def _days(royale: Royale) -> Choice:
    return Choice([*range(royale.day, LAST_DAY + 1), None], BellRule.bad_day)


def may_open(royale: Royale, seat: int) -> Offer | ErrorCode:
    return Offer({"day": _days(royale)}) if seat in royale.waiting_for else TableRule.not_your_turn


def open_location(draft: Draft[Royale], seat: int, command: c.OpenLocation) -> None:
    draft.emit(e.LocationOpened(command.day or draft.board.day, command.name, seat=seat))


def may_revisit(royale: Royale, seat: int) -> Offer | ErrorCode:
    if seat not in royale.waiting_for:
        return TableRule.not_your_turn
    if not royale.locations:
        return BellRule.no_such_location
    return Offer({"location": Choice(list(royale.locations), BellRule.no_such_location), "day": _days(royale)})


def revisit(draft: Draft[Royale], seat: int, command: c.RevisitLocation) -> None:
    draft.emit(e.LocationRevisited(command.location, command.day or draft.board.day, seat=seat))


def may_add_prop(royale: Royale, seat: int) -> Offer | ErrorCode:
    return BellRule.bystanders_only if seat in royale.duellists else Offer()


def may_give_backstory(royale: Royale, seat: int) -> Offer | ErrorCode:
    return once_each(royale, seat) if seat in royale.duellists else BellRule.duellists_only


def give_backstory(draft: Draft[Royale], seat: int, command: c.GiveBackstory) -> None:
    assert draft.board.battle
    draft.emit(e.BackstoryGiven(draft.board.battle.other(seat), command.text, seat=seat))
    if draft.board.step == "revival" and draft.board.day < LAST_DAY:
        draft.emit(e.DayAdvanced(draft.board.day + 1))


def may_revive(royale: Royale, seat: int) -> Offer | ErrorCode:
    if seat not in royale.waiting_for:
        return BellRule.already_well
    recoveries = Choice([*get_args(e.Recovery), None], BellRule.no_such_recovery)
    return Offer({"condition": recoveries} if royale.chooses_recovery else {})


def revive(draft: Draft[Royale], seat: int, command: c.Revive) -> None:
    draft.emit(e.FighterRevived(command.text, seat=seat))
    if draft.board.chooses_recovery:
        draft.emit(e.RecoveryChosen(command.condition or "well", seat=seat))
    elif command.condition:
        raise Refusal(BellRule.no_such_recovery, "Leave condition out.")


MOVES = (
    Move(c.Challenge, ("challenge",), may_challenge),
    Move(c.OpenLocation, ("locate",), may_open, open_location),
    Move(c.RevisitLocation, ("locate",), may_revisit, revisit),
    Move(c.AddProp, ("props", "battle", "answer"), may_add_prop),
    Move(c.GiveBackstory, ("backstory",), may_give_backstory, give_backstory),
    Move(c.Revive, ("revival",), may_revive, revive),
)
