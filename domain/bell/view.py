"""The royale as one viewer sees it."""

from typing import TypedDict

from domain.bell.events import Level
from domain.bell.state import Backstory, Battle, BattleEntry, Condition, Fighter, Location, Prop, Royale
from domain.table.reader import Reader


class AbilityView(TypedDict):
    name: str | None
    description: str | None
    stage1: str | None
    stage2: str | None
    stage3: str | None


class BackstoryView(TypedDict):
    seat: int
    text: str | None


class FighterView(TypedDict):
    seat: int
    name: str | None
    trait: str | None
    stage: int
    condition: Condition
    rank: int | None
    granted: bool | None
    backstories: list[BackstoryView]
    ability: AbilityView | None
    fate: int | None
    wish: str | None


class PropView(TypedDict):
    id: int
    seat: int
    name: str | None
    used: bool


class LocationView(TypedDict):
    id: int
    name: str | None
    props: list[PropView]


class HarmView(TypedDict):
    seat: int
    level: Level


class EntryView(TypedDict):
    id: int
    seat: int
    text: str | None
    props: list[int]
    stage: int | None
    harm: HarmView | None
    overridden: bool


class BattleView(TypedDict):
    challenger: int
    opponent: int
    location: int | None
    entries: list[EntryView]
    offered_end: list[int]


class RoyaleView(TypedDict):
    day: int
    fighters: list[FighterView]
    locations: list[LocationView]
    battle: BattleView | None
    challenge: int | None


def view(royale: Royale, reader: Reader) -> RoyaleView:
    return {
        "day": royale.day,
        "fighters": reader.views_of(_fighter, tuple(royale.fighters.values())),
        "locations": reader.views_of(_location, tuple(royale.locations.values())),
        "battle": _battle(royale.battle, reader) if royale.battle else None,
        "challenge": royale.challenge,
    }


def _fighter(fighter: Fighter, reader: Reader) -> FighterView:
    fate_is_known = fighter.granted is not None or reader.viewer.sees_secret_of(fighter.seat)
    told = fighter.wish_told
    return {
        "seat": fighter.seat,
        "name": reader.text(fighter.id, "name"),
        "trait": reader.text(fighter.id, "trait"),
        "stage": fighter.stage,
        "condition": fighter.condition,
        "rank": fighter.rank,
        "granted": fighter.granted,
        "backstories": reader.views_of(_backstory, fighter.backstories, fighter.seat),
        "ability": _ability(fighter, reader),
        "fate": fighter.fate if fate_is_known else None,
        "wish": reader.text(told, "wish") if told else reader.text(fighter.wish, "text", "secret"),
    }


def _backstory(backstory: Backstory, reader: Reader) -> BackstoryView:
    return {"seat": backstory.seat, "text": reader.text(backstory.id)}


def _ability(fighter: Fighter, reader: Reader) -> AbilityView | None:
    def noted(name: str) -> str | None:
        return reader.text(fighter.id, f"ability.{name}", "secret")

    revealed = fighter.ability_revealed
    if not revealed and not reader.viewer.sees_secret_of(fighter.seat):
        return None
    ability: AbilityView = {
        "name": reader.text(revealed, "name") if revealed else noted("name"),
        "description": reader.text(revealed, "description") if revealed else noted("description"),
        "stage1": noted("stage1"),
        "stage2": noted("stage2"),
        "stage3": noted("stage3"),
    }
    return ability if any(ability.values()) else None


def _location(location: Location, reader: Reader) -> LocationView:
    props = reader.views_of(_prop, location.props, location.id)
    return {"id": location.id, "name": reader.text(location.id, "name"), "props": props}


def _prop(prop: Prop, reader: Reader) -> PropView:
    return {"id": prop.id, "seat": prop.seat, "name": reader.text(prop.id, "name"), "used": prop.used}


def _battle(battle: Battle, reader: Reader) -> BattleView:
    return {
        "challenger": battle.challenger,
        "opponent": battle.opponent,
        "location": battle.location,
        "entries": reader.views_of(_entry, battle.entries),
        "offered_end": list(battle.offered_end),
    }


def _entry(entry: BattleEntry, reader: Reader) -> EntryView:
    return {
        "id": entry.id,
        "seat": entry.seat,
        "text": reader.text(entry.id),
        "props": list(entry.props),
        "stage": entry.stage,
        "harm": {"seat": entry.harm.seat, "level": entry.harm.level} if entry.harm else None,
        "overridden": entry.overridden,
    }
