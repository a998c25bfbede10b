from typing import Literal

Card = str  # rank then suit: "AH", "10C"
Handout = Literal["heart", "diamond", "club", "spade"]

RANKS = ("A", "2", "3", "4", "5", "6", "7", "8", "9", "10", "J", "Q", "K")
HANDOUTS: dict[str, Handout] = {"H": "heart", "D": "diamond", "C": "club", "S": "spade"}
DECK: tuple[Card, ...] = tuple(rank + suit for suit in HANDOUTS for rank in RANKS)
MEAN_VALUE = 7


def value_of(card: Card) -> int:
    return RANKS.index(card[:-1]) + 1


def doubled(value: int) -> int:
    return value * 2


def halved(value: int) -> int:
    return (value + 1) // 2


def handout_of(card: Card) -> Handout:
    return HANDOUTS[card[-1]]
