"""A bot beside people in finale. They explain the Facts and find the solution; it agrees, and plays its cards."""

from domain.finale.cards import HANDOUTS, handout_of
from domain.finale.view import CharacterView, FieldView
from service.games.finale import tactics
from service.games.kit.bot import Bot, BotMove, Role, first_unused, offers


class FinaleBot(Bot):
    @property
    def field(self) -> FieldView:
        field: FieldView = self.state["field"]
        return field

    @property
    def me(self) -> CharacterView:
        return tactics.character(self.state)

    @property
    def role(self) -> Role | None:
        return self.role_of(self.lines["cast"], self.me)

    def move(self) -> BotMove | None:
        match self.state["phase"], self.state["step"]:
            case _, "choose":
                return self._settle_problem()
            case _, "create":
                return self._create()
            case _, "declare":
                declared = {fact["text"] for fact in self.field["facts"]}
                return "declare_fact", {"text": first_unused(self.shuffled(self.lines["facts"]), declared)}
            case _, "discuss":
                proposal = self.field["proposal"]
                return ("agree", {"proposal": proposal["id"]}) if proposal else None
            case "circumstances", "narrate":
                return "narrate_influence", {"text": self._influence()}
            case "epilogue", _:
                outcome = "solved" if self.field["solved"] else "unsolved"
                return "narrate_epilogue", {"text": self.role[outcome] if self.role else self.line(outcome)}
        # A person need give no hint, so only a bot's is waited for.
        return tactics.play(self.state, hinting=self.bots, true_to_hint=True)

    def _settle_problem(self) -> BotMove:
        ideas = [each["text"] for each in self.field["suggestions"] if each["text"]]
        if len(ideas) == len(self.state["players"]):
            return "draw_problem", {"source": "pool"}
        if ideas:
            return "set_problem", {"text": self.shuffled(ideas)[0]}
        return "draw_problem", {"source": "table"}

    def _create(self) -> BotMove:
        offered = offers(self.state)
        if "create_character" in offered:
            if role := self.free_role(self.lines["cast"], self.field["characters"]):
                return "create_character", {key: role[key] for key in ("name", "identity", "attitude")}
            taken = {each["name"] for each in self.field["characters"]}
            return "create_character", {"name": first_unused(self.lines["names"], taken)}
        held = [each["handout"] for each in self.field["characters"]]
        if "keep_handout" in offered:
            cards = offered["keep_handout"]["card"]
            return "keep_handout", {"card": min(cards, key=lambda card: held.count(handout_of(card)))}
        return "pick_handout", {
            "handout": self.role["handout"] if self.role else min(HANDOUTS.values(), key=held.count)
        }

    def _influence(self) -> str:
        check = self.field["check"]
        assert check and check["max"]
        good = check["min"] <= check["total"] <= check["max"]
        outcome, earlier = ("good", self.field["good"] - 1) if good else ("bad", self.field["bad"] - 1)
        own: list[str] = self.role[outcome] if self.role else []
        return own[earlier] if earlier < len(own) else self.line(outcome, earlier)
