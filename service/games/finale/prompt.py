"""The prompt of a game of finale."""

from collections.abc import Iterator
from typing import Any

from domain.finale.cards import Handout, doubled, halved, handout_of
from domain.finale.view import CharacterView, FieldView
from service.games.finale import situation
from service.games.finale.faces import brief_handout, face
from service.games.kit.phrases import Variant
from service.games.kit.prompter import Prompter, PromptOption


class FinalePrompter(Prompter):
    board: FieldView

    @property
    def mine(self) -> CharacterView:
        return next(each for each in self.board["characters"] if each["seat"] == self.me)

    def needed(self) -> list[int]:
        """A bot makes no proposal, so the first is awaited from people alone."""
        needed = super().needed()
        if self.step == "discuss" and not self.board["proposal"]:
            return [seat for seat in needed if seat not in self.bots]
        return needed

    def invited(self) -> list[int]:
        if (self.phase, self.step) == ("circumstances", "commit"):
            silent = [each["seat"] for each in self.board["characters"] if not any(each["hint"].values())]
            return [seat for seat in silent if seat in self.state["waiting_for"]]
        suggested = {each["seat"] for each in self.board["suggestions"]}
        return [seat for seat in self.seats if seat not in suggested] if self.step == "choose" else []

    def waiting(self) -> str:
        if self.step == "discuss":
            return self.waiting_to("agree" if self.board["proposal"] else f"propose_in_{self.phase}")
        return self.waiting_to("end") if self.phase == "epilogue" else super().waiting()

    def situation(self) -> Iterator[str]:
        return situation.lines(self, self.board)

    def leading(self) -> tuple[str, ...]:
        return "set_problem", "draw_problem", "keep_handout", "agree"

    def barred(self) -> Iterator[tuple[str, str]]:
        say, mine = self.say, self.mine
        match self.step:
            case "choose":
                yield "set_problem", say("barred_not_start_player", who=self.marked(self.seats[0]))
            case "declare":
                done = any(fact["seat"] == self.me for fact in self.board["facts"])
                yield "declare_fact", say("barred_declared" if done else "barred_not_yet")
            case "discuss":
                yield "agree", say("barred_agreed" if self.board["proposal"] else "barred_no_proposal")
            case "redraw" | "commit":
                if self.step == "redraw" and mine["handout"] == "club":
                    yield "force_redraw", say("barred_no_redraw" if self.me in self.needed() else "barred_power_spent")
                why = situation.bars(self) if mine["barred"] else "no_cards" if not mine["hand"] else "redraw_first"
                yield "commit_card", say(f"barred_{why}")
            case "modify" if mine["handout"] in ("heart", "spade"):
                yield "double_card" if mine["handout"] == "heart" else "halve_card", say("barred_power_spent")
            case "narrate" if check := self.phase == "circumstances" and self.board["check"]:
                revealed = any(card["seat"] == self.me for card in check["cards"])
                yield "narrate_influence", say("barred_narrated" if revealed else "barred_revealed_nothing")
            case "narrate":
                yield "narrate_epilogue", say("barred_ended")

    def variant(self, command: str) -> Variant:
        proposal = self.board["proposal"]
        match command:
            case "pass":
                return "pass_epilogue" if self.phase == "epilogue" else "pass_power", {}
            case "force_redraw":
                return f"redraw_bars_{situation.bars(self)}", {}
            case "commit_card" if self.mine["committed"]:
                return "commit_again", {}
            case "propose_circumstance" | "propose_solution" if proposal:
                backers = [seat for seat in proposal["agreed"] if seat != self.me]
                backed = len(proposal["agreed"]) > 1
                return "replace_backed" if backed else "replace", {"backers": self.listed(backers)}
        return command, {}

    def option(self, command: str, field: str, value: Any) -> PromptOption:
        say = self.say
        match field:
            case "card":
                return self._card(command, value)
            case "handout":
                return self._handout(value)
            case "below":
                texts = situation.column(self.board, say)
                label = say("option_below", text=say.quoted(say.distinct(texts[value], texts.values(), 2 * say.short)))
                return self.spelt_out({"value": value, "label": label}, texts[value])
            case "fact":
                label = situation.gap(self.board, say, value, say.short)
                return self.spelt_out({"value": value, "label": label}, *situation.ends_of_gap(self.board, say, value))
            case "proposal" if proposal := self.board["proposal"]:
                return {"value": value, "label": say.brief(proposal["text"], 2 * say.short)}
            case "target":
                return self._target(value)
        return super().option(command, field, value)

    def _target(self, seat: int) -> PromptOption:
        size = next(each["hand_size"] for each in self.board["characters"] if each["seat"] == seat)
        label = self.say("option_hand", who=self.marked(seat), count=size)
        key = "confirm_own_redraw" if seat == self.me else f"confirm_redraw_bars_{situation.bars(self)}"
        return {"value": seat, "label": label, "confirm": self.say(key, who=self.names[seat])}

    def _handout(self, handout: Handout) -> PromptOption:
        say = self.say
        hint = say("hint_club", power=situation.power(self, handout)) if handout == "club" else None
        label = brief_handout(handout, self.state["options"], say)
        return {"value": handout, "label": label, "hint": hint or say.term_guidance("handout", handout) or ""}

    def _card(self, command: str, card: str) -> PromptOption:
        say, check = self.say, self.board["check"]
        if command == "keep_handout":
            handout = self._handout(handout_of(card))
            return {**handout, "value": card, "label": say("option_keep", card=face(card), handout=handout["label"])}
        if command == "commit_card" or check is None:
            return {"value": card, "label": face(card)}
        shown = next(each for each in check["cards"] if each["card"] == card)
        old = shown["value"]
        new = doubled(old) if command == "double_card" else halved(old)
        key, before = ("option_target", check["min"]) if shown["source"] == "bad" else ("option_total", check["total"])
        return {"value": card, "label": say(key, card=face(card), old=old, new=new, sum=before - old + new)}
