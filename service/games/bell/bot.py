"""A bot beside people in bell: everything but the exchange of blows, which is the duel's."""

from collections.abc import Collection
from random import Random

from domain.bell.view import RoyaleView
from service.games.bell import tactics
from service.games.bell.duel import Duel, wants_props
from service.games.bell.duel_lines import DuelLines
from service.games.kit.bot import Bot, BotMove, Role, State, first_unused, offers
from service.games.kit.files import GameFiles


class BellBot(Bot):
    def __init__(self, state: State, always_bots: Collection[int], files: GameFiles) -> None:
        super().__init__(state, always_bots, files)
        self.royale: RoyaleView = state["royale"]
        self.me = tactics.fighter(self.royale, self.seat)
        self.scenario = self.shuffled(files.scenarios(state["language"]))[0]
        self.role = self.role_of(self.scenario["cast"], self.me)
        self.duels = len(self.me["backstories"])
        self.random = Random(f"{state['id']}/{self.seat}/{self.duels}")

    def move(self) -> BotMove | None:
        match self.state["step"]:
            case "create":
                return tactics.create_fighter(self._new_role())
            case "wish":
                return "write_wish", {"text": (self.role or self.lines)["wish"]}
            case "challenge":
                return tactics.challenge(self.royale, self.seat, self._least_met(), self.random)
            case "locate":
                return tactics.locate(self.royale, self.state["phase"], self.scenario["places"], self.random)
            case "props" | "battle" if "add_prop" in offers(self.state):
                return ("add_prop", {"name": self._prop()}) if wants_props(self.royale, self.bots) else None
            case "battle" | "answer":
                lines = DuelLines(self, self.scenario, self.role)
                return Duel(self.state, self.bots, lines).move()
            case "backstory":
                return "give_backstory", {"text": self._backstory()}
            case "revival":
                return "revive", {"text": self._revival()}
            case "tell" if self.me["granted"]:
                return "tell_wish", {"text": self.role["granted"] if self.role else self.line("granted")}
            case "tell":
                return "tell_wish", {"text": self.role["denied"]} if self.role else {}
        return "ring_bell", {}

    def _new_role(self) -> Role:
        fighters = self.royale["fighters"]
        name = first_unused(self.lines["names"], {each["name"] for each in fighters})
        return self.free_role(self.scenario["cast"], fighters) or {**self.lines["fighter"], "name": name}

    def _least_met(self) -> list[int]:
        """Taking everyone in turn keeps the bots from all hounding one person."""
        opponents = offers(self.state)["challenge"]["opponent"]
        met = {seat: tactics.duels_between(tactics.fighter(self.royale, seat), self.seat) for seat in opponents}
        return [seat for seat in opponents if met[seat] == min(met.values())]

    def _prop(self) -> str:
        here = tactics.sheet(self.royale)
        ideas = [*self.scenario["places"].get(here["name"], ()), *self.shuffled(self.lines["props"])]
        anywhere = {prop["name"] for each in self.royale["locations"] for prop in each["props"]}
        return first_unused(ideas, {prop["name"] for prop in here["props"]}, anywhere)

    def _backstory(self) -> str:
        """Only one bot's own fighter gives another a past. Otherwise it is something noticed in the fight."""
        foe = tactics.foe_of(self.royale, self.seat)
        foes_role = self.role and self.role_of(self.scenario["cast"], foe)
        pasts = [*foes_role["backstories"], *self.shuffled(self.scenario["backstories"])] if foes_role else []
        anyones = {each["text"] for fighter in self.royale["fighters"] for each in fighter["backstories"]}
        ideas = [*pasts, *self.shuffled(self.lines["noticed"])]
        return first_unused(ideas, {each["text"] for each in foe["backstories"]}, anyones)

    def _revival(self) -> str:
        own: list[str] = self.role["revivals"] if self.role else []
        return own[self.duels - 1] if self.duels <= len(own) else self.line("revivals", self.duels)
