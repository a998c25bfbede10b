"""The prompt for what every table has: the lobby, the end, bots and the host. It calls seats by their players."""

from collections.abc import Iterable, Iterator, Mapping
from typing import Any, TypedDict

from domain.table.moves import Action
from domain.table.view import TableView
from service.games.kit.phrases import Phrases, Variant
from service.games.kit.prompter import Prompter, PromptOption
from service.games.kit.specs import CommandSpec
from service.games.table.last_move import LastMove


class Remedy(TypedDict):
    command: str | None  # the move that the text speaks of, if it is this seat's to make
    text: str


class TablePrompter(Prompter):
    def __init__(
        self,
        state: TableView,
        names: Mapping[int, str],
        say: Phrases,
        players: range,
        specs: Iterable[CommandSpec],
        last_move: LastMove | None,
    ) -> None:
        super().__init__(state, None, names, say)
        self.last_move, self._specs = last_move, specs
        self._status, self._host = state["status"], state["host"]
        self._missing, self._room = max(0, players[0] - len(self.seats)), players[-1] - len(self.seats)

    def needed(self) -> list[int]:
        return [self._host] if self._status == "lobby" and not self._missing else []

    def waiting(self) -> str:
        if self._status != "lobby":
            return self.say(f"waiting_{self._status}")
        if self._missing:
            return self.say("waiting_player" if self._missing == 1 else "waiting_players", count=self._missing)
        return self.waiting_to("start")

    def situation(self) -> Iterator[str]:
        say = self.say
        if self._status == "lobby":
            yield say("host", host=self.marked(self._host))
            yield say("room" if self._room else "full", count=self._room)
            yield self.seating()
            yield say("before_start")
        elif self._status != "playing":
            yield say("secrets_open")
            return
        elif self.me in self.bots:
            yield say("bot_playing")
        for claim in self.state["host_claims"]:
            yield say("host_claim", who=self.marked(claim["seat"]), target=self.marked(claim["target"]))

    def barred(self) -> Iterator[tuple[str, str]]:
        if self._status == "lobby" and self.me == self._host:
            yield "start", self.say("barred_too_few", count=self._missing)
        elif self._status == "lobby":
            yield "start", self.say("barred_not_host", host=self.marked(self._host))
        elif last := self.last_move:
            why = "move_stands" if last.stands else "later_move_stands" if last.settled_by else "moved_since"
            later = last.settled_by and self.say.move(self._specs, last.settled_by)
            move, who = self.say.move(self._specs, last.kind), self.listed(last.people_since)
            yield "take_back", self.say(f"barred_{why}", move=move, later=later, who=who)

    def remedy(self, needed: list[int]) -> Remedy | None:
        """What can be done if the people who are needed have gone."""
        absent = [seat for seat in needed if seat not in self.bots]
        if not absent or self.me in absent or self.me not in self.seats or self.me in self.bots:
            return None
        if self._host in absent:
            key = "remedy_new_host" if self._status == "lobby" else "remedy_new_host_in_play"
            return {"command": "claim_host", "text": self.say(key, who=self.marked(self._host))}
        if self.me == self._host:
            return {"command": "hand_to_bot", "text": self.say("remedy_bot", who=self.few(absent))}
        return {
            "command": None,
            "text": self.say("remedy_hosts_bot", who=self.few(absent), host=self.marked(self._host)),
        }

    def variant(self, command: str) -> Variant:
        if command == "take_back" and (last := self.last_move):
            blanks = {"move": self.say.move(self._specs, last.kind)}
            return command if last.is_latest else "take_back_over_bots", blanks
        return command, {}

    def choices(self, action: Action) -> Mapping[str, list[Any]]:
        if action["command"] == "start":  # any order may be sent, but a menu offers only the choice of who begins
            return {"order": [self.seats[first:] + self.seats[:first] for first in range(len(self.seats))]}
        return super().choices(action)

    def option(self, command: str, field: str, value: Any) -> PromptOption:
        if field == "order":
            return {"value": value, "label": self.say("option_first", who=self.marked(value[0]))}
        option: PromptOption = {"value": value, "label": self.marked(value)}
        if command in ("hand_to_bot", "pass_host"):
            key = "confirm_hand_own_to_bot" if value == self.me else f"confirm_{command}"
            option["confirm"] = self.say(key, who=self.names[value])
        return option
