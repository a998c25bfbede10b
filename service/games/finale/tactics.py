"""How a bot plays a check, from its own hand and the others' hints."""

from collections.abc import Collection

from domain.finale.cards import MEAN_VALUE, Card, value_of
from domain.finale.view import CharacterView, CheckView
from service.games.kit.bot import BotMove, State, offers

_LIKELY_VALUE = {"high": 9, "low": 4, None: MEAN_VALUE}


def character(state: State) -> CharacterView:
    everyone: list[CharacterView] = state["field"]["characters"]
    return next(each for each in everyone if each["seat"] == state["seat"])


def play(state: State, hinting: Collection[int], true_to_hint: bool = False) -> BotMove | None:
    """It commits once the `hinting` seats have hinted. With `true_to_hint`, only a card of the size that it named."""
    check: CheckView = state["field"]["check"]
    me, offered = character(state), offers(state)
    if state["step"] == "commit":
        return _commit(state, hinting, true_to_hint)
    if state["step"] == "modify":
        return _modify(check, "double_card" if "double_card" in offered else "halve_card")
    # A Club gives up its own card, so it redraws only a hand that was no use anyway.
    useless = check["max"] is not None and all(abs(value_of(card) - MEAN_VALUE) > 4 for card in me["hand"] or ())
    if useless and me["seat"] in offered.get("force_redraw", {}).get("target", ()):
        return "force_redraw", {"target": me["seat"]}
    return "pass", {}


def _size(card: Card) -> str:
    return "high" if value_of(card) >= MEAN_VALUE else "low"


def _commit(state: State, hinting: Collection[int], true_to_hint: bool) -> BotMove | None:
    check: CheckView = state["field"]["check"]
    me = character(state)
    hand, hint = me["hand"] or [], me["hint"]
    if check["max"] is None:
        return "commit_card", {"card": max(hand, key=value_of)}
    if hint["size"] is None:
        return "hint", {"signal": _size(min(hand, key=lambda card: abs(value_of(card) - MEAN_VALUE)))}
    others = [each for each in state["field"]["characters"] if each is not me and _may_reveal(each)]
    if any(each["seat"] in hinting and not (each["hint"]["size"] or each["committed"]) for each in others):
        return None
    if hint["intent"] == "hold":
        return "commit_card", {"card": None}
    if true_to_hint:
        hand = [card for card in hand if _size(card) == hint["size"]] or hand
    wanted = check["min"] + 1 - sum(_LIKELY_VALUE[each["hint"]["size"]] for each in others)
    card = min(hand, key=lambda each: abs(value_of(each) - wanted))
    if abs(wanted) < abs(value_of(card) - wanted):
        return "hint", {"signal": "hold"}
    return "commit_card", {"card": card}


def _may_reveal(character: CharacterView) -> bool:
    return character["hand_size"] > 0 and not character["barred"] and character["hint"]["intent"] != "hold"


def _modify(check: CheckView, command: str) -> BotMove:
    def miss(change: int) -> int:
        total = check["total"] + change
        return max(check["min"] - total, total - (check["max"] or total), 0)

    misses = {}
    for each in check["cards"]:
        change = each["value"] if command == "double_card" else -(each["value"] // 2)
        misses[each["card"]] = miss(-change if each["source"] == "bad" else change)
    best = min(misses, key=misses.__getitem__)
    return (command, {"card": best}) if misses[best] < miss(0) else ("pass", {})
