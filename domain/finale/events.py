from dataclasses import dataclass
from typing import Literal

from domain.finale.cards import Card, Handout
from domain.table.message import Deed, Event, picked, secret, words
from domain.table.text import NAME, PROSE

ProblemSource = Literal["table", "pool"]
CardSource = Literal["player", "good", "bad"]
Signal = Literal["high", "low", "reveal", "hold"]
Influence = Literal["good", "bad"]


@dataclass(frozen=True)
class DeckShuffled(Event):
    size: int
    cards: tuple[Card, ...] = secret(withheld=(), by_chance=True)


@dataclass(frozen=True)
class ProblemSuggested(Deed):
    text: str | None = words(PROSE)


@dataclass(frozen=True)
class ProblemSet(Deed):
    text: str | None = words(PROSE)


@dataclass(frozen=True)
class ProblemDrawn(Deed):
    source: ProblemSource
    pick: int = picked()


@dataclass(frozen=True)
class CharacterCreated(Deed):
    name: str | None = words(NAME)
    identity: str | None = words(PROSE, optional=True)
    attitude: str | None = words(PROSE, optional=True)


@dataclass(frozen=True)
class HandoutPicked(Deed):
    handout: Handout


@dataclass(frozen=True)
class HandoutCardsDrawn(Deed):
    cards: tuple[Card, ...] = secret(withheld=())


@dataclass(frozen=True)
class HandoutKept(Deed):
    card: Card
    handout: Handout


@dataclass(frozen=True)
class FactDeclared(Deed):
    below: int
    text: str | None = words(PROSE)


@dataclass(frozen=True)
class CircumstanceProposed(Deed):
    fact: int
    text: str | None = words(PROSE)


@dataclass(frozen=True)
class SolutionProposed(Deed):
    text: str | None = words(PROSE)


@dataclass(frozen=True)
class ProposalAgreed(Deed):
    proposal: int


@dataclass(frozen=True)
class CircumstanceDecided(Event):
    fact: int
    proposal: int


@dataclass(frozen=True)
class SolutionDecided(Event):
    proposal: int


@dataclass(frozen=True)
class CardsDrawn(Deed):
    count: int
    cards: tuple[Card, ...] = secret(withheld=())


@dataclass(frozen=True)
class RedrawForced(Deed):
    target: int


@dataclass(frozen=True)
class CardsDiscarded(Event):
    """A seat's whole hand or, with no seat, the cards of a check."""

    cards: tuple[Card, ...]


@dataclass(frozen=True)
class HintGiven(Deed):
    signal: Signal


@dataclass(frozen=True)
class CardCommitted(Deed):
    card: Card | None = secret()


@dataclass(frozen=True)
class RevealedCard:
    card: Card
    seat: int | None


@dataclass(frozen=True)
class CardsRevealed(Event):
    source: CardSource
    cards: tuple[RevealedCard, ...]


@dataclass(frozen=True)
class CardDoubled(Deed):
    card: Card
    value: int


@dataclass(frozen=True)
class CardHalved(Deed):
    card: Card
    value: int


@dataclass(frozen=True)
class Passed(Deed):
    pass


@dataclass(frozen=True)
class InfluenceDecided(Event):
    fact: int
    total: int
    influence: Influence


@dataclass(frozen=True)
class InfluenceNarrated(Deed):
    text: str | None = words(PROSE)


@dataclass(frozen=True)
class ProblemResolved(Event):
    total: int
    target: int
    solved: bool


@dataclass(frozen=True)
class EpilogueNarrated(Deed):
    text: str | None = words(PROSE)
