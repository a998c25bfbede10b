"""How a demo's bots fight.

Each duellist attacks once with a prop, which may press the other into showing this phase's stage. Then the powers:
whoever is fated to last strikes, and whoever's time has come lets the blow land.
"""

import re
from collections import Counter

from domain.bell.state import STAGE_CAPS
from domain.bell.view import EntryView, FighterView, RoyaleView
from service.games.bell import tactics
from service.games.kit.bot import BotMove, Role, State
from service.games.kit.demo import DemoBot

_OPENING_BLOWS = 2


def short_of_props(royale: RoyaleView) -> bool:
    return len(_blows(royale)) + sum(not prop["used"] for prop in tactics.sheet(royale)["props"]) < _OPENING_BLOWS


def _blows(royale: RoyaleView) -> list[EntryView]:
    """The attacks, without the powers that answered them."""
    entries = royale["battle"]["entries"] if royale["battle"] else []
    return [each for each in entries if each["props"] or (each["harm"] and each["harm"]["seat"] != each["seat"])]


class Duellist:
    def __init__(self, bot: DemoBot, role: Role) -> None:
        self.bot, self.role, self.seat = bot, role, bot.seat
        self.escapes = bot.random.choice((1, 1, 2))
        self.strikes: Counter[int] = Counter()

    def move(self, state: State) -> BotMove | None:
        royale: RoyaleView = state["royale"]
        battle, blows, cap = royale["battle"], _blows(royale), STAGE_CAPS[state["phase"]]
        assert battle
        me, foe = tactics.fighter(royale, self.seat), tactics.foe_of(royale, self.seat)
        due, fated_to_last = tactics.time_has_come(royale, me), tactics.fated_to_last(royale, me)
        if state["step"] == "answer":
            return self._answer(royale, me, foe, cap, due)
        my_turn = (self.seat == battle["challenger"]) == (len(blows) % 2 == 0)
        if short_of_props(royale) or self.seat in battle["offered_end"] or not (my_turn or battle["offered_end"]):
            return None
        if len(blows) < _OPENING_BLOWS:
            hint = self.bot.say_once(self.role["bold" if fated_to_last else "doomed"])
            # Before the climax a challenger is left to show their stage by striking.
            return hint or self._attack(royale, foe, pressing=foe["stage"] < cap and (cap == 3 or not blows))
        first_strike = len(blows) == _OPENING_BLOWS
        if cap < 3 and first_strike and (me["stage"] < cap or (fated_to_last and not self.strikes[cap - 1])):
            level = self.bot.random.choice(("dying", "dead")) if fated_to_last and cap == 2 else "wounded"
            return self._strike(cap - 1, foe, cap, level)
        if cap == 3 and len(blows) < 2 * _OPENING_BLOWS and (not due or (first_strike and battle["offered_end"])):
            freshest = min(reversed(range(len(self.role["strikes"]))), key=self.strikes.__getitem__)
            return self._strike(freshest, foe, cap, "dead")
        return "end_battle", {}

    def _attack(self, royale: RoyaleView, foe: FighterView, pressing: bool) -> BotMove:
        location, scenario = tactics.sheet(royale), self.bot.scenario
        prop = next(each for each in location["props"] if not each["used"])
        outcomes = scenario["hits" if pressing else "misses"]
        text = scenario["places"][location["name"]][prop["name"]] + outcomes[tactics.props_used(royale) % len(outcomes)]
        harm = {"seat": foe["seat"], "level": "wounded"} if pressing else None
        return "describe", {"text": text.format(foe=foe["name"]), "props": [prop["id"]], "harm": harm}

    def _strike(self, which: int, foe: FighterView, stage: int, level: str) -> BotMove:
        self.strikes[which] += 1
        text = self.role["strikes"][which].format(foe=foe["name"])
        return "use_ability", {"text": text, "stage": stage, "harm": {"seat": foe["seat"], "level": level}}

    def _answer(self, royale: RoyaleView, me: FighterView, foe: FighterView, cap: int, due: bool) -> BotMove:
        assert royale["battle"]
        blow = royale["battle"]["entries"][-1]
        counter = {"stage": cap, "overrides": blow["id"]}
        if blow["props"]:
            prop = next(each["name"] for each in tactics.sheet(royale)["props"] if each["id"] in blow["props"]) or ""
            prop = re.sub("^an? ", "the ", prop)  # in English, it is being mentioned for the second time
            text = self.role["stages"][cap - 1].format(foe=foe["name"], prop=prop)
            return "use_ability", {**counter, "text": text}
        if cap < 3 or blow["seat"] == self.seat:
            return "accept_harm", {}
        # Cheating death costs a wound, so nobody can do it for ever and the game ends.
        wounds = tactics.CONDITIONS.index(me["condition"])
        if due or wounds >= self.escapes:
            return self.bot.say_once(self.role["last_words"]) or ("accept_harm", {})
        harm = {"seat": self.seat, "level": "dying" if wounds else "wounded"}
        return "use_ability", {**counter, "text": self.role["escapes"][wounds].format(foe=foe["name"]), "harm": harm}
