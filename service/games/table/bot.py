"""What every game's bot has: one seat, a scenario to draw its words from, and dice of its own."""

from abc import ABC, abstractmethod
from collections.abc import Mapping
from functools import cache
from importlib.resources import files
from random import Random
from typing import Any

from domain.table.events import Language
from service.games.table.translations import read

Scenario = Mapping[str, Any]
State = Mapping[str, Any]
BotMove = tuple[str, dict[str, Any]]


class Bot(ABC):
    def __init__(self, scenario: Scenario, seat: int, seed: int) -> None:
        self.scenario, self.seat, self.seed = scenario, seat, seed
        self.random = Random(f"{seed}/{seat}")
        self._said: set[str] = set()

    @abstractmethod
    def move(self, state: State) -> BotMove | None:
        """Asked while its seat has actions, after those that are waited for. None leaves the move to another."""

    def say_once(self, line: str) -> BotMove | None:
        if line in self._said:
            return None
        self._said.add(line)
        return "say", {"text": line}


def offers(state: State) -> dict[str, dict[str, list[Any]]]:
    """The choices of each command that may be sent now."""
    return {action["command"]: action["choices"] for action in state["actions"]}


@cache
def scenarios(game: str, lang: Language) -> tuple[Scenario, ...]:
    """Each file in the game's `scenarios/LANG/`, over what they share in `scenarios/LANG.toml`."""
    names = sorted(each.name for each in files("service.games").joinpath(f"{game}/scenarios/{lang}").iterdir())
    shared = read(game, f"scenarios/{lang}.toml")
    return tuple(shared | read(game, f"scenarios/{lang}/{name}") for name in names if name.endswith(".toml"))
