"""A demo's player of finale. Seat n plays the scenario's nth character, and declares and explains its nth link."""

from collections import Counter

from domain.finale.cards import handout_of
from domain.finale.view import FieldView
from service.games.finale import tactics
from service.games.kit.bot import BotMove, State, offers
from service.games.kit.demo import DemoBot
from service.games.kit.files import Scenario


class FinaleDemoBot(DemoBot):
    def __init__(self, scenario: Scenario, seat: int, seed: int) -> None:
        super().__init__(scenario, seat, seed)
        self.role, self.link = scenario["cast"][seat], scenario["links"][seat]
        self.reactions: Counter[str] = Counter()

    def move(self, state: State) -> BotMove | None:
        field: FieldView = state["field"]
        match state["phase"], state["step"]:
            case _, "choose":
                return "set_problem", {"text": self.scenario["problem"]}
            case _, "create":
                return self._create(state)
            case _, "declare":
                later = [fact["id"] for fact in field["facts"] if fact["seat"] < self.seat]
                below = later[-1] if later else state["field"]["problem"]["id"]
                return "declare_fact", {"text": self.link["fact"], "below": below}
            case "circumstances", "discuss":
                return self._explain(field)
            case "resolution", "discuss":
                return self._plan(field)
            case "circumstances", "narrate":
                return "narrate_influence", {"text": self._influence(field, len(state["waiting_for"]))}
            case "epilogue", _:
                outcome = "solved" if field["solved"] else "unsolved"
                opening = [self.scenario[outcome]] if len(state["waiting_for"]) == len(state["players"]) else []
                return "narrate_epilogue", {"text": "\n".join((*opening, self.role[outcome]))}
        return tactics.play(state, hinting=state["waiting_for"])

    def _create(self, state: State) -> BotMove:
        offered = offers(state)
        if "create_character" in offered:
            return "create_character", {key: self.role[key] for key in ("name", "identity", "attitude")}
        if "keep_handout" in offered:
            card = max(offered["keep_handout"]["card"], key=lambda each: handout_of(each) == self.role["handout"])
            return "keep_handout", {"card": card}
        if self.random.random() < 0.25:
            return "draw_handout", {}
        return "pick_handout", {"handout": self.role["handout"]}

    def _explain(self, field: FieldView) -> BotMove | None:
        """The gaps are filled from the oldest up, so that the story runs forward in time."""
        gap = next(fact for fact in reversed(field["facts"]) if fact["circumstance"] is None)
        link = self.scenario["links"][gap["seat"]]
        if field["proposal"] is None:
            mine = gap["seat"] == self.seat
            return ("propose_circumstance", {"fact": gap["id"], "text": link["circumstance"]}) if mine else None
        remark = link["remarks"].get(self.role["name"])
        return (remark and self.say_once(remark)) or ("agree", {"proposal": field["proposal"]["id"]})

    def _plan(self, field: FieldView) -> BotMove | None:
        if field["proposal"] is not None:
            return self.say_once(self.role["resolve"]) or ("agree", {"proposal": field["proposal"]["id"]})
        if self.seat == 0:
            return self.say_once(self.role["resolve"]) or ("propose_solution", {"text": self.scenario["solution"]})
        return None

    def _influence(self, field: FieldView, untold: int) -> str:
        """The first narrators carry the scene on, and any others react to it."""
        assert field["check"]
        fact = next(each for each in field["facts"] if each["id"] == field["check"]["fact"])
        outcome = "good" if fact["circumstance"] and fact["circumstance"]["influence"] == "good" else "bad"
        scene: list[str] = self.scenario["links"][fact["seat"]][outcome]
        if (told := len(field["check"]["cards"]) - untold) < len(scene):
            return scene[told]
        reactions: list[str] = self.role[outcome]
        self.reactions[outcome] += 1
        return reactions[(self.reactions[outcome] - 1) % len(reactions)]
