"""Cards as people write them."""

from collections.abc import Iterable

from domain.finale.cards import Card
from service.games.kit.phrases import Phrases

_SUITS = {"H": "♡", "D": "♢", "C": "♧", "S": "♤"}


def face(card: Card) -> str:
    return _SUITS[card[-1]] + card[:-1]


def faces(cards: Iterable[Card], say: Phrases) -> str:
    return say.listed([face(card) for card in cards])
