"""What a bot writes in a duel: its role's lines where they fit, and otherwise lines that fit any fighter."""

import re
from collections.abc import Sequence

from domain.bell.view import EntryView, PropView, RoyaleView
from service.games.bell import tactics
from service.games.kit.bot import Bot, Role, first_unused
from service.games.kit.files import Scenario
from service.narrative import notation

_LONGEST_QUOTED = 40
_ARTICLE = re.compile(r"^(an?|the) ", re.IGNORECASE)
_DETERMINED = re.compile(r"(my|your|his|her|its|our|their|some|this|that|these|those|\S+['’]s) ", re.IGNORECASE)
_BLANK_BEGINS_SENTENCE = re.compile(r"(^|[.!?] )\{foe\}")


class DuelLines:
    def __init__(self, bot: Bot, scenario: Scenario, role: Role | None) -> None:
        self.bot, self.scenario, self.role = bot, scenario, role
        self.royale: RoyaleView = bot.state["royale"]
        self.me, self.foe = tactics.fighter(self.royale, bot.seat), tactics.foe_of(self.royale, bot.seat)
        self.entries = self.royale["battle"]["entries"] if self.royale["battle"] else []

    def attack(self, prop: PropView, wounds: bool) -> str:
        scripted = self.scenario["places"].get(tactics.sheet(self.royale)["name"], {}).get(prop["name"])
        turn = tactics.props_used(self.royale)
        if not (self.role and scripted):
            attacks = self.bot.shuffled(self.bot.lines["attacks"])
            return self._greeting() + self._fill(attacks[turn % len(attacks)], prop["name"])
        # Whether a person's fighter dodges is for them to say.
        outcomes = (
            self.scenario["hits" if wounds else "misses"] if wounds or self.foe["seat"] in self.bot.bots else [""]
        )
        return self._greeting() + self._fill(scripted + outcomes[turn % len(outcomes)])

    def strike(self, stage: int) -> str:
        if not self.role:
            return self._fresh(self.bot.lines["strikes"][stage - 1])
        strikes = self.role["strikes"]
        return self._greeting() + self._fresh(strikes[2:] if stage == 3 else [strikes[stage - 1]])

    def counter(self, stage: int, blow: EntryView) -> str:
        prop = next(each for each in tactics.sheet(self.royale)["props"] if each["id"] in blow["props"])
        if self.role and _quotable(prop["name"]):
            return self._fill(self.role["stages"][stage - 1], prop["name"])
        return self._fresh(self.bot.lines["counters"][stage - 1])

    def feint(self) -> str:
        return self._fresh(self.bot.lines["feints"])

    def escape(self, wounds: int) -> str:
        return self._fill(self.role["escapes"][wounds]) if self.role else self._fresh(self.bot.lines["escapes"][wounds])

    def overreach(self, level: str) -> str:
        text = self._fill(self.bot.line(f"overreach_{level}"))
        return f"{text}\n{self.role['last_words']}" if self.role and level == "dead" else text

    def _greeting(self) -> str:
        """A hint at its fate, with the first blow of its first duel."""
        if not self.role or self.me["backstories"] or any(each["seat"] == self.bot.seat for each in self.entries):
            return ""
        return f"{self.role['bold' if tactics.fated_to_last(self.royale, self.me) else 'doomed']}\n"

    def _fresh(self, templates: Sequence[str]) -> str:
        """One that this duel has not had, beginning from one that moves on as the game does."""
        first = (len(self.royale["locations"]) + len(self.entries)) % len(templates)
        lines = [self._fill(template) for template in (*templates[first:], *templates[:first])]
        return first_unused(lines, {each["text"] for each in self.entries})

    def _fill(self, template: str, prop: str | None = None) -> str:
        unnamed = self.bot.lines["unnamed"]
        named = _quotable(self.foe["name"]) if self.foe["name"] != self.me["name"] else None
        foe, thing = named or unnamed["foe"], _quotable(prop)
        if thing and self.bot.state["language"] == "en":
            thing = thing if _DETERMINED.match(thing) else "the " + _ARTICLE.sub("", thing)
        template = _BLANK_BEGINS_SENTENCE.sub(r"\1{Foe}", template)
        return template.format(foe=foe, Foe=named or foe.capitalize(), prop=thing or unnamed["prop"])


def _quotable(name: str | None) -> str | None:
    """The name as it goes into a sentence, unless it was retracted or is too long to read there."""
    plain = notation.plain(name or "").rstrip("。.")
    return notation.isolated(plain) if 0 < len(plain) <= _LONGEST_QUOTED else None
