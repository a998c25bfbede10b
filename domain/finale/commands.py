from dataclasses import dataclass

from domain.finale import events as e
from domain.finale.cards import Card, Handout
from domain.table.message import Command


@dataclass(frozen=True)
class SuggestProblem(Command):
    first_event = e.ProblemSuggested
    text: str


@dataclass(frozen=True)
class SetProblem(Command):
    first_event = e.ProblemSet
    text: str


@dataclass(frozen=True)
class DrawProblem(Command):
    first_event = e.ProblemDrawn
    source: e.ProblemSource


@dataclass(frozen=True)
class CreateCharacter(Command):
    first_event = e.CharacterCreated
    name: str
    identity: str | None = None
    attitude: str | None = None


@dataclass(frozen=True)
class PickHandout(Command):
    first_event = e.HandoutPicked
    handout: Handout


@dataclass(frozen=True)
class DrawHandout(Command):
    first_event = e.HandoutCardsDrawn


@dataclass(frozen=True)
class KeepHandout(Command):
    first_event = e.HandoutKept
    card: Card


@dataclass(frozen=True)
class DeclareFact(Command):
    first_event = e.FactDeclared
    text: str
    below: int | None = None


@dataclass(frozen=True)
class ProposeCircumstance(Command):
    first_event = e.CircumstanceProposed
    fact: int
    text: str


@dataclass(frozen=True)
class ProposeSolution(Command):
    first_event = e.SolutionProposed
    text: str


@dataclass(frozen=True)
class Agree(Command):
    first_event = e.ProposalAgreed
    proposal: int


@dataclass(frozen=True)
class ForceRedraw(Command):
    first_event = e.RedrawForced
    target: int


@dataclass(frozen=True)
class Hint(Command):
    first_event = e.HintGiven
    signal: e.Signal


@dataclass(frozen=True)
class CommitCard(Command):
    first_event = e.CardCommitted
    card: Card | None = None


@dataclass(frozen=True)
class DoubleCard(Command):
    first_event = e.CardDoubled
    card: Card


@dataclass(frozen=True)
class HalveCard(Command):
    first_event = e.CardHalved
    card: Card


@dataclass(frozen=True)
class Pass(Command):
    first_event = e.Passed


@dataclass(frozen=True)
class NarrateInfluence(Command):
    first_event = e.InfluenceNarrated
    text: str


@dataclass(frozen=True)
class NarrateEpilogue(Command):
    first_event = e.EpilogueNarrated
    text: str
