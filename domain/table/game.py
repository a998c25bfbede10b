"""What a game must supply in order to be played at a table."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from functools import cached_property
from typing import Any, Generic, Protocol, TypeVar

from domain.table.chance import Chance
from domain.table.events import Language, SessionFinished
from domain.table.message import Command, Event
from domain.table.moves import Action, Offer
from domain.table.reader import Reader
from domain.table.refusals import ErrorCode, Refusal, TableRule


class Board(Protocol):
    """A game's own state."""

    @property
    def phase(self) -> str | None: ...

    @property
    def step(self) -> str | None: ...

    @property
    def waiting_for(self) -> tuple[int, ...]:
        """Empty when the step is complete, which is the referee's cue to proceed."""


B = TypeVar("B", bound=Board)
C = TypeVar("C", bound=Command)


class Draft(Generic[B]):
    """One command's events so far, and the board as they leave it."""

    def __init__(self, game: "Game[B]", board: B, seq: int, chance: Chance) -> None:
        self._game, self._seq = game, seq
        self.board, self.chance = board, chance
        self.events: list[Event] = []

    def emit(self, event: Event) -> None:
        self.events.append(event)
        self.board = self._game.evolve(self.board, event, self._seq + len(self.events))

    def settled(self) -> list[Event]:
        """The events, carried on through every step in which nobody is waited for."""
        while not self.board.waiting_for and SessionFinished() not in self.events:
            self._game.proceed(self)
        return self.events


def record(draft: Draft[B], seat: int, command: Command) -> None:
    """The play of a move whose one event holds just what the command does."""
    draft.emit(command.recorded(seat))


@dataclass(frozen=True)
class Move(Generic[B, C]):
    command: type[C]
    steps: tuple[str, ...]  # "step" in any phase, or "phase/step"
    offer: Callable[[B, int], Offer | ErrorCode]
    play: Callable[[Draft[B], int, C], None] = record


def always(board: Board, seat: int) -> Offer:
    return Offer()


def once_each(board: Board, seat: int) -> Offer | ErrorCode:
    """The offer of a move that everyone waited for makes once."""
    return Offer() if seat in board.waiting_for else TableRule.already_done


@dataclass(frozen=True, eq=False)
class Game(Generic[B]):
    id: str
    players: range
    board_name: str
    phases: Mapping[str, tuple[str, ...]]
    moves: tuple[Move[Any, Any], ...]
    begin: Callable[[tuple[int, ...], Mapping[str, str]], B]  # given the seats, and the rulings that were changed
    proceed: Callable[[Draft[B]], None]
    evolve: Callable[[B, Event, int], B]
    view: Callable[[B, Reader], Mapping[str, Any]]
    introductions: Callable[[B], Mapping[int, int | None]]  # by seat, the event that names its character
    rulings: Mapping[str, tuple[str, ...]]  # the options that change the rules, with their values, the default first
    nameable: tuple[str, ...] = ()  # the options that are words
    # Text that the story shows although no player wrote it, by the event that brought it.
    supplied_text: Callable[[B, Language], Mapping[int, tuple[str, ...]]] = lambda board, language: {}
    # A change that would referee an old log differently is another Game, with the same id and a higher number.
    rules: int = 1

    @cached_property
    def moves_by_step(self) -> Mapping[tuple[str | None, str | None], Mapping[type[Command], Move[B, Any]]]:
        return {
            (phase, step): {m.command: m for m in self.moves if {step, f"{phase}/{step}"} & set(m.steps)}
            for phase, steps in self.phases.items()
            for step in steps
        }

    def has_move(self, command: Command) -> bool:
        return any(move.command is type(command) for move in self.moves)

    def actions(self, board: B, seat: int) -> list[Action]:
        moves = self.moves_by_step.get((board.phase, board.step), {})
        offers = ((kind, move.offer(board, seat)) for kind, move in moves.items())
        return [offer.action(kind) for kind, offer in offers if isinstance(offer, Offer)]

    def decide(self, draft: Draft[B], seat: int, command: Command) -> list[Event]:
        board = draft.board
        move = self.moves_by_step[board.phase, board.step].get(type(command))
        offer = move.offer(board, seat) if move else TableRule.wrong_step
        if isinstance(offer, ErrorCode):
            allowed = ", ".join(action["command"] for action in self.actions(board, seat)) or "nothing"
            raise Refusal(offer, f"In {board.phase}/{board.step} you may now send: {allowed}.")
        assert move
        offer.check(command)
        move.play(draft, seat, command)
        return draft.settled()
