"""A demo's bot: one of a whole table of bots, which tell a scenario together and remember what they have said."""

from abc import ABC, abstractmethod
from random import Random

from service.games.kit.bot import BotMove, State
from service.games.kit.files import Scenario


class DemoBot(ABC):
    def __init__(self, scenario: Scenario, seat: int, seed: int) -> None:
        self.scenario, self.seat = scenario, seat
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
