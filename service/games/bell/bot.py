"""A player of bell: everything but the exchange of blows, which is the duel's."""

from random import Random
from typing import Any

from domain.bell.state import LAST_DAY
from domain.bell.view import FighterView, RoyaleView
from service.games.bell.duel import Duellist, fighter, sheet, short_of_props
from service.games.table.bot import Bot, BotMove, Scenario, State, offers


class BellBot(Bot):
    def __init__(self, scenario: Scenario, seat: int, seed: int) -> None:
        super().__init__(scenario, seat, seed)
        self.cast = Random(seed).sample(scenario["cast"], len(scenario["cast"]))
        self.role = self.cast[seat]
        self.duellist = Duellist(self, self.role)
        self.revivals = 0

    def move(self, state: State) -> BotMove | None:
        royale: RoyaleView = state["royale"]
        me = fighter(royale, self.seat)
        match state["step"]:
            case "create":
                ability = {"name": self.role["power"], "description": self.role["description"]}
                return "create_fighter", {"name": self.role["name"], "trait": self.role["trait"], "ability": ability}
            case "wish":
                return "write_wish", {"text": self.role["wish"]}
            case "challenge":
                return "challenge", {"opponent": self._opponent(royale, offers(state)["challenge"]["opponent"])}
            case "locate":
                return self._locate(royale, state["phase"])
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

    def _opponent(self, royale: RoyaleView, seats: list[int]) -> int:
        """Someone who has yet to show this stage; then someone unhurt, who has not refused to die before."""

        def priority(each: FighterView) -> tuple[Any, ...]:
            met = sum(backstory["seat"] == self.seat for backstory in each["backstories"])
            turns_away = (each["seat"] - self.seat) % len(royale["fighters"])
            halfway_round = abs(2 * turns_away - len(royale["fighters"]))
            return each["stage"], each["condition"] != "well", met, halfway_round, self.random.random()

        return min((fighter(royale, seat) for seat in seats), key=priority)["seat"]

    def _locate(self, royale: RoyaleView, phase: str) -> BotMove:
        living = sum(each["condition"] != "dead" for each in royale["fighters"])
        due = {"development": 26, "climax": max(28, LAST_DAY + 2 - living)}.get(phase, 0)
        day, opened = max(royale["day"], due), {each["name"]: each for each in royale["locations"]}
        if fresh := [name for name in self.scenario["places"] if name not in opened]:
            return "open_location", {"name": self.random.choice(fresh), "day": day}
        quietest = min(royale["locations"], key=lambda each: sum(prop["used"] for prop in each["props"]))
        return "revisit_location", {"location": quietest["id"], "day": day}

    def _supply(self, royale: RoyaleView) -> BotMove | None:
        location = sheet(royale)
        if not short_of_props(royale):
            return None
        names = list(self.scenario["places"][location["name"]])
        return "add_prop", {"name": names[len(location["props"]) % len(names)]}

    def _backstory(self, royale: RoyaleView) -> str:
        assert royale["battle"]
        foe = royale["battle"]["challenger"] + royale["battle"]["opponent"] - self.seat
        given = {backstory["text"] for each in royale["fighters"] for backstory in each["backstories"]}
        ideas: list[str] = [*self.cast[foe]["backstories"], *self.scenario["backstories"]]
        return next((idea for idea in ideas if idea not in given), self.random.choice(ideas))
