from bisect import bisect_left
from collections.abc import Collection, Sequence
from operator import itemgetter
from typing import TypeVar

from domain.bell.state import next_rank
from domain.bell.view import EntryView, FighterView, LocationView, PropView, RoyaleView

T = TypeVar("T", EntryView, LocationView, PropView)


def by_id(things: Sequence[T], wanted: int) -> T:
    """They lie in the order of their ids, and a prompt may look up thousands."""
    return things[bisect_left(things, wanted, key=itemgetter("id"))]


class Arena:
    """What prompts and bots both look up in a view of the royale."""

    def __init__(self, royale: RoyaleView) -> None:
        self.day, self.locations, battle = royale["day"], royale["locations"], royale["battle"]
        self.fighters = {each["seat"]: each for each in royale["fighters"]}
        self.living = [seat for seat, each in self.fighters.items() if each["condition"] != "dead"]
        self.next_rank = next_rank(self.living)
        self.duellists = [battle["challenger"], battle["opponent"]] if battle else []
        self.bystanders = [seat for seat in self.fighters if seat not in self.duellists]
        self.entries = battle["entries"] if battle else []
        self.offered_end = battle["offered_end"] if battle else []
        self.location = next((each for each in self.locations if battle and each["id"] == battle["location"]), None)
        self.props = self.location["props"] if self.location else []
        self.unused_props = [prop for prop in self.props if not prop["used"]]

    def up_next(self) -> int:
        """The duellist who has something to answer, or else the challenger."""
        latest = self.offered_end or [entry["seat"] for entry in self.entries[-1:]]
        return self.foe_of(latest[0])["seat"] if latest else self.duellists[0]

    def foe_of(self, duellist: int) -> FighterView:
        return next(self.fighters[seat] for seat in self.duellists if seat != duellist)


def next_challengers(waiting_for: list[int], bots: Collection[int]) -> list[int]:
    """Bots let every person go first, and then go as they sit."""
    return [seat for seat in waiting_for if seat not in bots] or waiting_for[:1]
