"""A demo's player of bell: everything but the exchange of blows, which is the duellist's."""

from random import Random

from domain.bell.view import RoyaleView
from service.games.bell import tactics
from service.games.bell.demo_duel import Duellist, short_of_props
from service.games.kit.bot import BotMove, State, offers
from service.games.kit.demo import DemoBot
from service.games.kit.files import Scenario


class BellDemoBot(DemoBot):
    def __init__(self, scenario: Scenario, seat: int, seed: int) -> None:
        super().__init__(scenario, seat, seed)
        self.cast = Random(seed).sample(scenario["cast"], len(scenario["cast"]))
        self.role = self.cast[seat]
        self.duellist = Duellist(self, self.role)
        self.revivals = 0

    def move(self, state: State) -> BotMove | None:
        royale: RoyaleView = state["royale"]
        me = tactics.fighter(royale, self.seat)
        match state["step"]:
            case "create":
                return tactics.create_fighter(self.role)
            case "wish":
                return "write_wish", {"text": self.role["wish"]}
            case "challenge":
                return tactics.challenge(royale, self.seat, offers(state)["challenge"]["opponent"], self.random)
            case "locate":
                return tactics.locate(royale, state["phase"], self.scenario["places"], self.random)
            case "props" | "battle" | "answer" if "add_prop" in offers(state):
                return self._supply(royale)
            case "props" | "battle" | "answer":
                return self.duellist.move(state)
            case "backstory":
                return "give_backstory", {"text": self._backstory(royale)}
            case "revival":
                self.revivals += 1
                return "revive", {"text": self.role["revivals"][(self.revivals - 1) % len(self.role["revivals"])]}
            case "tell":
                return "tell_wish", {"text": self.role["granted" if me["granted"] else "denied"]}
        return "ring_bell", {}

    def _supply(self, royale: RoyaleView) -> BotMove | None:
        location = tactics.sheet(royale)
        if not short_of_props(royale):
            return None
        names = list(self.scenario["places"][location["name"]])
        return "add_prop", {"name": names[len(location["props"]) % len(names)]}

    def _backstory(self, royale: RoyaleView) -> str:
        foe = tactics.foe_of(royale, self.seat)["seat"]
        given = {backstory["text"] for each in royale["fighters"] for backstory in each["backstories"]}
        ideas: list[str] = [*self.cast[foe]["backstories"], *self.scenario["backstories"]]
        return next((idea for idea in ideas if idea not in given), self.random.choice(ideas))
