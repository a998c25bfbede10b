"""What to tell one viewer now. It is given their view and nothing else, so it has no secret to give away."""

from collections.abc import Iterable, Iterator, Mapping
from typing import Any, NotRequired, TypedDict

from domain.table.moves import Action
from domain.table.view import TableView
from service.games.kit.phrases import Phrases, Variant


class PromptOption(TypedDict):
    value: Any
    label: str
    hint: NotRequired[str]
    confirm: NotRequired[str]
    max_length: NotRequired[int]  # with `one_line`, the limit that it puts on the move's text
    one_line: NotRequired[bool]


class Prompter:
    """Each game has a subclass, and the table has one for its own moves and for the time before and after play."""

    def __init__(self, state: TableView, board: Any, names: Mapping[int, str], say: Phrases) -> None:
        self.state, self.board, self.names, self.say = state, board, names, say
        self.me, self.phase, self.step = state["seat"], state["phase"], state["step"]
        self.seats = [player["seat"] for player in state["players"]]
        self.bots = [player["seat"] for player in state["players"] if player["bot"]]

    def needed(self) -> list[int]:
        """The seats that the game cannot go on without, which may be fewer than `waiting_for`."""
        return self.state["waiting_for"]

    def invited(self) -> list[int]:
        """The seats that are asked for something which a bot will not wait for."""
        return []

    def waiting(self) -> str:
        """One line, which begins with who."""
        return self.waiting_to(str(self.step))

    def waiting_to(self, what: str) -> str:
        say, needed = self.say, self.needed()
        others = [self.marked(seat) for seat in needed if seat != self.me]
        if self.me not in needed or self.me in self.bots:
            who = self.listed(needed)
        elif others:
            who = say("you_and_one" if len(others) == 1 else "you_and_more", others=say.listed(others))
        else:
            who = say("you")
        return say("waiting", who=who, what=say(f"to_{what}"))

    def situation(self) -> Iterator[str]:
        """What just happened, what matters now, and what ends the phase."""
        yield from ()

    def barred(self) -> Iterator[tuple[str, str]]:
        """Each command that this seat might expect in this step, and the reason to give if it is not open."""
        yield from ()

    def leading(self) -> tuple[str, ...]:
        """The commands to put before the others, because they move the game on."""
        return ()

    def variant(self, command: str) -> Variant:
        return command, {}

    def choices(self, action: Action) -> Mapping[str, list[Any]]:
        return action["choices"]

    def option(self, command: str, field: str, value: Any) -> PromptOption:
        """By default a value is one of the guide's terms."""
        option: PromptOption = {"value": value, "label": self.say.term(field, value)}
        if hint := self.say.term_guidance(field, value):
            option["hint"] = hint
        return option

    def marked(self, seat: int) -> str:
        """A seat's name, and whether it is a bot's or the viewer's own."""
        name = self.names[seat]
        if seat in self.bots:
            return self.say("name_bot", name=name)
        return self.say("name_yours", name=name) if seat == self.me else name

    def listed(self, seats: Iterable[int]) -> str:
        return self.say.listed([self.marked(seat) for seat in seats])

    def seating(self) -> str:
        return self.say("seating", order=" → ".join(map(self.marked, self.seats)))
