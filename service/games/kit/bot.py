"""What every game's bot has: one seat's view of the table, and lines that fit any story."""

import re
from abc import ABC, abstractmethod
from collections.abc import Callable, Collection, Mapping, Sequence
from dataclasses import dataclass
from random import Random
from typing import Any, TypeVar

from domain.table.table_moves import BOT_NAMES
from service.games.kit.files import GameFiles, Scenario

Role = Mapping[str, Any]  # one of a scenario's cast
Offers = Mapping[str, Mapping[str, list[Any]]]  # the choices of each command that may be sent now
BotMove = tuple[str, dict[str, Any]]

T = TypeVar("T")
_BLANK = re.compile(r"\{\w+\}")


@dataclass
class Bot(ABC):
    """Made for one move and then forgotten, so that any server can make the next."""

    state: Mapping[str, Any]
    files: GameFiles
    seed: str
    always_bots: Collection[int]
    written: Callable[[], str]  # all that the moves so far have said in the open
    scenario: Scenario | None = None  # the story to tell, at a demo's table, where bots play every seat

    def __post_init__(self) -> None:
        self.seat: int = self.state["seat"]
        self.bots: list[int] = [each["seat"] for each in self.state["players"] if each["bot"] or self.scenario]
        self.offers: Offers = {action["command"]: action["choices"] for action in self.state["actions"]}
        self.lines = self.files.any_story(self.state["language"])
        # Bots that all play safe tell a dull story, so in a demo one of them takes risks.
        self.is_reckless = self.scenario is not None and self.seat == self.shuffled(self.bots)[0]

    @abstractmethod
    def move(self) -> BotMove | None:
        """Asked while its seat is waited for. None leaves the move to another seat that is waited for too."""

    @abstractmethod
    def aside(self, command: str) -> str | None:
        """What its character says before it sends that command. Only a demo asks."""

    def shuffled(self, items: Sequence[T]) -> list[T]:
        """In an order that is the same for every bot of this session, at every move."""
        return Random(self.seed).sample(items, len(items))

    def fresh(self, kind: str | Sequence[str], own: Sequence[str] = ()) -> str:
        """The line that this game has heard least: one of its role's own, or else of that kind. Blanks do not count."""
        lines, written = self.lines[kind] if isinstance(kind, str) else kind, self.written()
        return min([*own, *self.shuffled(lines)], key=lambda line: written.count(max(_BLANK.split(line), key=len)))

    def renamed(self, cast: Sequence[Role]) -> list[Role]:
        """Beside people the roles go by the names that bots have at the table, so that each bot has one name."""
        names = () if self.scenario else BOT_NAMES[self.state["language"]]
        return [{**role, "name": name} for role, name in zip(self.shuffled(cast), names, strict=False)]

    def free_role(self, cast: Sequence[Role], taken: Collection[str | None]) -> Role | None:
        """A role whose name nobody has taken, unless this seat is a person's."""
        own = next(each["name"] for each in self.state["players"] if each["seat"] == self.seat)
        others = {each["name"] for each in self.state["players"]} - {own}
        free = [role for role in self.renamed(cast) or self.shuffled(cast) if role["name"] not in {*taken, *others}]
        role = min(free, key=lambda role: role["name"] != own, default=None)
        return role if self.seat in self.always_bots else None

    def role_of(self, cast: Sequence[Role], character: Mapping[str, Any]) -> Role | None:
        """The role that a bot took. It ends once a person has had the seat, or has changed the name."""
        roles = (role for role in (*self.renamed(cast), *cast) if role["name"] == character["name"])
        return next(roles, None) if character["seat"] in self.always_bots else None


def first_unused(lines: Sequence[str], *used: Collection[str | None]) -> str:
    """The first line that is in none of `used`, or else in the fewest of them."""
    return min(lines, key=lambda line: sum(line in each for each in used))
