from dataclasses import dataclass
from typing import Literal

from domain.finale.cards import Card, Handout
from domain.table.message import Event, MoveEvent, SeatEvent, picked, secret, words
from domain.table.text import NAME, PROSE

ProblemSource = Literal["table", "pool"]
CardSource = Literal["player", "good", "bad"]
Signal = Literal["high", "low", "reveal", "hold"]
Influence = Literal["good", "bad"]


@dataclass(frozen=True)
class DeckShuffled(Event):
    stands = True
    size: int
    cards: tuple[Card, ...] = secret(withheld=(), by_chance=True)


@dataclass(frozen=True)
class ProblemSuggested(MoveEvent):
    text: str | None = words(PROSE)


@dataclass(frozen=True)
class ProblemSet(MoveEvent):
    text: str | None = words(PROSE)


@dataclass(frozen=True)
class ProblemDrawn(MoveEvent):
    quoted_field = "pick"
    stands = True
    source: ProblemSource
    pick: int = picked()


@dataclass(frozen=True)
class CharacterCreated(MoveEvent):
    names_seat = True
    is_speech = True
    name: str | None = words(NAME)
    identity: str | None = words(PROSE, optional=True)
    attitude: str | None = words(PROSE, optional=True)


@dataclass(frozen=True)
class HandoutPicked(MoveEvent):
    handout: Handout


@dataclass(frozen=True)
class HandoutCardsDrawn(MoveEvent):
    stands = True
    cards: tuple[Card, ...] = secret(withheld=())


@dataclass(frozen=True)
class HandoutKept(MoveEvent):
    stands = True
    card: Card
    handout: Handout


@dataclass(frozen=True)
class FactDeclared(MoveEvent):
    quoted_field = "below"
    fixed_in_play = True
    stands = True
    below: int
    text: str | None = words(PROSE)


@dataclass(frozen=True)
class CircumstanceProposed(MoveEvent):
    quoted_field = "fact"
    is_speech = True
    fact: int
    text: str | None = words(PROSE)


@dataclass(frozen=True)
class SolutionProposed(MoveEvent):
    is_speech = True
    text: str | None = words(PROSE)


@dataclass(frozen=True)
class ProposalAgreed(MoveEvent):
    quoted_field = "proposal"
    proposal: int


@dataclass(frozen=True)
class CircumstanceDecided(Event):
    quoted_field = "proposal"
    fact: int
    proposal: int


@dataclass(frozen=True)
class SolutionDecided(Event):
    quoted_field = "proposal"
    proposal: int


@dataclass(frozen=True)
class CardsDrawn(SeatEvent):
    stands = True
    count: int
    cards: tuple[Card, ...] = secret(withheld=())


@dataclass(frozen=True)
class RedrawForced(MoveEvent):
    target: int


@dataclass(frozen=True)
class CardsDiscarded(Event):
    """A seat's whole hand or, with no seat, the cards of a check."""

    cards: tuple[Card, ...]


@dataclass(frozen=True)
class HintGiven(MoveEvent):
    signal: Signal


@dataclass(frozen=True)
class CardCommitted(MoveEvent):
    card: Card | None = secret()


@dataclass(frozen=True)
class RevealedCard:
    card: Card
    seat: int | None


@dataclass(frozen=True)
class CardsRevealed(Event):
    stands = True
    source: CardSource
    cards: tuple[RevealedCard, ...]


@dataclass(frozen=True)
class CardDoubled(MoveEvent):
    card: Card
    value: int


@dataclass(frozen=True)
class CardHalved(MoveEvent):
    card: Card
    value: int


@dataclass(frozen=True)
class Passed(MoveEvent):
    pass


@dataclass(frozen=True)
class InfluenceDecided(Event):
    fact: int
    total: int
    influence: Influence


@dataclass(frozen=True)
class InfluenceNarrated(MoveEvent):
    is_speech = True
    text: str | None = words(PROSE)


@dataclass(frozen=True)
class ProblemResolved(Event):
    total: int
    target: int
    solved: bool


@dataclass(frozen=True)
class EpilogueNarrated(MoveEvent):
    is_speech = True
    text: str | None = words(PROSE)
