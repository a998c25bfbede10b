"""How a bot fights.

Against a person it answers one entry with one, and leaves the ending to them. Two bots stop after a blow or two each.
"""

from collections.abc import Collection

from domain.bell.state import CONDITIONS, LAST_STAGE, STAGE_CAPS
from domain.bell.view import FighterView
from service.games.bell.arena import Arena
from service.games.bell.duel_lines import DuelLines
from service.games.kit.bot import Bot, BotMove

# After this many duels with one foe a bot lets itself die, or a foe who undoes every blow would be fought for ever.
_MOST_DUELS = 8


def duels_between(other: FighterView, seat: int) -> int:
    return sum(backstory["seat"] == seat for backstory in other["backstories"])


def wants_props(arena: Arena, bots: Collection[int]) -> bool:
    """A person may want one at any time. Two bots need none after their first exchange."""
    return len(arena.entries) < 2 or any(seat not in bots for seat in arena.duellists)


class Duel:
    def __init__(self, bot: Bot, arena: Arena, lines: DuelLines) -> None:
        self.seat, self.bots, self.step, self.arena, self.lines = bot.seat, bot.bots, bot.state["step"], arena, lines
        self.me, self.foe = arena.fighters[self.seat], arena.foe_of(self.seat)
        self.own_entries = [each for each in arena.entries if each["seat"] == self.seat]
        self.stage, self.in_climax = STAGE_CAPS[bot.state["phase"]], bot.state["phase"] == "climax"
        self.has_shown_stage = self.me["stage"] >= self.stage
        self.worn_out = duels_between(self.foe, self.seat) >= _MOST_DUELS
        # To die now would meet its fate, or it is already too late for that.
        is_due = arena.next_rank <= (self.me["fate"] or 0)
        self.should_fall = self.in_climax and (self.worn_out or is_due)
        self.cheats_death = self.in_climax and not (self.should_fall or bot.is_reckless)

    def move(self) -> BotMove | None:
        if self.step == "answer":
            return self._answer()
        if self.arena.up_next() != self.seat:
            return None
        if self.arena.offered_end:
            return "end_battle", {}
        if self.foe["seat"] not in self.bots:
            # A person may ask to stop after any entry, so what the game needs comes first.
            return self._decisive() or self._attack()
        if not self.arena.entries and not self.should_fall:
            return self._attack()
        return self._decisive() or (("end_battle", {}) if self.own_entries else self._attack())

    def _decisive(self) -> BotMove | None:
        """An entry that brings the phase nearer its end, if it has one to make."""
        if self.should_fall and self.has_shown_stage:
            return self._overreach()
        if self.in_climax and self.foe["stage"] == LAST_STAGE and not self.should_fall and not self._has_aimed("dead"):
            return self._strike("dead")
        return None if self.has_shown_stage else self._strike("wounded")

    def _has_aimed(self, level: str) -> bool:
        """It aims each harm once in a duel. Otherwise a person who undid one would only have the next to answer."""
        return any(each["harm"] == {"seat": self.foe["seat"], "level": level} for each in self.own_entries)

    def _attack(self) -> BotMove | None:
        if not self.arena.unused_props:
            one_is_coming = set(self.bots) & set(self.arena.bystanders) and wants_props(self.arena, self.bots)
            return None if one_is_coming else self._power(self.lines.feint())
        prop = min(self.arena.unused_props, key=lambda each: each["seat"] in self.bots)  # a person's first
        # A wound prompts the foe to answer with a power. In the climax wounds last, so it deals one only to a foe
        # who has yet to show the stage.
        invites = self.foe["stage"] < self.stage or not (self.in_climax or self.foe["seat"] in self.bots)
        wounds = invites and not self._has_aimed("wounded")
        harm = {"seat": self.foe["seat"], "level": "wounded"} if wounds else None
        return "describe", {"text": self.lines.attack(prop, wounds), "props": [prop["id"]], "harm": harm}

    def _strike(self, level: str) -> BotMove:
        return self._power(self.lines.strike(self.stage), harm={"seat": self.foe["seat"], "level": level})

    def _overreach(self) -> BotMove | None:
        """It meets its fate even if nobody strikes, but gives the foe the chance first."""
        level = "dead" if self.me["condition"] == "dying" else "dying"
        if level == "dead" and not (self.arena.entries or self.worn_out):
            return None
        return self._power(self.lines.overreach(level), harm={"seat": self.seat, "level": level})

    def _answer(self) -> BotMove:
        blow = self.arena.entries[-1]
        assert blow["harm"]
        if blow["seat"] == self.seat:
            return "accept_harm", {}
        # Cheating death costs a wound, so nobody can do it for ever and the game ends.
        wounds = CONDITIONS.index(self.me["condition"])
        if self.cheats_death and CONDITIONS.index(blow["harm"]["level"]) > wounds + 1:
            harm = {"seat": self.seat, "level": CONDITIONS[wounds + 1]}
            return self._power(self.lines.escape(wounds), overrides=blow["id"], harm=harm)
        # It undoes only a plain description, since undoing a power would strike that power out of the story.
        if not self.has_shown_stage and blow["stage"] is None:
            return self._power(self.lines.counter(self.stage, blow), overrides=blow["id"])
        return "accept_harm", {}

    def _power(self, text: str, **members: object) -> BotMove:
        return "use_ability", {"text": text, "stage": self.stage, **members}
