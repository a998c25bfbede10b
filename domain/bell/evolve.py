from bisect import bisect_left
from operator import attrgetter
from typing import Any, TypeVar

from domain.bell import events as e
from domain.bell.state import Backstory, Battle, BattleEntry, Fighter, Location, Prop, Royale, worse
from domain.table.chunked import EMPTY, Chunked
from domain.table.events import PhaseStarted
from domain.table.frozen import replace
from domain.table.message import Event

T = TypeVar("T", Prop, BattleEntry)


def evolve(royale: Royale, event: Event, seq: int) -> Royale:
    if isinstance(event, e.RecoveryChosen):  # the revival before it may have ended the turn
        return _seat(royale, replace(royale.fighters[event.seat], condition=event.condition))
    if royale.battle:
        return _in_turn(royale, royale.battle, event, seq)
    match event:
        case e.OpponentChallenged():
            return replace(royale, battle=Battle(event.seat, event.opponent), challenge=seq)
        case PhaseStarted():
            return replace(royale, phase=event.phase)
        case e.FatesShuffled():
            return replace(royale, fates=event.ranks)
        case e.FighterCreated():
            return _seat(royale, replace(royale.fighters[event.seat], id=seq))
        case e.FateDrawn():
            return _seat(royale, replace(royale.fighters[event.seat], fate=event.rank))
        case e.WishWritten():
            return _seat(royale, replace(royale.fighters[event.seat], wish=seq))
        case e.FatesRevealed():
            judged = {v.seat: replace(royale.fighters[v.seat], rank=v.rank, granted=v.granted) for v in event.fates}
            return replace(royale, fighters=judged)
        case e.WishTold():
            return _seat(royale, replace(royale.fighters[event.seat], wish_told=seq))
        case e.BellRung():
            return _seat(royale, replace(royale.fighters[event.seat], rang=True))
    return royale


def _in_turn(royale: Royale, battle: Battle, event: Event, seq: int) -> Royale:
    match event:
        case e.PropAdded():
            sheet = royale.sheet
            sheet = replace(sheet, props=sheet.props.plus(Prop(seq, event.seat)), unused=sheet.unused.plus(seq))
            battle = replace(battle, step="battle") if battle.step == "props" else battle
            return replace(royale, locations=royale.locations | {sheet.id: sheet}, battle=battle)
        case e.ActionDescribed():
            return _entered(royale, battle, BattleEntry(seq, event.seat, event.props, None, event.harm), None)
        case e.AbilityUsed():
            user = royale.fighters[event.seat]
            entry = BattleEntry(seq, event.seat, event.props, event.stage, event.harm)
            royale = _seat(royale, replace(user, stage=max(user.stage, event.stage)))
            return _entered(royale, battle, entry, event.overrides)
        case e.BattleEndOffered():
            return replace(royale, battle=replace(battle, offered_end=(*battle.offered_end, event.seat)))
        case e.BackstoryGiven():
            taker = royale.fighters[event.to]
            royale = _seat(royale, replace(taker, backstories=(*taker.backstories, Backstory(seq, event.seat))))
            battle = replace(battle, gave_backstory=(*battle.gave_backstory, event.seat))
            return _winding_down(royale, battle)
        case e.HarmAccepted():
            victim = royale.fighters[event.seat]
            royale = _seat(royale, replace(victim, condition=worse(victim.condition, event.level)))
            battle = replace(battle, unsettled=battle.unsettled.without(-1), hurt=battle.hurt | {event.seat})
            return replace(royale, battle=replace(battle, step="battle"))
        case e.BattleEnded():
            return replace(royale, battle=replace(battle, step="backstory"))
        case e.LocationOpened():
            battle = replace(battle, step="props", location=seq)
            return replace(royale, day=event.day, locations=royale.locations | {seq: Location(seq)}, battle=battle)
        case e.LocationRevisited():
            step = "battle" if royale.locations[event.location].unused else "props"
            return replace(royale, day=event.day, battle=replace(battle, step=step, location=event.location))
        case e.FighterRevived():
            royale = _seat(royale, replace(royale.fighters[event.seat], condition="well"))
            return _winding_down(royale, replace(battle, hurt=battle.hurt - {event.seat}))
        case e.DayAdvanced():
            return replace(royale, day=event.day)
        case e.AbilityRevealed():
            return _seat(royale, replace(royale.fighters[event.seat], ability_revealed=seq))
        case e.FighterDied():
            return _seat(royale, replace(royale.fighters[event.seat], rank=event.rank))
    return royale


def _entered(royale: Royale, battle: Battle, entry: BattleEntry, overrides: int | None) -> Royale:
    in_a_row = battle.unsettled if battle.entries and battle.entries[-1].seat == entry.seat else EMPTY
    entries = _marked(battle.entries, overrides, overridden=True) if overrides else battle.entries
    step = "answer" if entry.harm else "battle"
    battle = replace(battle, step=step, entries=entries.plus(entry), unsettled=in_a_row.plus(entry.id), offered_end=())
    locations = royale.locations | {royale.sheet.id: _spent(royale.sheet, entry.props)}
    return replace(royale, battle=battle, locations=locations)


def _spent(sheet: Location, props: tuple[int, ...]) -> Location:
    for prop in props:
        unused = sheet.unused.without(bisect_left(sheet.unused, prop))
        sheet = replace(sheet, props=_marked(sheet.props, prop, used=True), unused=unused)
    return sheet


def _marked(things: Chunked[T], id: int, **marks: Any) -> Chunked[T]:
    """Things lie in the order of their ids."""
    index = bisect_left(things, id, key=attrgetter("id"))
    return things.replacing(index, replace(things[index], **marks))


def _winding_down(royale: Royale, battle: Battle) -> Royale:
    """No event marks the end of a turn: it passes on once no backstory or revival is owed."""
    if len(battle.gave_backstory) < 2:
        return replace(royale, battle=battle)
    if battle.hurt and royale.phase != "climax":
        return replace(royale, battle=replace(battle, step="revival"))
    living = royale.living
    rest_of_round = tuple(seat for seat in royale.yet_to_challenge if seat != battle.challenger and seat in living)
    return replace(royale, battle=None, yet_to_challenge=rest_of_round or living)


def _seat(royale: Royale, fighter: Fighter) -> Royale:
    return replace(royale, fighters={**royale.fighters, fighter.seat: fighter})
