"""From a command to its events, or a refusal."""

from collections.abc import Callable, Mapping
from typing import Any, NamedTuple

from domain.table import commands as c
from domain.table import editing, lobby, options, pictures, publication, revisions, sweeps
from domain.table import events as e
from domain.table.chance import Chance
from domain.table.game import Draft
from domain.table.message import Command, Event
from domain.table.moves import Action, Offer
from domain.table.refusals import ErrorCode, Refusal, TableRule
from domain.table.state import Table
from domain.table.table_moves import TABLE_MOVES, TableMove, may_open_sequel, record
from domain.table.words import Words

MOST_EVENTS = 20_000
MOST_LOG_BYTES = 32 * 2**20


class EventMove(NamedTuple):
    """A command about one earlier event. Its offer is given the seat, and then that event's seq."""

    offer: Callable[[Table, Words, int, int], Offer | ErrorCode]
    play: Callable[[Table, Words, int, Any], list[Event]] = record


_EVENT_MOVES: Mapping[type[Command], EventMove] = {
    c.Amend: EventMove(revisions.may_amend, revisions.amend),
    c.Retract: EventMove(revisions.may_retract, revisions.retract),
    c.Omit: EventMove(editing.may_omit, editing.omit),
    c.Revoice: EventMove(editing.may_revoice, editing.revoice),
    c.MoveLine: EventMove(editing.may_move_line, editing.move_line),
    c.SetHeading: EventMove(editing.may_write_at, editing.write_at),
    c.Reword: EventMove(editing.may_write_at, editing.write_at),
}
_SEAT_MOVES: Mapping[type[Command], TableMove] = {
    **TABLE_MOVES,
    c.DescribeStory: TableMove(editing.may_describe, editing.describe),
    c.SetStyle: TableMove(editing.may_describe),
    c.LockStory: TableMove(editing.may_lock),
    c.OpenSequel: TableMove(may_open_sequel),
}


def decide(table: Table, words: Words, seat: int | None, command: Command, chance: Chance) -> list[Event]:
    """`seat` is None for someone who is joining, and for the operator."""
    if seat is not None and table.is_locked_for(seat) and not _passes_lock(command):
        raise Refusal(TableRule.story_locked)
    match command:
        case c.Create():
            return lobby.create(table, command)
        case c.Join():
            return lobby.join(table, command)
        case c.Reissue():
            return lobby.reissue(table, seat, command)
    if seat is None or seat not in table.seats:
        raise Refusal(TableRule.seat_not_found)
    match command:
        case c.Say():
            return [_line(seat, command)]
        case c.Start():
            return lobby.start(table, seat, command, chance)
        case c.ArrangeSeats():
            return lobby.arrange(table, seat, command)
        case c.SetOptions():
            return options.set_options(table, words, seat, command)
        case c.NameOption():
            return options.name_option(table, seat, command)
        case c.RemovePlayer():
            return lobby.remove(table, seat, command)
        case c.SetVisibility():
            return publication.set_visibility(table, seat, command)
        case c.Veto():
            return publication.veto(table, seat, command)
        case c.ReplaceWords():
            return sweeps.replace_words(table, words, seat, command)
        case c.Withdraw():
            return sweeps.withdraw(table, words, seat)
        case c.SetPicture():
            return pictures.set_picture(table, words, seat, command)
        case c.Reseal():
            return revisions.reseal(table, words, seat, command)
        case c.Abandon() if seat != table.host:
            raise Refusal(TableRule.host_only)
        case c.Abandon() if table.is_over:
            raise Refusal(TableRule.session_over)
        case c.Abandon():
            return [command.recorded(seat)]
    move: TableMove | EventMove
    if isinstance(command, c.AboutEvent):
        move = _EVENT_MOVES[type(command)]
        offer = move.offer(table, words, seat, command.event)
    elif type(command) in _SEAT_MOVES:
        move = _SEAT_MOVES[type(command)]
        offer = move.offer(table, seat)
    else:
        return _game_move(table, words, seat, command, chance)
    if isinstance(offer, ErrorCode):
        raise Refusal(offer)
    offer.check(command)
    return move.play(table, words, seat, command)


def _line(seat: int, command: c.Say) -> e.LineSpoken:
    if command.channel == "table":
        return e.LineSpoken("table", command.text, voice=None, seat=seat)
    speaker = command.speaker if command.voice == "npc" else None
    return e.LineSpoken("story", command.text, command.voice or "character", speaker, seat=seat)


def _game_move(table: Table, words: Words, seat: int, command: Command, chance: Chance) -> list[Event]:
    if not table.game.has_move(command):
        raise Refusal(TableRule.wrong_game, f"This session plays {table.game.id}.")
    if table.status != "playing":
        raise Refusal(TableRule.session_over if table.is_over else TableRule.not_started)
    events = table.game.decide(Draft(table.game, table.board, table.seq, chance), seat, command)
    return [words.with_secret_opened(event) for event in events]


def _passes_lock(command: Command) -> bool:
    match command:
        case c.Say(channel="table") | c.Reissue(name=None):
            return True
    return isinstance(command, c.Retract | c.Withdraw | c.Veto | c.Reseal | c.OpenSequel)


def actions(table: Table, seat: int) -> list[Action]:
    if table.status == "playing":
        return table.game.actions(table.board, seat)
    return [] if lobby.bar_to_starting(table, seat) else [Offer().action(c.Start)]


def table_actions(table: Table, seat: int | None) -> list[Action]:
    if seat not in table.seats or table.is_locked_for(seat):
        return []
    offers = ((kind, move.offer(table, seat)) for kind, move in TABLE_MOVES.items())
    return [offer.action(kind) for kind, offer in offers if isinstance(offer, Offer) and offer.is_open]


def event_offers(table: Table, words: Words, seat: int, seq: int) -> dict[type[Command], Offer]:
    """The commands about that event which the rules let the seat send now."""
    kinds = (c.Retract,) if table.is_locked_for(seat) else _EVENT_MOVES
    offers = ((kind, _EVENT_MOVES[kind].offer(table, words, seat, seq)) for kind in kinds)
    return {kind: offer for kind, offer in offers if isinstance(offer, Offer) and offer.is_open}


def require_room(table: Table, command: Command, events: int, size: int, seat: int | None = None) -> None:
    """Refuses to grow a log to that many events and bytes, but for what ends, erases or secures it."""
    if events <= MOST_EVENTS and size <= MOST_LOG_BYTES:
        return
    going_private = command == c.SetVisibility("private") and table.visibility != "private"
    first_veto = command == c.Veto(vetoed=True) and seat not in table.vetoes
    if not (going_private or first_veto or isinstance(command, c.Abandon | c.Retract | c.Withdraw | c.Reissue)):
        more = f"The most is {MOST_EVENTS:,} events or {MOST_LOG_BYTES >> 20} MiB."
        raise Refusal(TableRule.session_full, more)
