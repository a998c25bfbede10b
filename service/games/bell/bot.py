"""A bot in bell: everything but the exchange of blows, which is in `duel.py`."""

from random import Random

from domain.bell.state import FIRST_DAY, LAST_DAY
from service.games.bell.arena import Arena, next_challengers
from service.games.bell.duel import Duel, duels_between, wants_props
from service.games.bell.duel_lines import DuelLines
from service.games.kit.bot import Bot, BotMove, first_unused


class BellBot(Bot):
    def __post_init__(self) -> None:
        super().__post_init__()
        self.arena = Arena(self.state["royale"])
        self.me = self.arena.fighters[self.seat]
        self.city = self.scenario or self.shuffled(self.files.scenarios(self.state["language"]))[0]
        self.role = self.role_of(self.city["cast"], self.me)
        self.random = Random(f"{self.seed}/{self.seat}/{len(self.me['backstories'])}")

    def move(self) -> BotMove | None:
        match self.state["step"]:
            case "create":
                return self._create()
            case "wish":
                return "write_wish", {"text": (self.role or self.lines)["wish"]}
            case "challenge" if self.seat not in next_challengers(self.state["waiting_for"], self.bots):
                return None
            case "challenge":
                return "challenge", {"opponent": min(self.offers["challenge"]["opponent"], key=self._reluctance)}
            case "locate":
                return self._locate()
            case "props" | "battle" if "add_prop" in self.offers:
                return ("add_prop", {"name": self._prop()}) if wants_props(self.arena, self.bots) else None
            case "battle" | "answer":
                return Duel(self, self.arena, DuelLines(self, self.arena, self.city, self.role)).move()
            case "backstory":
                return "give_backstory", {"text": self._backstory()}
            case "revival" if "condition" in self.offers["revive"] and self.me["condition"] == "dead":
                return "revive", {"text": self.fresh("wounded_revivals"), "condition": "wounded"}
            case "revival":
                return "revive", {"text": self.fresh("revivals", self.role["revivals"] if self.role else ())}
            case "tell" if self.me["granted"]:
                return "tell_wish", {"text": self.role["granted"] if self.role else self.fresh("granted")}
            case "tell":
                return "tell_wish", {"text": self.role["denied"]} if self.role else {}
        return "ring_bell", {}

    def aside(self, command: str) -> str | None:
        if command == "describe":
            return DuelLines(self, self.arena, self.city, self.role).hint_at_fate()
        blow = self.arena.entries[-1] if command == "accept_harm" and self.state["phase"] == "climax" else None
        is_killed = blow and blow["seat"] != self.seat and blow["harm"] == {"seat": self.seat, "level": "dead"}
        return self.role["last_words"] if self.role and is_killed else None

    def _create(self) -> BotMove:
        taken = {each["name"] for each in self.arena.fighters.values()}
        plain = {**self.lines["fighter"], "name": first_unused(self.lines["names"], taken)}
        role = self.free_role(self.city["cast"], taken) or plain
        ability = {"name": role["power"], "description": role["description"]}
        return "create_fighter", {"name": role["name"], "trait": role["trait"], "ability": ability}

    def _reluctance(self, seat: int) -> tuple[float, ...]:
        """Whoever it has met least comes first, so that the bots do not all hound one person."""
        other, seats = self.arena.fighters[seat], list(self.arena.fighters)
        turns_away = (seats.index(seat) - seats.index(self.seat)) % len(seats)
        from_opposite = abs(2 * turns_away - len(seats))
        is_hurt = other["condition"] != "well"
        return duels_between(other, self.seat), other["stage"], is_hurt, from_opposite, self.random.random()

    def _locate(self) -> BotMove:
        """Somewhere new while the city has more, on a day that brings the last duel to New Year's Eve."""
        duels_left = len(self.arena.living) - 1
        due = {"development": FIRST_DAY + 2, "climax": max(FIRST_DAY + 4, LAST_DAY + 1 - duels_left)}
        day, opened = max(self.arena.day, due.get(self.state["phase"], 0)), self.arena.locations
        if fresh := [name for name in self.city["locations"] if all(each["name"] != name for each in opened)]:
            return "open_location", {"name": self.random.choice(fresh), "day": day}
        quietest = min(opened, key=lambda each: sum(prop["used"] for prop in each["props"]))
        return "revisit_location", {"location": quietest["id"], "day": day}

    def _prop(self) -> str:
        assert self.arena.location
        ideas = [*self.city["locations"].get(self.arena.location["name"], ()), *self.shuffled(self.lines["props"])]
        anywhere = {prop["name"] for each in self.arena.locations for prop in each["props"]}
        return first_unused(ideas, {prop["name"] for prop in self.arena.props}, anywhere)

    def _backstory(self) -> str:
        """Only a fighter from the cast gives another from the cast a past. Otherwise it is something noticed."""
        foe = self.arena.foe_of(self.seat)
        foes_role = self.role and self.role_of(self.city["cast"], foe)
        pasts = [*foes_role["backstories"], *self.shuffled(self.city["backstories"])] if foes_role else []
        anyones = {each["text"] for fighter in self.arena.fighters.values() for each in fighter["backstories"]}
        ideas = [*pasts, *self.shuffled(self.lines["noticed"])]
        return first_unused(ideas, {each["text"] for each in foe["backstories"]}, anyones)
