"""What to tell one viewer now. It is given their view and nothing else, so it has no secret to give away."""

from collections.abc import Collection, Iterable, Iterator, Mapping
from typing import Any, NotRequired, TypedDict

from domain.table.moves import Action
from domain.table.view import TableView
from service.games.kit.phrases import Phrases, Variant

_LONGEST_HINT = 300  # of each text in it


class PromptOption(TypedDict):
    value: Any
    label: str
    hint: NotRequired[str]
    confirm: NotRequired[str]
    max_length: NotRequired[int]  # with `one_line`, the limit that it puts on the move's text
    one_line: NotRequired[bool]


class OnBoard(str):
    """A line of the situation that a board shows anyway, or that holds one of the viewer's secrets."""

    __slots__ = ()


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
        return self.say("waiting", who=self.few(self.needed()), what=self.say(f"to_{what}"))

    def few(self, seats: list[int]) -> str:
        """To begin a line that must stay short: two names at most, the viewer's first."""
        say, is_mine = self.say, self.me in seats and self.me not in self.bots
        names = [say("you")] * is_mine + [self.marked(seat) for seat in seats if not (is_mine and seat == self.me)]
        if len(names) > 2:
            return say("some_and_more", first=names[0], second=names[1], count=len(names) - 2)
        return say("you_and_one", other=names[1]) if is_mine and names[1:] else say.listed(names)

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

    def text_option(self, value: Any, text: str | None, among: Collection[str | None]) -> PromptOption:
        """Labelled by what sets its text apart from the others on offer."""
        say = self.say
        return self.spelt_out({"value": value, "label": say.brief(say.distinct(text, among, 2 * say.short))}, text)

    def spelt_out(self, option: PromptOption, *texts: str | None) -> PromptOption:
        """With the texts in its hint, if its label has had to cut one."""
        whole = [self.say.brief(text, _LONGEST_HINT) for text in texts]
        return (
            option
            if all(text.removesuffix("。") in option["label"] for text in whole)
            else {**option, "hint": " → ".join(whole)}
        )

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
