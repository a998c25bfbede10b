"""A bot in finale. It agrees and plays its cards, and leaves proposals to people unless it has a scenario."""

from domain.finale.cards import HANDOUTS, handout_of
from domain.finale.view import FieldView
from service.games.finale import tactics
from service.games.kit.bot import Bot, BotMove, first_unused


class FinaleBot(Bot):
    def __post_init__(self) -> None:
        super().__post_init__()
        self.field: FieldView = self.state["field"]
        self.me = next(each for each in self.field["characters"] if each["seat"] == self.seat)
        self.cast = [self.scenario["cast"][self.seat]] if self.scenario else self.lines["cast"]
        self.role = self.role_of(self.cast, self.me)
        # A scenario has a link for each Fact of the column, from the top, with its Circumstance and its scenes.
        self.links = self.scenario["links"] if self.scenario else []
        self.link_of = {fact["id"]: link for fact, link in zip(self.field["facts"], self.links, strict=False)}

    def move(self) -> BotMove | None:
        check = self.field["check"]
        match self.state["step"]:
            case "choose":
                return self._settle_problem()
            case "create":
                return self._create()
            case "declare":
                ideas = [link["fact"] for link in self.links] or self.shuffled(self.lines["facts"])
                return "declare_fact", {"text": first_unused(ideas, {fact["text"] for fact in self.field["facts"]})}
            case "discuss":
                proposal = self.field["proposal"]
                return ("agree", {"proposal": proposal["id"]}) if proposal else self._propose()
            case "redraw" if check:
                return tactics.redraw(check, self.me, self.offers)
            case "commit" if check:
                return tactics.commit(check, self.me, self.field, self.bots)
            case "modify" if check:
                return tactics.modify(check, self.offers)
            case "narrate" if check and check["fact"]:
                return "narrate_influence", {"text": self._influence(check["fact"], len(check["cards"]))}
        outcome = "solved" if self.field["solved"] else "unsolved"
        text = self.role[outcome] if self.role else self.fresh(outcome)
        if self.scenario and len(self.state["waiting_for"]) == len(self.bots):
            text = f"{self.scenario[outcome]}\n{text}"
        return "narrate_epilogue", {"text": text}

    def aside(self, command: str) -> str | None:
        if not self.role or command not in ("agree", "propose_solution"):
            return None
        proposal = self.field["proposal"]
        remarks = self.link_of[proposal["fact"]]["remarks"] if proposal and proposal["fact"] else None
        line: str | None = self.role["resolve"] if remarks is None else remarks.get(self.role["name"])
        return line

    def _settle_problem(self) -> BotMove:
        """It cannot choose a suggestion, since it would have to copy that out of its author's reach."""
        if self.scenario:
            return "set_problem", {"text": self.scenario["problem"]}
        has_pool = sum(bool(each["text"]) for each in self.field["suggestions"]) == len(self.state["players"])
        return "draw_problem", {"source": "pool" if has_pool else "table"}

    def _create(self) -> BotMove:
        if "create_character" in self.offers:
            taken = {each["name"] for each in self.field["characters"]}
            if role := self.free_role(self.cast, taken):
                return "create_character", {key: role[key] for key in ("name", "identity", "attitude")}
            return "create_character", {"name": first_unused(self.lines["names"], taken)}
        held = [each["handout"] for each in self.field["characters"]]
        if "keep_handout" in self.offers:
            cards = self.offers["keep_handout"]["card"]
            return "keep_handout", {"card": min(cards, key=lambda card: held.count(handout_of(card)))}
        if self.is_reckless:
            return "draw_handout", {}
        handout = self.role["handout"] if self.role else min(HANDOUTS.values(), key=held.count)
        return "pick_handout", {"handout": handout}

    def _propose(self) -> BotMove | None:
        if not self.scenario:
            return None
        if self.state["phase"] == "resolution":
            return "propose_solution", {"text": self.scenario["solution"]}
        oldest = self.offers["propose_circumstance"]["fact"][-1]  # so that the story runs forward in time
        return "propose_circumstance", {"fact": oldest, "text": self.link_of[oldest]["circumstance"]}

    def _influence(self, fact: int, narrators: int) -> str:
        """In a scenario the first narrators carry its scene on, and any others react."""
        circumstance = next(each["circumstance"] for each in self.field["facts"] if each["id"] == fact)
        assert circumstance and circumstance["influence"]
        outcome, told = circumstance["influence"], narrators - len(self.state["waiting_for"])
        scene: list[str] = self.link_of[fact][outcome][told:] if self.scenario else []
        return scene[0] if scene else self.fresh(outcome, self.role[outcome] if self.role else ())
