"""How a bot plays a check, from its own hand and the others' hints."""

from domain.finale.cards import Card, value_of
from domain.finale.view import CharacterView, CheckView
from service.games.table.bot import BotMove, State, offers

_FAIR_SHARE = 7
_LIKELY_VALUE = {"high": 9, "low": 4}


def play(state: State) -> BotMove | None:
    check: CheckView = state["field"]["check"]
    everyone: list[CharacterView] = state["field"]["characters"]
    me = next(each for each in everyone if each["seat"] == state["seat"])
    offered = offers(state)
    if state["step"] == "commit":
        return _commit(check, me, [each for each in everyone if each is not me and each["hand_size"]])
    if state["step"] == "modify":
        return _modify(check, "double_card" if "double_card" in offered else "halve_card")
    # A Club gives up its own card, so it redraws only a hand that was no use anyway.
    useless = check["max"] is not None and all(abs(value_of(card) - _FAIR_SHARE) > 4 for card in me["hand"] or ())
    if useless and me["seat"] in offered.get("force_redraw", {}).get("target", ()):
        return "force_redraw", {"target": me["seat"]}
    return "pass", {}


def _size(card: Card) -> str:
    return "high" if value_of(card) >= _FAIR_SHARE else "low"


def _commit(check: CheckView, me: CharacterView, others: list[CharacterView]) -> BotMove | None:
    hand, hint = me["hand"] or [], me["hint"]
    if check["max"] is None:
        return "commit_card", {"card": max(hand, key=value_of)}
    if hint["size"] is None:
        return "hint", {"signal": _size(min(hand, key=lambda card: abs(value_of(card) - _FAIR_SHARE)))}
    sizes = [each["hint"]["size"] for each in others if not each["barred"] and each["hint"]["intent"] != "hold"]
    if None in sizes:
        return None
    wanted = check["min"] + 1 - sum(_LIKELY_VALUE[size] for size in sizes if size)
    card = min(hand, key=lambda each: abs(value_of(each) - wanted))
    if hint["intent"] == "hold":
        return "commit_card", {"card": None}
    if abs(wanted) < abs(value_of(card) - wanted):
        return "hint", {"signal": "hold"}
    return "commit_card", {"card": card}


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
