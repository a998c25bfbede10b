"""Who is called: told, once, that the game waits for them. Hooks and streams all go by this rule."""

from collections.abc import Iterable
from itertools import groupby
from typing import NamedTuple

from domain.table import events as e
from domain.table.decide import actions
from domain.table.message import Event, MoveEvent
from domain.table.reader import Reader
from domain.table.state import Table
from service.games.kit.moments import FoldedMoment
from service.reading.prompts import prompters


class Calls(NamedTuple):
    """What came of a run of commands."""

    told: frozenset[int] = frozenset()  # called, and urgent ever since, with no move or new command
    called: frozenset[int] = frozenset()  # of those, the ones who were called in this run
    moved: frozenset[int] = frozenset()  # in this run


def urgent_seats(table: Table, reader: Reader) -> frozenset[int]:
    return frozenset(prompters(table, reader, table.language).current.needed()) - table.bots


def is_move(kind: type[Event]) -> bool:
    """Of a command's first event."""
    return issubclass(kind, MoveEvent | e.MoveTakenBack | e.SessionStarted)


def calls_of(moments: Iterable[FoldedMoment], before: Table, calls: Calls) -> Calls:
    """Goes on from `calls`. The moments are whole commands that follow `before`."""
    for _, same in groupby(moments, lambda moment: moment.reader.words.command_of(moment.seq)):
        command = list(same)
        if type(command[0].event) not in e.TALK_AND_EDITS:
            calls = _after(calls, before, command)
        before = command[-1].table
    return calls


def _after(calls: Calls, before: Table, command: list[FoldedMoment]) -> Calls:
    first, table = command[0].event, command[-1].table
    own, afresh = {first.seat}, _afresh(first)
    moved = {seat for seat in table.seats if seat in own and is_move(type(first))}
    gained = {seat for seat in calls.told if _commands(table, seat) - _commands(before, seat)}
    urgent = urgent_seats(table, command[-1].reader)
    # A seat that was let off, as by a take-back, may have looked meanwhile and found nothing to do.
    told = (calls.told - moved - gained - afresh) & urgent
    called = urgent - told - (own - afresh)
    return Calls(told | called, calls.called & told | called, calls.moved | moved)


def _afresh(event: Event) -> set[int]:
    """The seat at which someone may sit who has heard no call."""
    match event:
        case e.SeatReissued(target=seat) | e.SeatResumed(seat=seat):
            return {seat}
    return set()


def _commands(table: Table, seat: int) -> set[str]:
    return {action["command"] for action in actions(table, seat)} if seat in table.seats else set()
