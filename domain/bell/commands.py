from dataclasses import dataclass

from domain.bell.events import Ability, Harm
from domain.table.message import Command


@dataclass(frozen=True)
class CreateFighter(Command):
    name: str
    trait: str
    ability: Ability


@dataclass(frozen=True)
class WriteWish(Command):
    text: str


@dataclass(frozen=True)
class Challenge(Command):
    opponent: int


@dataclass(frozen=True)
class OpenLocation(Command):
    name: str
    day: int | None = None


@dataclass(frozen=True)
class RevisitLocation(Command):
    location: int
    day: int | None = None


@dataclass(frozen=True)
class AddProp(Command):
    name: str


@dataclass(frozen=True)
class Describe(Command):
    text: str
    props: tuple[int, ...]
    harm: Harm | None = None


@dataclass(frozen=True)
class UseAbility(Command):
    text: str
    stage: int
    props: tuple[int, ...] = ()
    overrides: int | None = None
    harm: Harm | None = None


@dataclass(frozen=True)
class EndBattle(Command):
    pass


@dataclass(frozen=True)
class AcceptHarm(Command):
    pass


@dataclass(frozen=True)
class GiveBackstory(Command):
    text: str


@dataclass(frozen=True)
class Revive(Command):
    text: str


@dataclass(frozen=True)
class TellWish(Command):
    text: str | None = None


@dataclass(frozen=True)
class RingBell(Command):
    pass
