"""How a bot plays a check, from its own hand and the others' hints."""

from collections.abc import Collection

from domain.finale.cards import MEAN_VALUE, Card, doubled, halved, value_of
from domain.finale.view import CharacterView, CheckView, FieldView
from service.games.kit.bot import BotMove, Offers

_LIKELY_VALUE = {"high": 9, "low": 4, None: MEAN_VALUE}


def redraw(check: CheckView, me: CharacterView, offers: Offers) -> BotMove:
    """A Club gives up its own card, so it redraws only a hand that was no use anyway."""
    useless = check["max"] is not None and all(abs(value_of(card) - MEAN_VALUE) > 4 for card in me["hand"] or ())
    if useless and me["seat"] in offers.get("force_redraw", {}).get("target", ()):
        return "force_redraw", {"target": me["seat"]}
    return "pass", {}


def commit(check: CheckView, me: CharacterView, field: FieldView, bots: Collection[int]) -> BotMove | None:
    hand, hint = me["hand"] or [], me["hint"]
    if check["max"] is None:
        return "commit_card", {"card": max(hand, key=value_of)}
    if hint["size"] is None:
        return "hint", {"signal": _size(min(hand, key=lambda card: abs(value_of(card) - MEAN_VALUE)))}
    others = [each for each in field["characters"] if each is not me and _may_reveal(each)]
    # A person need give no hint, so only a bot's is waited for.
    if any(each["seat"] in bots and not (each["hint"]["size"] or each["committed"]) for each in others):
        return None
    if hint["intent"] == "hold":
        return "commit_card", {"card": None}
    hand = [card for card in hand if _size(card) == hint["size"]] or hand
    wanted = (check["min"] + check["max"]) // 2 - sum(_LIKELY_VALUE[each["hint"]["size"]] for each in others)
    card = min(hand, key=lambda each: abs(value_of(each) - wanted))
    if abs(wanted) < abs(value_of(card) - wanted):
        return "hint", {"signal": "hold"}
    return "commit_card", {"card": card}


def modify(check: CheckView, offers: Offers) -> BotMove:
    def miss(change: int) -> int:
        total = check["total"] + change
        return max(check["min"] - total, total - (check["max"] or total), 0)

    command, changed = ("double_card", doubled) if "double_card" in offers else ("halve_card", halved)
    misses = {}
    for each in check["cards"]:
        change = changed(each["value"]) - each["value"]
        misses[each["card"]] = miss(-change if each["source"] == "bad" else change)
    best = min(misses, key=misses.__getitem__)
    return (command, {"card": best}) if misses[best] < miss(0) else ("pass", {})


def _size(card: Card) -> str:
    return "high" if value_of(card) >= MEAN_VALUE else "low"


def _may_reveal(character: CharacterView) -> bool:
    return character["hand_size"] > 0 and not character["barred"] and character["hint"]["intent"] != "hold"
