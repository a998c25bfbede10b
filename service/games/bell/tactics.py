"""What every bot of bell knows: how to read the royale, whom to challenge, and where."""

from collections.abc import Iterable
from random import Random
from typing import Any

from domain.bell.state import LAST_DAY
from domain.bell.view import FighterView, LocationView, RoyaleView
from service.games.kit.bot import BotMove, Role

CONDITIONS = ("well", "wounded", "dying", "dead")


def fighter(royale: RoyaleView, seat: int) -> FighterView:
    return next(each for each in royale["fighters"] if each["seat"] == seat)


def foe_of(royale: RoyaleView, seat: int) -> FighterView:
    assert royale["battle"]
    return fighter(royale, royale["battle"]["challenger"] + royale["battle"]["opponent"] - seat)


def sheet(royale: RoyaleView) -> LocationView:
    assert royale["battle"]
    return next(each for each in royale["locations"] if each["id"] == royale["battle"]["location"])


def props_used(royale: RoyaleView) -> int:
    return sum(prop["used"] for each in royale["locations"] for prop in each["props"])


def duels_between(other: FighterView, seat: int) -> int:
    return sum(backstory["seat"] == seat for backstory in other["backstories"])


def time_has_come(royale: RoyaleView, me: FighterView) -> bool:
    """Whether to die now would meet this fighter's fate, or it is too late for that."""
    return _living(royale) <= (me["fate"] or 0)


def fated_to_last(royale: RoyaleView, me: FighterView) -> bool:
    return 2 * (me["fate"] or 0) <= len(royale["fighters"]) + 1


def challenge(royale: RoyaleView, seat: int, opponents: Iterable[int], random: Random) -> BotMove:
    """Someone who has yet to show this stage; then someone unhurt, who has not refused to die before."""
    seats = [each["seat"] for each in royale["fighters"]]

    def priority(each: FighterView) -> tuple[Any, ...]:
        turns_away = (seats.index(each["seat"]) - seats.index(seat)) % len(seats)
        halfway_round = abs(2 * turns_away - len(seats))
        return each["stage"], each["condition"] != "well", duels_between(each, seat), halfway_round, random.random()

    return "challenge", {"opponent": min((fighter(royale, each) for each in opponents), key=priority)["seat"]}


def locate(royale: RoyaleView, phase: str, places: Iterable[str], random: Random) -> BotMove:
    """Somewhere new while there is such a place, on a day that brings the last duel to New Year's Eve."""
    due = {"development": 26, "climax": max(28, LAST_DAY + 2 - _living(royale))}.get(phase, 0)
    day, opened = max(royale["day"], due), {each["name"] for each in royale["locations"]}
    if fresh := [name for name in places if name not in opened]:
        return "open_location", {"name": random.choice(fresh), "day": day}
    quietest = min(royale["locations"], key=lambda each: sum(prop["used"] for prop in each["props"]))
    return "revisit_location", {"location": quietest["id"], "day": day}


def create_fighter(role: Role) -> BotMove:
    ability = {"name": role["power"], "description": role["description"]}
    return "create_fighter", {"name": role["name"], "trait": role["trait"], "ability": ability}


def _living(royale: RoyaleView) -> int:
    return sum(each["condition"] != "dead" for each in royale["fighters"])
