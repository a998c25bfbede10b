"""The battle itself: descriptions, powers and harm."""

from typing import get_args

from domain.bell import commands as c
from domain.bell import events as e
from domain.bell.refusals import BellRule
from domain.bell.state import LAST_STAGE, Battle, Royale, next_rank
from domain.table.game import Draft, Move
from domain.table.moves import Choice, Offer
from domain.table.refusals import ErrorCode, TableRule


def _battle(royale: Royale) -> Battle:
    assert royale.battle
    return royale.battle


def _props(royale: Royale) -> Choice:
    def fault(given: object) -> ErrorCode:
        is_used = any(prop.used and prop.id == given for prop in royale.sheet.props)
        return BellRule.prop_used if is_used else BellRule.bad_props

    return Choice(royale.unused_props, fault)


def _harms(royale: Royale) -> Choice:
    harms = [e.Harm(seat, level) for seat in royale.duellists for level in get_args(e.Level)]
    too_soon = {
        harm: BellRule.stage_3_first
        for harm in harms
        if royale.phase == "climax" and harm.level != "wounded" and royale.fighters[harm.seat].stage < LAST_STAGE
    }
    return Choice([*(harm for harm in harms if harm not in too_soon), None], BellRule.bad_harm, barred=too_soon)


def may_describe(royale: Royale, seat: int) -> Offer | ErrorCode:
    if seat not in royale.duellists:
        return BellRule.duellists_only
    if not royale.unused_props:
        return BellRule.no_unused_prop
    return Offer({"props": _props(royale), "harm": _harms(royale)})


def _power(royale: Royale, overrides: list[int | None]) -> dict[str, Choice]:
    return {
        "stage": Choice(range(1, royale.stage_cap + 1), BellRule.stage_too_high),
        "props": _props(royale),
        "overrides": Choice(overrides, BellRule.cannot_override),
        "harm": _harms(royale),
    }


def may_use_ability(royale: Royale, seat: int) -> Offer | ErrorCode:
    if seat not in royale.duellists:
        return BellRule.duellists_only
    # Whatever this seat has undone came before its own last entry, so none of these is undone already.
    battle = _battle(royale)
    since_own_last = battle.unsettled if battle.entries and battle.entries[-1].seat != seat else ()
    return Offer(_power(royale, [*since_own_last, None]))


def may_counter(royale: Royale, seat: int) -> Offer | ErrorCode:
    harming = _battle(royale).entries[-1]
    if seat not in royale.waiting_for:
        return BellRule.not_harmed
    if harming.seat == seat:
        return BellRule.own_harm
    return Offer(_power(royale, [harming.id]), needs={"overrides": BellRule.must_override})


def use_ability(draft: Draft[Royale], seat: int, command: c.UseAbility) -> None:
    draft.emit(e.AbilityUsed(command.stage, command.props, command.overrides, command.harm, command.text, seat=seat))
    if command.stage == LAST_STAGE and draft.board.fighters[seat].ability_revealed is None:
        draft.emit(e.AbilityRevealed(seat=seat))


def may_accept(royale: Royale, seat: int) -> Offer | ErrorCode:
    return Offer() if seat in royale.waiting_for else BellRule.not_harmed


def accept(draft: Draft[Royale], seat: int, command: c.AcceptHarm) -> None:
    harm = _battle(draft.board).entries[-1].harm
    assert harm
    rank = next_rank(draft.board.living) if draft.board.phase == "climax" else None
    draft.emit(e.HarmAccepted(harm.level, seat=seat))
    if harm.level == "dead":
        draft.emit(e.FighterDied(rank, seat=seat))
        draft.emit(e.BattleEnded())


def may_end(royale: Royale, seat: int) -> Offer | ErrorCode:
    if seat not in royale.duellists:
        return BellRule.duellists_only
    if not _battle(royale).entries:
        return BellRule.no_entry
    return TableRule.already_done if seat in _battle(royale).offered_end else Offer()


def offer_end(draft: Draft[Royale], seat: int, command: c.EndBattle) -> None:
    draft.emit(e.BattleEndOffered(seat=seat))
    if len(_battle(draft.board).offered_end) == 2:
        draft.emit(e.BattleEnded())


MOVES = (
    Move(c.Describe, ("battle",), may_describe),
    Move(c.UseAbility, ("battle",), may_use_ability, use_ability),
    Move(c.EndBattle, ("battle",), may_end, offer_end),
    Move(c.AcceptHarm, ("answer",), may_accept, accept),
    Move(c.UseAbility, ("answer",), may_counter, use_ability),
)
