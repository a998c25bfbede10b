"""What a bot writes in a duel: its role's lines where they fit, and otherwise lines that fit any fighter."""

import re

from domain.bell.state import LAST_STAGE
from domain.bell.view import EntryView, PropView
from service.games.bell.arena import Arena
from service.games.kit.bot import Bot, Role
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
        if not (self.role and scripted and self._named(prop)) or scripted in self.bot.written():
            return self._greeting() + self._fill(self.bot.fresh("attacks"), prop)
        # Whether a person's fighter dodges is for them to say.
        outcomes = self.city["hits" if wounds else "misses"] if wounds or self.foe["seat"] in self.bot.bots else [""]
        return self._greeting() + self._fill(scripted + self.bot.fresh(outcomes))

    def strike(self, stage: int) -> str:
        own = self.role["strikes"][stage - 1 : None if stage == LAST_STAGE else stage] if self.role else ()
        return self._greeting() + self._fill(self.bot.fresh(self.bot.lines["strikes"][stage - 1], own))

    def counter(self, stage: int, blow: EntryView) -> str:
        prop = next(each for each in self.arena.props if each["id"] in blow["props"])
        own = [self.role["stages"][stage - 1]] if self.role and self._named(prop) else []
        return self._fill(self.bot.fresh(self.bot.lines["counters"][stage - 1], own), prop)

    def feint(self) -> str:
        return self._fill(self.bot.fresh("feints"))

    def escape(self, wounds: int) -> str:
        own = [self.role["escapes"][wounds]] if self.role else []
        return self._fill(self.bot.fresh(self.bot.lines["escapes"][wounds], own))

    def overreach(self, level: str) -> str:
        text = self._fill(self.bot.fresh(f"overreach_{level}"))
        return f"{text}\n{self.role['last_words']}" if self.role and level == "dead" else text

    def hint_at_fate(self) -> str | None:
        fated_to_last = 2 * (self.me["fate"] or 0) <= len(self.arena.fighters) + 1
        return self.role["bold" if fated_to_last else "doomed"] if self.role else None

    def _greeting(self) -> str:
        """It opens the first blow of its first duel. In a demo it is an aside instead."""
        has_fought = self.me["backstories"] or any(each["seat"] == self.bot.seat for each in self.entries)
        return "" if has_fought or self.bot.scenario or not self.role else f"{self.hint_at_fate()}\n"

    def _fill(self, template: str, prop: PropView | None = None) -> str:
        """Only the bots' own names go into a line. No correction would reach a copy of a person's."""
        unnamed, name = self.bot.lines["unnamed"], self.foe["name"]
        cast = (*self.bot.renamed(self.city["cast"]), *self.city["cast"])
        stock = [*(role["name"] for role in cast), *self.bot.lines["names"]]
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
