from dataclasses import dataclass, field
from typing import Any, Literal, NamedTuple, cast

from domain.table import events as e
from domain.table.frozen import replace
from domain.table.game import Game
from domain.table.message import Event, MoveEvent
from domain.table.refusals import Refusal, TableRule
from domain.table.style import PLAIN_STYLE, Style
from domain.table.takebacks import MovesMade

HOST = 0  # the first host, who created the session
CREATED = 1  # the seq of `session_created`, which holds the title

Status = Literal["lobby", "playing", "finished", "abandoned"]


class Claim(NamedTuple):
    seat: int
    target: int


@dataclass(frozen=True)
class Table:
    game: Game[Any]
    seq: int = 0
    language: e.Language = "ja"
    visibility: e.Visibility = "private"
    status: Status = "lobby"
    locked: bool = False
    seats: tuple[int, ...] = ()  # in seating order
    names: tuple[int, ...] = ()  # by seat number, removed seats too: the event that holds the name
    reissues: dict[int | None, int] = field(default_factory=dict)  # how many each seat has made
    # By seat, when another seat last reissued its token. Whoever has it since may not be the same person.
    taken_over: dict[int, int] = field(default_factory=dict)
    vetoes: dict[int, int] = field(default_factory=dict)  # by seat, the seq since which its veto has stood

    host: int = HOST
    host_active_seq: int = CREATED  # the host's last command, or appointment
    host_changed_seq: int | None = None
    deposed_host: int | None = None  # the last whom the guests replaced, until they are host again
    claims: tuple[Claim, ...] = ()

    bots: frozenset[int] = frozenset()  # the seats that a bot is playing now
    always_bots: frozenset[int] = frozenset()  # of those, the ones that no person has held
    bots_moved: frozenset[int] = frozenset()  # the seats in which a bot has made a move

    rulings: dict[str, str] = field(default_factory=dict)  # the options that differ from the game's defaults
    option_names: dict[str, int] = field(default_factory=dict)  # by option, the event that holds its words
    style: Style = field(default_factory=PLAIN_STYLE.copy)

    board: Any = None
    moves: MovesMade = field(default_factory=MovesMade)

    @property
    def is_over(self) -> bool:
        return self.status in ("finished", "abandoned")

    @property
    def guests(self) -> tuple[int, ...]:
        return tuple(seat for seat in self.seats if seat != self.host and seat not in self.bots)

    @property
    def bot_played(self) -> tuple[int, ...]:
        """The seats that a bot is playing, or has made a move in."""
        return tuple(seat for seat in self.seats if seat in self.bots or seat in self.bots_moved)

    @property
    def waiting_for(self) -> tuple[int, ...]:
        seats: tuple[int, ...] = self.board.waiting_for if self.status == "playing" else ()
        return seats

    def is_locked_for(self, seat: int) -> bool:
        return self.locked and seat != self.host

    def require_seat(self, seat: int) -> None:
        if seat not in self.seats:
            raise Refusal(TableRule.seat_not_found, f"The seats are {list(self.seats)}.")

    def require_event(self, seq: int) -> None:
        if not 1 <= seq <= self.seq:
            raise Refusal(TableRule.event_not_found, f"The log runs from 1 to {self.seq}.")


def evolve(table: Table, event: Event) -> Table:
    seq = table.seq + 1
    if type(event) not in e.TABLES_OWN:
        return _played(table, event, seq)
    # A name given with a reissue bears the seat that it names, whoever gave it.
    if event.seat == table.host and not isinstance(event, e.PlayerRenamed):
        table = replace(table, seq=seq, host_active_seq=seq, claims=())
    else:
        table = replace(table, seq=seq)
    if isinstance(event, e.LineSpoken):  # the commonest, which changes nothing but the words beside the state
        return table
    after = _evolved(table, event)
    return replace(after, claims=()) if after.claims and set(after.guests) != set(table.guests) else after


def _played(table: Table, event: Event, seq: int) -> Table:
    board, moves = table.game.evolve(table.board, event, seq), table.moves.after(seq, event, table.board, table.bots)
    if isinstance(event, MoveEvent):  # unlike a draw, which only bears a seat
        if event.seat == table.host:
            return replace(table, seq=seq, board=board, moves=moves, host_active_seq=seq, claims=())
        if event.seat in table.bots:
            return replace(table, seq=seq, board=board, moves=moves, bots_moved=table.bots_moved | {event.seat})
    return replace(table, seq=seq, board=board, moves=moves)


def _evolved(table: Table, event: Event) -> Table:
    match event:
        case e.SessionCreated():
            return replace(table, language=event.language, visibility=event.visibility)
        case e.OptionsSet():
            return replace(table, rulings=event.rulings)
        case e.OptionNamed():
            return replace(table, option_names=table.option_names | {event.option: table.seq})
        case e.SessionStarted():
            board = table.game.begin(event.order, table.rulings)
            return replace(table, status="playing", seats=event.order, board=board)
        case e.MoveTakenBack() if move := table.moves.latest:
            return replace(table, board=move.before, moves=table.moves.without_latest(table.game.evolve))
        case e.VisibilitySet():
            return replace(table, visibility=event.visibility)
        case e.PublicationVetoed(vetoed=True):
            return replace(table, vetoes={event.seat: table.seq} | table.vetoes)
        case e.PublicationVetoed():
            return replace(table, vetoes=_without(table.vetoes, event.seat))
        case e.SessionAbandoned():
            return replace(table, status="abandoned", moves=MovesMade())
        case e.SessionFinished():
            return replace(table, status="finished", moves=MovesMade())
        case e.StyleSet():
            chosen = {name: value for name in PLAIN_STYLE if (value := getattr(event, name)) is not None}
            return replace(table, style=cast(Style, PLAIN_STYLE | chosen))
        case e.StoryLocked():
            return replace(table, locked=event.locked)
        case e.HostPassed():
            deposed = None if event.target == table.deposed_host else table.deposed_host
            return replace(table, host=event.target, host_active_seq=table.seq, deposed_host=deposed)
        case e.HostClaimed():
            others = (claim for claim in table.claims if claim.seat != event.seat)
            return replace(table, claims=(*others, Claim(event.seat, event.target)))
        case e.HostChanged():
            # A host who comes back deposes nobody, or the two could take the table from each other for ever.
            came_back = table.claims[-1] == (table.deposed_host, table.deposed_host)
            table = replace(table, deposed_host=None if came_back else table.host)
            return replace(table, host=event.target, host_active_seq=table.seq, host_changed_seq=table.seq)
    return _reseated(table, event)


def _reseated(table: Table, event: Event) -> Table:
    match event:
        case e.PlayerJoined():
            return replace(table, seats=(*table.seats, event.seat), names=(*table.names, table.seq))
        case e.PlayerRenamed():
            names = tuple(table.seq if seat == event.seat else name for seat, name in enumerate(table.names))
            return replace(table, names=names)
        case e.PlayerRemoved():
            seats = tuple(seat for seat in table.seats if seat != event.target)
            return replace(_without_bot(table, event.target), seats=seats, vetoes=_without(table.vetoes, event.target))
        case e.SeatsArranged():
            return replace(table, seats=event.order)
        case e.SeatReissued():
            return _reissued(table, event)
        case e.BotAdded():
            return replace(table, bots=table.bots | {event.target}, always_bots=table.always_bots | {event.target})
        case e.SeatHandedToBot():
            return replace(table, bots=table.bots | {event.target})
        case e.SeatResumed():
            return _without_bot(table, event.seat)
    return table


def _reissued(table: Table, event: e.SeatReissued) -> Table:
    table = replace(table, reissues={**table.reissues, event.seat: table.reissues.get(event.seat, 0) + 1})
    if event.seat is None:  # the operator vouches for whoever gets the token
        return replace(table, taken_over=_without(table.taken_over, event.target))
    if event.seat != event.target:
        return replace(table, taken_over=table.taken_over | {event.target: table.seq})
    return table


def _without(by_seat: dict[int, int], seat: int) -> dict[int, int]:
    return {other: seq for other, seq in by_seat.items() if other != seat}


def _without_bot(table: Table, seat: int) -> Table:
    return replace(table, bots=table.bots - {seat}, always_bots=table.always_bots - {seat})
