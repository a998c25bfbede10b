"""Cards and handouts as people write them."""

from collections.abc import Iterable, Mapping

from domain.finale.cards import Card, Handout
from domain.finale.state import HANDOUT_NAMES
from service.games.kit.phrases import Phrases

_SUITS = {"H": "♡", "D": "♢", "C": "♧", "S": "♤"}


def face(card: Card) -> str:
    return _SUITS[card[-1]] + card[:-1]


def faces(cards: Iterable[Card], say: Phrases) -> str:
    return say.listed([face(card) for card in cards])


def handout_label(handout: Handout, name: str | None, say: Phrases) -> str:
    """The table's own name for it keeps the suit beside it, since the rules speak of suits."""
    suit = say.term("handout", handout)
    return say.marks["named_handout"].format(name=name, suit=suit) if name else suit


def brief_handout(handout: Handout, options: Mapping[str, str | None], say: Phrases) -> str:
    name = options[HANDOUT_NAMES[handout]]
    return handout_label(handout, name and say.brief(name, 2 * say.short), say)
