"""The game moves that can still be taken back, each with a way to the board before it."""

from collections.abc import Callable, Container, Iterator
from typing import Any, NamedTuple

from domain.table.message import Event, MoveEvent, without_text

Evolve = Callable[[Any, Event, int], Any]

# A board for every move would take memory by the square of a long battle's length, and folding again from the first
# would take such time. So recent moves have their boards, and of each older stretch only the first move has.
STRETCH = 100


class MoveMade(NamedTuple):
    seq: int  # of its first event
    seat: int
    events: tuple[Event, ...]  # without their text, up to any that makes it stand
    before: Any  # the board
    by_bot: bool
    stands: bool


class MovesMade(NamedTuple):
    """Oldest first, from the last move that stands."""

    recent: tuple[MoveMade, ...] = ()
    older: tuple[tuple[MoveMade, ...], ...] = ()

    @property
    def latest(self) -> MoveMade | None:
        return self.recent[-1] if self.recent else None

    def newest_first(self) -> Iterator[MoveMade]:
        return (move for stretch in (self.recent, *reversed(self.older)) for move in reversed(stretch))

    def back_to(self, seat: int) -> list[MoveMade]:
        """Newest first, as far as that seat's latest. Empty unless bots made all that came after it."""
        moves = []
        for move in self.newest_first():
            moves.append(move)
            if move.seat == seat:
                return moves
            if not move.by_bot:
                break
        return []

    def after(self, seq: int, event: Event, before: Any, bots: Container[int]) -> "MovesMade":
        """With one more of the game's events, which begins a move or belongs to the latest."""
        if isinstance(event, MoveEvent):
            move = MoveMade(seq, event.seat, (without_text(event),), before, event.seat in bots, event.stands)
            earlier = self.recent
        elif self.recent and not self.recent[-1].stands:
            earlier, (first, seat, events, before, by_bot, _) = self.recent[:-1], self.recent[-1]
            move = MoveMade(first, seat, (*events, without_text(event)), before, by_bot, event.stands)
        else:
            return self
        if move.stands:
            return MovesMade((move,))
        if len(earlier) < 2 * STRETCH:
            return MovesMade((*earlier, move), self.older)
        return MovesMade((*earlier[STRETCH:], move), (*self.older, _thinned(earlier[:STRETCH])))

    def thinned(self) -> "MovesMade":
        """The same moves with few boards, for a table that is kept."""
        if len(self.recent) < 2:
            return self
        return MovesMade(self.recent[-1:], (*self.older, _thinned(self.recent[:-1])))

    def without_latest(self, evolve: Evolve) -> "MovesMade":
        if len(self.recent) > 1 or not self.older:
            return MovesMade(self.recent[:-1], self.older)
        return MovesMade(_refolded(self.older[-1], evolve), self.older[:-1])


def _thinned(stretch: tuple[MoveMade, ...]) -> tuple[MoveMade, ...]:
    kept = 2 if stretch[0].stands else 1  # a move that stands lacks its later events, so no fold can start from it
    return *stretch[:kept], *(move._replace(before=None) for move in stretch[kept:])


def _refolded(stretch: tuple[MoveMade, ...], evolve: Evolve) -> tuple[MoveMade, ...]:
    board, moves = None, []
    for move in stretch:
        board = move.before or board
        moves.append(move._replace(before=board))
        for seq, event in enumerate(move.events, move.seq):
            board = evolve(board, event, seq)
    return tuple(moves)
