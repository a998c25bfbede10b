from dataclasses import dataclass

from domain.finale.cards import Card, Handout
from domain.finale.events import ProblemSource, Signal
from domain.table.message import Command


@dataclass(frozen=True)
class SuggestProblem(Command):
    text: str


@dataclass(frozen=True)
class SetProblem(Command):
    text: str


@dataclass(frozen=True)
class DrawProblem(Command):
    source: ProblemSource


@dataclass(frozen=True)
class CreateCharacter(Command):
    name: str
    identity: str | None = None
    attitude: str | None = None


@dataclass(frozen=True)
class PickHandout(Command):
    handout: Handout


@dataclass(frozen=True)
class DrawHandout(Command):
    pass


@dataclass(frozen=True)
class KeepHandout(Command):
    card: Card


@dataclass(frozen=True)
class DeclareFact(Command):
    text: str
    below: int | None = None


@dataclass(frozen=True)
class ProposeCircumstance(Command):
    fact: int
    text: str


@dataclass(frozen=True)
class ProposeSolution(Command):
    text: str


@dataclass(frozen=True)
class Agree(Command):
    proposal: int


@dataclass(frozen=True)
class ForceRedraw(Command):
    target: int


@dataclass(frozen=True)
class Hint(Command):
    signal: Signal


@dataclass(frozen=True)
class CommitCard(Command):
    card: Card | None = None


@dataclass(frozen=True)
class DoubleCard(Command):
    card: Card


@dataclass(frozen=True)
class HalveCard(Command):
    card: Card


@dataclass(frozen=True)
class Pass(Command):
    pass


@dataclass(frozen=True)
class NarrateInfluence(Command):
    text: str


@dataclass(frozen=True)
class NarrateEpilogue(Command):
    text: str
