"""A table of bots, for demos, tests and benchmarks."""

from collections.abc import Callable, Mapping
from functools import partial
from random import Random
from typing import Any

from domain.table.events import Language
from domain.table.state import HOST
from service.games.registry import plugin_of

_HANDLES = {"ja": "ボット{}号", "en": "Bot {}"}


class Bots:
    """They expect seats 0 to `players` - 1, and each move to be made before the next is asked for."""

    def __init__(self, game: str, players: int, seed: int, language: Language = "ja") -> None:
        plugin = plugin_of(game)
        if players not in plugin.game.players:
            raise ValueError(f"{game} takes {plugin.game.players[0]} to {plugin.game.players[-1]} players.")
        on_offer = plugin.files.scenarios(language)
        scenario = on_offer[seed % len(on_offer)]
        self.title: str = scenario["title"]
        self.names = [_HANDLES[language].format(seat + 1) for seat in range(players)]
        self._written = ""
        self._bot = partial(
            plugin.bot,
            files=plugin.files,
            seed=str(seed),
            always_bots=range(players),
            written=lambda: self._written,
            scenario=scenario,
        )
        self._chatter: dict[str, str] = dict(scenario["chatter"])
        self._said: set[str] = set()
        self._random = Random(seed)
        self._mover = HOST  # asked first, since a caller may have its state from the answer to its move

    def next_move(self, state_of: Callable[[int], Mapping[str, Any]]) -> tuple[int, str, dict[str, Any]] | None:
        """A seat, a command and its body; None once the game is over."""
        table = state_of(self._mover)
        if table["status"] != "playing":
            return (HOST, "start", {}) if table["status"] == "lobby" else None
        if line := self._chatter.pop(table["phase"], None):
            return self._random.randrange(len(self.names)), "say", {"text": line, "channel": "table"}
        for seat in self._random.sample(table["waiting_for"], len(table["waiting_for"])):
            bot = self._bot(table if seat == table["seat"] else state_of(seat))
            if move := bot.move():
                self._mover = seat
                if (line := bot.aside(move[0])) and line not in self._said:
                    self._said.add(line)
                    return seat, "say", {"text": line}
                self._written += f"{move[1].get('text', '')}\n"
                return seat, *move
        raise RuntimeError(f"No bot has a move in {table['phase']}/{table['step']}.")
