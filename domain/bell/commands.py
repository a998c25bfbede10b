from dataclasses import dataclass

from domain.bell import events as e
from domain.table.message import Command
from domain.table.text import Prose


@dataclass(frozen=True)
class CreateFighter(Command):
    first_event = e.FighterCreated
    name: str
    trait: str
    ability: e.Ability


@dataclass(frozen=True)
class WriteWish(Command):
    first_event = e.WishWritten
    text: Prose


@dataclass(frozen=True)
class Challenge(Command):
    first_event = e.OpponentChallenged
    opponent: int


@dataclass(frozen=True)
class OpenLocation(Command):
    first_event = e.LocationOpened
    name: str
    day: int | None = None


@dataclass(frozen=True)
class RevisitLocation(Command):
    first_event = e.LocationRevisited
    location: int
    day: int | None = None


@dataclass(frozen=True)
class AddProp(Command):
    first_event = e.PropAdded
    name: str


@dataclass(frozen=True)
class Describe(Command):
    first_event = e.ActionDescribed
    text: str
    props: tuple[int, ...]
    harm: e.Harm | None = None


@dataclass(frozen=True)
class UseAbility(Command):
    first_event = e.AbilityUsed
    text: str
    stage: int
    props: tuple[int, ...] = ()
    overrides: int | None = None
    harm: e.Harm | None = None


@dataclass(frozen=True)
class EndBattle(Command):
    first_event = e.BattleEndOffered


@dataclass(frozen=True)
class AcceptHarm(Command):
    first_event = e.HarmAccepted


@dataclass(frozen=True)
class GiveBackstory(Command):
    first_event = e.BackstoryGiven
    text: str


@dataclass(frozen=True)
class Revive(Command):
    first_event = e.FighterRevived
    second_event = e.RecoveryChosen
    added_later = ("condition",)
    text: str
    condition: e.Recovery | None = None


@dataclass(frozen=True)
class TellWish(Command):
    first_event = e.WishTold
    text: str | None = None


@dataclass(frozen=True)
class RingBell(Command):
    first_event = e.BellRung
