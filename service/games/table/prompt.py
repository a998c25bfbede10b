"""The prompt for what every table has: the lobby, the end, bots and the host. It calls seats by their players."""

from collections.abc import Iterator, Mapping
from typing import Any

from domain.table.moves import Action
from domain.table.view import TableView
from service.games.kit.phrases import Phrases, Variant
from service.games.kit.prompter import Prompter, PromptOption


class TablePrompter(Prompter):
    def __init__(
        self, state: TableView, names: Mapping[int, str], say: Phrases, players: range, latest_move: str | None
    ) -> None:
        super().__init__(state, None, names, say)
        self._latest_move = latest_move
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

    def variant(self, command: str) -> Variant:
        return command, {"move": self._latest_move}

    def choices(self, action: Action) -> Mapping[str, list[Any]]:
        if action["command"] == "start":  # any order may be sent, but a menu offers only the choice of who begins
            return {"order": [self.seats[first:] + self.seats[:first] for first in range(len(self.seats))]}
        return super().choices(action)

    def option(self, command: str, field: str, value: Any) -> PromptOption:
        label = self.say("option_first", who=self.marked(value[0])) if field == "order" else self.marked(value)
        return {"value": value, "label": label}
