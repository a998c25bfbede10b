"""What a bot writes in a duel: its role's lines where they fit, and otherwise lines that fit any fighter."""

import re
from collections.abc import Sequence

from domain.bell.state import LAST_STAGE
from domain.bell.view import EntryView, PropView
from service.games.bell.arena import Arena
from service.games.kit.bot import Bot, Role, first_unused
from service.games.kit.files import Scenario
from service.narrative import notation

_ARTICLE = re.compile(r"^(an?|the) ", re.IGNORECASE)
_BLANK_BEGINS_SENTENCE = re.compile(r"(^|[.!?] )\{foe\}")


class DuelLines:
    def __init__(self, bot: Bot, arena: Arena, city: Scenario, role: Role | None) -> None:
        self.bot, self.arena, self.city, self.role = bot, arena, city, role
        self.me, self.foe, self.entries = arena.fighters[bot.seat], arena.foe_of(bot.seat), arena.entries

    def attack(self, prop: PropView, wounds: bool) -> str:
        assert self.arena.location
        scripted = self.city["locations"].get(self.arena.location["name"], {}).get(prop["name"])
        turn = sum(each["used"] for location in self.arena.locations for each in location["props"])
        if not (self.role and scripted and self._named(prop)):
            attacks = self.bot.shuffled(self.bot.lines["attacks"])
            return self._greeting() + self._fill(attacks[turn % len(attacks)], prop)
        # Whether a person's fighter dodges is for them to say.
        outcomes = self.city["hits" if wounds else "misses"] if wounds or self.foe["seat"] in self.bot.bots else [""]
        return self._greeting() + self._fill(scripted + outcomes[turn % len(outcomes)])

    def strike(self, stage: int) -> str:
        if not self.role:
            return self._fresh(self.bot.lines["strikes"][stage - 1])
        strikes = self.role["strikes"]
        return self._greeting() + self._fresh(strikes[stage - 1 :] if stage == LAST_STAGE else [strikes[stage - 1]])

    def counter(self, stage: int, blow: EntryView) -> str:
        prop = next(each for each in self.arena.props if each["id"] in blow["props"])
        if self.role and self._named(prop):
            return self._fill(self.role["stages"][stage - 1], prop)
        return self._fresh(self.bot.lines["counters"][stage - 1])

    def feint(self) -> str:
        return self._fresh(self.bot.lines["feints"])

    def escape(self, wounds: int) -> str:
        return self._fill(self.role["escapes"][wounds]) if self.role else self._fresh(self.bot.lines["escapes"][wounds])

    def overreach(self, level: str) -> str:
        text = self._fill(self.bot.line(f"overreach_{level}"))
        return f"{text}\n{self.role['last_words']}" if self.role and level == "dead" else text

    def hint_at_fate(self) -> str | None:
        fated_to_last = 2 * (self.me["fate"] or 0) <= len(self.arena.fighters) + 1
        return self.role["bold" if fated_to_last else "doomed"] if self.role else None

    def _greeting(self) -> str:
        """It opens the first blow of its first duel. In a demo it is an aside instead."""
        has_fought = self.me["backstories"] or any(each["seat"] == self.bot.seat for each in self.entries)
        return "" if has_fought or self.bot.scenario or not self.role else f"{self.hint_at_fate()}\n"

    def _fresh(self, templates: Sequence[str]) -> str:
        """A line that this duel has not had. The search starts further along as the game goes on, for variety."""
        first = (len(self.arena.locations) + len(self.entries)) % len(templates)
        lines = [self._fill(template) for template in (*templates[first:], *templates[:first])]
        return first_unused(lines, {each["text"] for each in self.entries})

    def _fill(self, template: str, prop: PropView | None = None) -> str:
        """Only the bots' own names go into a line. No correction would reach a copy of a person's."""
        unnamed, name = self.bot.lines["unnamed"], self.foe["name"]
        stock = [*(role["name"] for role in self.city["cast"]), *self.bot.lines["names"]]
        named = name if self.foe["seat"] in self.bot.always_bots and name in stock and name != self.me["name"] else None
        foe, thing = notation.plain(named or unnamed["foe"]), prop and self._named(prop)
        template = _BLANK_BEGINS_SENTENCE.sub(r"\1{Foe}", template)
        return template.format(foe=foe, Foe=foe if named else foe.capitalize(), prop=thing or unnamed["prop"])

    def _named(self, prop: PropView) -> str | None:
        stock = [*self.bot.lines["props"], *(name for props in self.city["locations"].values() for name in props)]
        if prop["seat"] not in self.bot.always_bots or prop["name"] not in stock:
            return None
        name = notation.plain(prop["name"] or "")
        return "the " + _ARTICLE.sub("", name) if self.bot.state["language"] == "en" else name
