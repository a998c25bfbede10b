from dataclasses import dataclass
from typing import Literal

from domain.finale.cards import Card, Handout
from domain.table.message import Event, SeatEvent, picked, secret, words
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
class ProblemSuggested(SeatEvent):
    text: str | None = words(PROSE)


@dataclass(frozen=True)
class ProblemSet(SeatEvent):
    text: str | None = words(PROSE)


@dataclass(frozen=True)
class ProblemDrawn(SeatEvent):
    source: ProblemSource
    pick: int = picked()


@dataclass(frozen=True)
class CharacterCreated(SeatEvent):
    name: str | None = words(NAME)
    identity: str | None = words(PROSE, optional=True)
    attitude: str | None = words(PROSE, optional=True)


@dataclass(frozen=True)
class HandoutPicked(SeatEvent):
    handout: Handout


@dataclass(frozen=True)
class HandoutCardsDrawn(SeatEvent):
    cards: tuple[Card, ...] = secret(withheld=())


@dataclass(frozen=True)
class HandoutKept(SeatEvent):
    card: Card
    handout: Handout


@dataclass(frozen=True)
class FactDeclared(SeatEvent):
    below: int
    text: str | None = words(PROSE)


@dataclass(frozen=True)
class CircumstanceProposed(SeatEvent):
    fact: int
    text: str | None = words(PROSE)


@dataclass(frozen=True)
class SolutionProposed(SeatEvent):
    text: str | None = words(PROSE)


@dataclass(frozen=True)
class ProposalAgreed(SeatEvent):
    proposal: int


@dataclass(frozen=True)
class CircumstanceDecided(Event):
    fact: int
    proposal: int


@dataclass(frozen=True)
class SolutionDecided(Event):
    proposal: int


@dataclass(frozen=True)
class CardsDrawn(SeatEvent):
    count: int
    cards: tuple[Card, ...] = secret(withheld=())


@dataclass(frozen=True)
class RedrawForced(SeatEvent):
    target: int


@dataclass(frozen=True)
class CardsDiscarded(Event):
    """A seat's whole hand or, with no seat, the cards of a check."""

    cards: tuple[Card, ...]


@dataclass(frozen=True)
class HintGiven(SeatEvent):
    signal: Signal


@dataclass(frozen=True)
class CardCommitted(SeatEvent):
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
class CardDoubled(SeatEvent):
    card: Card
    value: int


@dataclass(frozen=True)
class CardHalved(SeatEvent):
    card: Card
    value: int


@dataclass(frozen=True)
class Passed(SeatEvent):
    pass


@dataclass(frozen=True)
class InfluenceDecided(Event):
    fact: int
    total: int
    influence: Influence


@dataclass(frozen=True)
class InfluenceNarrated(SeatEvent):
    text: str | None = words(PROSE)


@dataclass(frozen=True)
class ProblemResolved(Event):
    total: int
    target: int
    solved: bool


@dataclass(frozen=True)
class EpilogueNarrated(SeatEvent):
    text: str | None = words(PROSE)
