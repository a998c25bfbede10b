from dataclasses import dataclass
from typing import Any, Literal

from domain.table import events as e
from domain.table.frozen import replace
from domain.table.game import Game
from domain.table.message import Event, events_in

HOST = 0
RULES = 1
CREATED = 1  # the seq of `session_created`, which holds the title

Status = Literal["lobby", "playing", "finished", "abandoned"]

# Every other event, `phase_started` too, is the game's to fold.
_TABLES_OWN = frozenset(events_in(e)) - {e.PhaseStarted}


@dataclass(frozen=True)
class Table:
    game: Game[Any]
    seq: int = 0
    language: e.Language = "ja"
    visibility: e.Visibility = "private"
    status: Status = "lobby"
    seats: tuple[int, ...] = ()  # in seating order
    names: tuple[int, ...] = ()  # by seat number, removed seats too: the event that holds the name
    board: Any = None

    @property
    def is_over(self) -> bool:
        return self.status in ("finished", "abandoned")


def evolve(table: Table, event: Event) -> Table:
    seq = table.seq + 1
    if isinstance(event, e.LineSpoken):  # the commonest, which changes nothing but the words beside the state
        return replace(table, seq=seq)
    if type(event) not in _TABLES_OWN:
        return replace(table, seq=seq, board=table.game.evolve(table.board, event, seq))
    match event:
        case e.SessionCreated():
            return replace(table, seq=seq, language=event.language, visibility=event.visibility)
        case e.PlayerJoined():
            return replace(table, seq=seq, seats=(*table.seats, event.seat), names=(*table.names, seq))
        case e.PlayerRenamed():
            names = tuple(seq if seat == event.seat else name for seat, name in enumerate(table.names))
            return replace(table, seq=seq, names=names)
        case e.PlayerRemoved():
            return replace(table, seq=seq, seats=tuple(seat for seat in table.seats if seat != event.target))
        case e.SessionStarted():
            board = table.game.begin(event.order)
            return replace(table, seq=seq, status="playing", seats=event.order, board=board)
        case e.VisibilitySet():
            return replace(table, seq=seq, visibility=event.visibility)
        case e.SessionAbandoned():
            return replace(table, seq=seq, status="abandoned")
        case e.SessionFinished():
            return replace(table, seq=seq, status="finished")
    return replace(table, seq=seq)
