"""The royale. An `id` is the seq of the event that made the thing, and that holds its text."""

from collections.abc import Mapping, Sequence, Sized
from dataclasses import dataclass
from typing import Literal, get_args

from domain.bell.events import Harm
from domain.table.chunked import EMPTY, Chunked

Condition = Literal["well", "wounded", "dying", "dead"]
CONDITIONS: tuple[Condition, ...] = get_args(Condition)  # from best to worst

FIRST_DAY, LAST_DAY = 24, 31
LAST_STAGE = 3  # which reveals the power, and lets its owner be killed in the climax
STAGE_CAPS = {"greeting": 1, "development": 2, "climax": LAST_STAGE}

_TURN = ("challenge", "locate", "props", "battle", "answer", "backstory")
PHASES = {
    "preparation": ("create", "wish"),
    "greeting": (*_TURN, "revival"),
    "development": (*_TURN, "revival"),
    "climax": _TURN,
    "wishes": ("tell", "ring"),
}
RULINGS = {"turn_order": ("seating", "free"), "revival": ("whole", "chosen")}


@dataclass(frozen=True)
class Backstory:
    id: int
    seat: int


@dataclass(frozen=True)
class Fighter:
    seat: int
    id: int | None = None
    fate: int | None = None
    wish: int | None = None
    stage: int = 0
    condition: Condition = "well"
    rank: int | None = None
    granted: bool | None = None
    backstories: tuple[Backstory, ...] = ()
    ability_revealed: int | None = None
    wish_told: int | None = None
    rang: bool = False


@dataclass(frozen=True)
class Prop:
    id: int
    seat: int
    used: bool = False


@dataclass(frozen=True)
class Location:
    id: int
    props: Chunked[Prop] = EMPTY
    unused: Chunked[int] = EMPTY  # their ids, kept so that no move goes through a long sheet


@dataclass(frozen=True)
class BattleEntry:
    id: int
    seat: int
    props: tuple[int, ...]
    stage: int | None
    harm: Harm | None
    overridden: bool = False


@dataclass(frozen=True)
class Battle:
    challenger: int
    opponent: int
    step: str = "locate"
    location: int | None = None
    entries: Chunked[BattleEntry] = EMPTY
    unsettled: Chunked[int] = EMPTY  # the entries that one duellist has made in a row, but for accepted harms
    offered_end: tuple[int, ...] = ()
    gave_backstory: tuple[int, ...] = ()
    hurt: frozenset[int] = frozenset()  # who has accepted a harm in it, and not yet revived

    def other(self, seat: int) -> int:
        return self.opponent if seat == self.challenger else self.challenger


@dataclass(frozen=True)
class Royale:
    seats: tuple[int, ...]
    fighters: dict[int, Fighter]  # in seating order
    locations: dict[int, Location]
    free_order: bool
    chooses_recovery: bool
    yet_to_challenge: tuple[int, ...]  # in this round, in seating order
    phase: str | None = None
    fates: tuple[int, ...] = ()
    day: int = FIRST_DAY
    battle: Battle | None = None
    challenge: int | None = None  # the latest

    @property
    def step(self) -> str | None:
        everyone = self.fighters.values()
        match self.phase:
            case None:
                return None
            case "preparation":
                return "wish" if all(each.fate for each in everyone) else "create"
            case "wishes":
                return "ring" if all(each.wish_told for each in everyone) else "tell"
        return self.battle.step if self.battle else "challenge"

    @property
    def waiting_for(self) -> tuple[int, ...]:
        everyone, battle = self.fighters.values(), self.battle
        match self.step:
            case "create":
                return tuple(each.seat for each in everyone if each.id is None)
            case "wish":
                return tuple(each.seat for each in everyone if each.wish is None)
            case "challenge":
                return () if self.phase_is_played_out else self.challengers
            case "locate" if battle:
                return (battle.challenger,)
            case "props":
                return tuple(seat for seat in self.seats if seat not in self.duellists)
            case "battle":
                return self.duellists if self.unused_props else self.seats
            case "answer" if battle and (harm := battle.entries[-1].harm):
                return (harm.seat,)
            case "backstory" if battle:
                return tuple(seat for seat in self.duellists if seat not in battle.gave_backstory)
            case "revival" if battle:
                return tuple(seat for seat in self.duellists if seat in battle.hurt)
            case "tell":
                untold = (each for each in everyone if not each.wish_told)
                return (max(untold, key=lambda each: each.rank or 1).seat,)
            case "ring":
                return tuple(each.seat for each in everyone if not each.rang)
        return ()

    @property
    def phase_is_played_out(self) -> bool:
        if self.phase == "climax":
            return len(self.living) == 1
        return all(each.stage >= self.stage_cap for each in self.fighters.values())

    @property
    def stage_cap(self) -> int:
        return STAGE_CAPS[self.phase or ""]

    @property
    def living(self) -> tuple[int, ...]:
        return tuple(each.seat for each in self.fighters.values() if each.condition != "dead")

    @property
    def duellists(self) -> tuple[int, ...]:
        pair = (self.battle.challenger, self.battle.opponent) if self.battle else ()
        return tuple(seat for seat in self.seats if seat in pair)

    @property
    def challengers(self) -> tuple[int, ...]:
        """Who may take the next turn."""
        return self.yet_to_challenge if self.free_order else self.yet_to_challenge[:1]

    @property
    def sheet(self) -> Location:
        """That of the location which is being fought over."""
        assert self.battle and self.battle.location
        return self.locations[self.battle.location]

    @property
    def unused_props(self) -> Sequence[int]:
        return self.sheet.unused if self.battle and self.battle.location else ()


def worse(one: Condition, other: Condition) -> Condition:
    return max(one, other, key=CONDITIONS.index)


def next_rank(living: Sized) -> int:
    """That of whoever dies next in the climax."""
    return len(living)


def begin(seats: tuple[int, ...], rulings: Mapping[str, str]) -> Royale:
    return Royale(
        seats,
        {seat: Fighter(seat) for seat in seats},
        locations={},
        free_order=rulings.get("turn_order") == "free",
        chooses_recovery=rulings.get("revival") == "chosen",
        yet_to_challenge=seats,
    )
