from domain.bell import events as e
from domain.bell.state import Backstory, Battle, BattleEntry, Fighter, Prop, Royale, worse
from domain.table.events import PhaseStarted
from domain.table.frozen import replace
from domain.table.message import Event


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
        case e.PropAdded() if battle.location:
            locations = {**royale.locations, battle.location: (*royale.props, Prop(seq, event.seat))}
            battle = replace(battle, step="battle") if battle.step == "props" else battle
            return replace(royale, locations=locations, battle=battle)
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
            entries = (*battle.entries[:-1], replace(battle.entries[-1], accepted=True))
            battle = replace(battle, step="battle", entries=entries, hurt=battle.hurt | {event.seat})
            return replace(royale, battle=battle)
        case e.BattleEnded():
            return replace(royale, battle=replace(battle, step="backstory"))
        case e.LocationOpened():
            battle = replace(battle, step="props", location=seq)
            return replace(royale, day=event.day, locations={**royale.locations, seq: ()}, battle=battle)
        case e.LocationRevisited():
            step = "props" if all(prop.used for prop in royale.locations[event.location]) else "battle"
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
    assert battle.location
    entries, locations = battle.entries, royale.locations
    if overrides:
        entries = tuple(replace(each, overridden=True) if each.id == overrides else each for each in entries)
    if entry.props:
        sheet = tuple([replace(prop, used=True) if prop.id in entry.props else prop for prop in royale.props])
        locations = {**locations, battle.location: sheet}
    battle = replace(battle, step="answer" if entry.harm else "battle", entries=(*entries, entry), offered_end=())
    return replace(royale, battle=battle, locations=locations)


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
