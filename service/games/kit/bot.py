"""What every game's bot has: one seat's view of the table, and lines that fit any story."""

from abc import ABC, abstractmethod
from collections.abc import Collection, Iterable, Mapping, Sequence
from random import Random
from typing import Any, TypeVar

from service.games.kit.files import GameFiles

Role = Mapping[str, Any]  # one of a scenario's cast
State = Mapping[str, Any]
BotMove = tuple[str, dict[str, Any]]

T = TypeVar("T")


class Bot(ABC):
    """Made for one move and then forgotten, so that any server can make the next."""

    def __init__(self, state: State, always_bots: Collection[int], files: GameFiles) -> None:
        self.state, self.always_bots = state, always_bots
        self.seat: int = state["seat"]
        self.bots: list[int] = [each["seat"] for each in state["players"] if each["bot"]]
        self.lines = files.any_story(state["language"])

    @abstractmethod
    def move(self) -> BotMove | None:
        """Asked while its seat is waited for. None leaves the move to another seat that is waited for too."""

    def shuffled(self, items: Sequence[T]) -> list[T]:
        """In an order that is the same for every bot of this session, at every move."""
        return Random(self.state["id"]).sample(items, len(items))

    def line(self, kind: str, turn: int = 0) -> str:
        """The bots deal out the lines of a kind in turn, so that none comes twice until all are used."""
        lines: list[str] = self.shuffled(self.lines[kind])
        return lines[(turn * len(self.bots) + self.bots.index(self.seat)) % len(lines)]

    def free_role(self, cast: Sequence[Role], characters: Iterable[Mapping[str, Any]]) -> Role | None:
        """A role whose name nobody has taken, unless this seat is a person's."""
        taken = {each["name"] for each in characters}
        free = (role for role in self.shuffled(cast) if role["name"] not in taken)
        return next(free, None) if self.seat in self.always_bots else None

    def role_of(self, cast: Sequence[Role], character: Mapping[str, Any]) -> Role | None:
        """The role that a bot took. It ends once a person has had the seat, or has changed the name."""
        roles = (role for role in cast if role["name"] == character["name"])
        return next(roles, None) if character["seat"] in self.always_bots else None


def first_unused(lines: Sequence[str], *used: Collection[str | None]) -> str:
    """The first line that is in none of `used`, or else in the fewest of them."""
    return min(lines, key=lambda line: sum(line in each for each in used))


def offers(state: State) -> dict[str, dict[str, list[Any]]]:
    """The choices of each command that may be sent now."""
    return {action["command"]: action["choices"] for action in state["actions"]}
