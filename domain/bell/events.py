from dataclasses import dataclass
from typing import Literal

from domain.table.message import Event, Opening, SeatEvent, secret, words
from domain.table.text import NAME, PROSE

Level = Literal["wounded", "dying", "dead"]


@dataclass(frozen=True)
class Ability:
    name: str
    description: str
    stage1: str | None = None
    stage2: str | None = None
    stage3: str | None = None


@dataclass(frozen=True)
class Harm:
    seat: int
    level: Level


@dataclass(frozen=True)
class Verdict:
    seat: int
    fate: int
    rank: int
    granted: bool


@dataclass(frozen=True)
class FatesShuffled(Event):
    ranks: tuple[int, ...] = secret(withheld=(), by_chance=True)


@dataclass(frozen=True)
class FighterCreated(SeatEvent):
    name: str | None = words(NAME)
    trait: str | None = words(PROSE)
    ability: Ability | None = secret(text=True)


@dataclass(frozen=True)
class FateDrawn(SeatEvent):
    rank: int | None = secret()


@dataclass(frozen=True)
class WishWritten(SeatEvent):
    text: str | None = secret(text=True)


@dataclass(frozen=True)
class OpponentChallenged(SeatEvent):
    opponent: int


@dataclass(frozen=True)
class LocationOpened(SeatEvent):
    day: int
    name: str | None = words(NAME)


@dataclass(frozen=True)
class LocationRevisited(SeatEvent):
    location: int
    day: int


@dataclass(frozen=True)
class PropAdded(SeatEvent):
    name: str | None = words(NAME)


@dataclass(frozen=True)
class ActionDescribed(SeatEvent):
    props: tuple[int, ...]
    harm: Harm | None
    text: str | None = words(PROSE)


@dataclass(frozen=True)
class AbilityUsed(SeatEvent):
    stage: int
    props: tuple[int, ...]
    overrides: int | None
    harm: Harm | None
    text: str | None = words(PROSE)


@dataclass(frozen=True)
class AbilityRevealed(SeatEvent):
    opens = Opening(FighterCreated, {"name": "ability.name", "description": "ability.description"})
    name: str | None = words(NAME)
    description: str | None = words(PROSE)


@dataclass(frozen=True)
class HarmAccepted(SeatEvent):
    level: Level


@dataclass(frozen=True)
class FighterDied(SeatEvent):
    rank: int | None


@dataclass(frozen=True)
class BattleEndOffered(SeatEvent):
    pass


@dataclass(frozen=True)
class BattleEnded(Event):
    pass


@dataclass(frozen=True)
class BackstoryGiven(SeatEvent):
    to: int
    text: str | None = words(PROSE)


@dataclass(frozen=True)
class DayAdvanced(Event):
    day: int


@dataclass(frozen=True)
class FighterRevived(SeatEvent):
    text: str | None = words(PROSE)


@dataclass(frozen=True)
class FatesRevealed(Event):
    fates: tuple[Verdict, ...]


@dataclass(frozen=True)
class WishTold(SeatEvent):
    opens = Opening(WishWritten, {"wish": "text"})
    granted: bool
    text: str | None = words(PROSE, optional=True)
    wish: str | None = words(PROSE)


@dataclass(frozen=True)
class BellRung(SeatEvent):
    pass
