"""The prompt of a game of bell."""

from collections.abc import Iterator, Mapping
from functools import cached_property
from typing import Any

from domain.bell.state import LAST_STAGE
from domain.bell.view import RoyaleView
from domain.table.moves import Action
from service.games.bell.arena import next_challengers
from service.games.bell.situation import Situation
from service.games.kit.phrases import Variant
from service.games.kit.prompter import Prompter, PromptOption


class BellPrompter(Prompter):
    board: RoyaleView

    @cached_property
    def now(self) -> Situation:
        return Situation(self, self.board)

    def needed(self) -> list[int]:
        """A battle can always go on by powers, so it needs no bystander, nor a duellist who has offered to end it."""
        if self.step == "battle":
            return [seat for seat in self.now.duellists if seat not in self.now.offered_end]
        waiting = super().needed()
        return next_challengers(waiting, self.bots) if self.step == "challenge" else waiting

    def invited(self) -> list[int]:
        wants_prop = self.step in ("props", "battle") and not (self.now.unused_props or self.now.offered_end)
        return self.now.bystanders if wants_prop else []

    def waiting(self) -> str:
        if self.step == "challenge" and len(self.needed()) > 1:
            return self.waiting_to("challenge_first")
        if self.step == "battle" and self.now.offered_end:
            return self.waiting_to("answer_offer")
        if self.step == "battle" and not self.now.unused_props:
            return self.waiting_to("battle_without_props")
        return super().waiting()

    def situation(self) -> Iterator[str]:
        return self.now.lines()

    def leading(self) -> tuple[str, ...]:
        return ("end_battle",) if self.now.offered_end else ()

    def barred(self) -> Iterator[tuple[str, str]]:
        say, now = self.say, self.now
        fighting = self.me in now.duellists
        match self.step:
            case "challenge" if now.in_any_order and self.me in now.living:
                yield "challenge", say("barred_had_turn")
            case "locate" if self.me in self.needed():
                yield "revisit_location", say("barred_no_location")
            case "props" if fighting:
                yield "add_prop", say("barred_duellist")
            case "battle" if fighting:
                yield "describe", say("barred_no_props", who=self.listed(now.bystanders))
                yield "end_battle", say("barred_offered" if now.offered_end else "barred_no_entry")
            case "answer" if self.me in self.needed():
                yield "use_ability", say("barred_own_harm")
            case "answer" if fighting:
                for command in ("describe", "use_ability", "end_battle"):
                    yield command, say("barred_answer_first", who=self.listed(self.needed()))

    def variant(self, command: str) -> Variant:
        now = self.now
        match command:
            case "use_ability" if self.step == "answer":
                return "counter", {}
            case "end_battle" if now.offered_end:
                return "agree_to_end", {"who": self.listed(now.offered_end)}
            case "accept_harm" if harm := now.entries[-1]["harm"]:
                kind = "harm" if harm["level"] != "dead" else "last_death" if self.phase == "climax" else "death"
                blanks = {"level": now.level(harm["level"]), "who": self.names[harm["seat"]], "rank": now.next_rank}
                return f"accept_{kind}", {**blanks}
            case "give_backstory":
                return command, {"who": self.listed(seat for seat in now.duellists if seat != self.me)}
            case "tell_wish" if self.me is not None and not now.fighters[self.me]["granted"]:
                return "tell_denied", {}
        return command, {}

    def choices(self, action: Action) -> Mapping[str, list[Any]]:
        """Harms to oneself come last, where they are not picked by habit. A revival is whole unless told otherwise."""
        choices = action["choices"]
        harms = sorted(filter(None, choices.get("harm", [])), key=lambda harm: harm["seat"] == self.me)
        return {**choices, "harm": harms, "condition": ["wounded"] if "condition" in choices else []}

    def option(self, command: str, field: str, value: Any) -> PromptOption:
        say, now = self.say, self.now
        match field:
            case "harm":
                return self._harm(value)
            case "stage" if value == LAST_STAGE and self.me is not None and now.fighters[self.me]["stage"] < value:
                return {**super().option(command, field, value), "confirm": say("confirm_stage_3")}
            case "opponent":
                label = now.described(value)
            case "location":
                location = next(each for each in self.board["locations"] if each["id"] == value)
                unused = sum(not prop["used"] for prop in location["props"])
                label = say("option_location", name=say.brief(location["name"], say.short), count=unused)
            case "day":
                label = say("option_today" if value == self.board["day"] else "option_day", day=value)
            case "props":
                label = say.brief(next(each["name"] for each in now.props if each["id"] == value), 2 * say.short)
            case "overrides":
                label = say.brief(next(each["text"] for each in now.entries if each["id"] == value), 2 * say.short)
            case _:
                return super().option(command, field, value)
        return {"value": value, "label": label}

    def _harm(self, harm: Mapping[str, Any]) -> PromptOption:
        say, seat, level = self.say, harm["seat"], self.now.level(harm["level"])
        option: PromptOption = {"value": harm, "label": say("option_harm", who=self.marked(seat), level=level)}
        if seat == self.me:
            final = self.phase == "climax" and harm["level"] == "dead"
            option["confirm"] = say(
                "confirm_own_death" if final else "confirm_own_harm", who=self.names[seat], level=level
            )
        return option
