"""The prompt of a game of bell."""

from collections.abc import Iterator, Mapping
from functools import cached_property
from typing import Any

from domain.bell.state import LAST_STAGE
from domain.bell.view import RoyaleView
from domain.table.moves import Action
from service.games.bell.arena import by_id, next_challengers
from service.games.bell.situation import Situation
from service.games.kit.phrases import Variant
from service.games.kit.prompter import Prompter, PromptOption

# Only the latest options are told apart by their texts, since a sheet or a battle can hold thousands.
_MOST_COMPARED = 8


class BellPrompter(Prompter):
    board: RoyaleView

    @cached_property
    def now(self) -> Situation:
        return Situation(self, self.board)

    def needed(self) -> list[int]:
        waiting = super().needed()
        match self.step:
            case "challenge":
                return next_challengers(waiting, self.bots)
            case "props":  # one is enough, and a bot will bring it
                return [seat for seat in waiting if seat in self.bots][:1] or waiting
            case "battle":  # which can always go on by powers, and so needs no bystander
                return self.now.duellists if self._is_anyones_move() else [self.now.up_next()]
        return waiting

    def _is_anyones_move(self) -> bool:
        """Two people have nothing to answer at the start, or once a harm is accepted. A bot keeps to turns."""
        now = self.now
        is_settled = not now.offered_end and (not now.entries or now.entries[-1]["harm"] is not None)
        return is_settled and not set(now.duellists) & set(self.bots)

    def invited(self) -> list[int]:
        wants_prop = self.step in ("props", "battle") and not (self.now.unused_props or self.now.offered_end)
        return self.now.bystanders if wants_prop else []

    def waiting(self) -> str:
        if self.step == "challenge" and len(self.needed()) > 1:
            return self.waiting_to("challenge_first")
        if self.step == "battle" and self.now.offered_end:
            return self.waiting_to("answer_offer")
        if self.step == "battle" and not self.now.entries:
            return self.waiting_to("open_battle")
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
                location = by_id(now.locations, value)
                unused = sum(not prop["used"] for prop in location["props"])
                others = [each["name"] for each in self.board["locations"][-_MOST_COMPARED:]]
                label = say(
                    "option_location", name=say.brief(say.distinct(location["name"], others, say.short)), count=unused
                )
                return self.spelt_out({"value": value, "label": label}, location["name"])
            case "day":
                label = say("option_today" if value == self.board["day"] else "option_day", day=value)
            case "props":
                name = by_id(now.props, value)["name"]
                return self.text_option(value, name, [each["name"] for each in now.unused_props[-_MOST_COMPARED:]])
            case "overrides":
                text = by_id(now.entries, value)["text"]
                return self.text_option(value, text, [each["text"] for each in now.entries[-_MOST_COMPARED:]])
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
