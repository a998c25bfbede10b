from dataclasses import dataclass
from typing import Literal

from domain.table.message import Event, MoveEvent, Opening, SeatEvent, secret, words
from domain.table.text import NAME, PROSE, Name, Prose

Level = Literal["wounded", "dying", "dead"]
Recovery = Literal["well", "wounded"]


@dataclass(frozen=True)
class Ability:
    name: Name
    description: Prose
    stage1: Prose | None = None
    stage2: Prose | None = None
    stage3: Prose | None = None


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
class FighterCreated(MoveEvent):
    names_seat = True
    name: str | None = words(NAME)
    trait: str | None = words(PROSE)
    ability: Ability | None = secret(text=True)


@dataclass(frozen=True)
class FateDrawn(SeatEvent):
    stands = True
    rank: int | None = secret()


@dataclass(frozen=True)
class WishWritten(MoveEvent):
    text: Prose | None = secret(text=True)


@dataclass(frozen=True)
class OpponentChallenged(MoveEvent):
    opponent: int


@dataclass(frozen=True)
class LocationOpened(MoveEvent):
    day: int
    name: str | None = words(NAME)


@dataclass(frozen=True)
class LocationRevisited(MoveEvent):
    quoted_field = "location"
    location: int
    day: int


@dataclass(frozen=True)
class PropAdded(MoveEvent):
    name: str | None = words(NAME)


@dataclass(frozen=True)
class ActionDescribed(MoveEvent):
    quoted_field = "props"
    is_speech = True
    props: tuple[int, ...]
    harm: Harm | None
    text: str | None = words(PROSE)


@dataclass(frozen=True)
class AbilityUsed(MoveEvent):
    quoted_field = "props"
    undoes = "overrides"
    is_speech = True
    stage: int
    props: tuple[int, ...]
    overrides: int | None
    harm: Harm | None
    text: str | None = words(PROSE)


@dataclass(frozen=True)
class AbilityRevealed(SeatEvent):
    stands = True
    opens = Opening(FighterCreated, {"name": "ability.name", "description": "ability.description"})
    name: str | None = words(NAME)
    description: str | None = words(PROSE)


@dataclass(frozen=True)
class HarmAccepted(MoveEvent):
    level: Level


@dataclass(frozen=True)
class FighterDied(SeatEvent):
    rank: int | None


@dataclass(frozen=True)
class BattleEndOffered(MoveEvent):
    pass


@dataclass(frozen=True)
class BattleEnded(Event):
    pass


@dataclass(frozen=True)
class BackstoryGiven(MoveEvent):
    to: int
    text: str | None = words(PROSE)


@dataclass(frozen=True)
class DayAdvanced(Event):
    day: int


@dataclass(frozen=True)
class FighterRevived(MoveEvent):
    is_speech = True
    text: str | None = words(PROSE)


@dataclass(frozen=True)
class RecoveryChosen(SeatEvent):
    format = 3
    condition: Recovery


@dataclass(frozen=True)
class FatesRevealed(Event):
    fates: tuple[Verdict, ...]


@dataclass(frozen=True)
class WishTold(MoveEvent):
    is_speech = True
    stands = True
    opens = Opening(WishWritten, {"wish": "text"})
    granted: bool
    text: str | None = words(PROSE, optional=True)
    wish: str | None = words(PROSE)


@dataclass(frozen=True)
class BellRung(MoveEvent):
    pass
