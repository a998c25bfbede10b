"""How a bot fights.

Against a person it answers one entry with one, and leaves the ending to them. Two bots stop after a blow or two each.
"""

from collections.abc import Collection

from domain.bell.state import STAGE_CAPS
from domain.bell.view import RoyaleView
from service.games.bell import tactics
from service.games.bell.duel_lines import DuelLines
from service.games.kit.bot import BotMove, State

# With one foe. Someone who undoes every blow and deals none would otherwise be fought for ever.
_MOST_DUELS = 8


def wants_props(royale: RoyaleView, bots: Collection[int]) -> bool:
    """A person may want one at any time. Two bots are past props after their first exchange."""
    battle = royale["battle"]
    assert battle
    return len(battle["entries"]) < 2 or battle["challenger"] not in bots or battle["opponent"] not in bots


class Duel:
    def __init__(self, state: State, bots: Collection[int], lines: DuelLines) -> None:
        royale: RoyaleView = state["royale"]
        assert royale["battle"]
        self.state, self.royale, self.battle, self.bots, self.lines = state, royale, royale["battle"], bots, lines
        self.seat: int = state["seat"]
        self.me, self.foe = tactics.fighter(royale, self.seat), tactics.foe_of(royale, self.seat)
        self.own_entries = [each for each in self.battle["entries"] if each["seat"] == self.seat]
        self.stage, self.in_climax = STAGE_CAPS[state["phase"]], state["phase"] == "climax"
        self.has_shown_stage = self.me["stage"] >= self.stage
        self.worn_out = tactics.duels_between(self.foe, self.seat) >= _MOST_DUELS
        self.should_fall = self.in_climax and (self.worn_out or tactics.time_has_come(royale, self.me))

    def move(self) -> BotMove | None:
        if self.state["step"] == "answer":
            return self._answer()
        if self.foe["seat"] in self.battle["offered_end"]:
            return "end_battle", {}
        entries = self.battle["entries"]
        my_turn = entries[-1]["seat"] != self.seat if entries else self.battle["challenger"] == self.seat
        if not my_turn or self.battle["offered_end"]:
            return None
        if self.foe["seat"] not in self.bots:
            # A person may ask to stop after any entry, so what the game needs comes first.
            return self._decisive() or self._attack()
        if not entries and not self.should_fall:
            return self._attack()
        return self._decisive() or (("end_battle", {}) if self.own_entries else self._attack())

    def _decisive(self) -> BotMove | None:
        """An entry that brings the phase nearer its end, if it has one to make."""
        if self.should_fall and self.has_shown_stage:
            return self._overreach()
        if self.in_climax and self.foe["stage"] == 3 and not self.should_fall and not self._has_aimed("dead"):
            return self._strike("dead")
        return None if self.has_shown_stage else self._strike("wounded")

    def _has_aimed(self, level: str) -> bool:
        """It aims each harm once in a duel. Otherwise a person who undid one would only have the next to answer."""
        return any(each["harm"] == {"seat": self.foe["seat"], "level": level} for each in self.own_entries)

    def _attack(self) -> BotMove | None:
        unused = [prop for prop in tactics.sheet(self.royale)["props"] if not prop["used"]]
        if not unused:
            bystanding_bots = set(self.bots) - {self.seat, self.foe["seat"]}
            one_is_coming = bystanding_bots and wants_props(self.royale, self.bots)
            return None if one_is_coming else self._power(self.lines.feint())
        prop = min(unused, key=lambda each: each["seat"] in self.bots)  # a person's first
        # A wound invites a power in answer. Wounds last in the climax, so there it is kept for that purpose.
        invites = self.foe["stage"] < self.stage or not (self.in_climax or self.foe["seat"] in self.bots)
        wounds = invites and not self._has_aimed("wounded")
        harm = {"seat": self.foe["seat"], "level": "wounded"} if wounds else None
        return "describe", {"text": self.lines.attack(prop, wounds), "props": [prop["id"]], "harm": harm}

    def _strike(self, level: str) -> BotMove:
        return self._power(self.lines.strike(self.stage), harm={"seat": self.foe["seat"], "level": level})

    def _overreach(self) -> BotMove | None:
        """It meets its fate even if nobody strikes, but gives the foe the chance first."""
        level = "dead" if self.me["condition"] == "dying" else "dying"
        if level == "dead" and not (self.battle["entries"] or self.worn_out):
            return None
        return self._power(self.lines.overreach(level), harm={"seat": self.seat, "level": level})

    def _answer(self) -> BotMove:
        blow = self.battle["entries"][-1]
        assert blow["harm"]
        if blow["seat"] == self.seat:
            return "accept_harm", {}
        # Cheating death costs a wound, so nobody can do it for ever and the game ends.
        wounds = tactics.CONDITIONS.index(self.me["condition"])
        if self.in_climax and not self.should_fall and tactics.CONDITIONS.index(blow["harm"]["level"]) > wounds + 1:
            harm = {"seat": self.seat, "level": tactics.CONDITIONS[wounds + 1]}
            return self._power(self.lines.escape(wounds), overrides=blow["id"], harm=harm)
        # The foe's own power is let through, to be seen.
        if not self.has_shown_stage and blow["stage"] is None:
            return self._power(self.lines.counter(self.stage, blow), overrides=blow["id"])
        return "accept_harm", {}

    def _power(self, text: str, **members: object) -> BotMove:
        return "use_ability", {"text": text, "stage": self.stage, **members}
