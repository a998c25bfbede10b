"""The commands of `table_actions`: taking a move back, bots in seats, and a new host."""

from collections.abc import Callable, Iterable, Mapping
from typing import Any, NamedTuple

from domain.table import commands as c
from domain.table import events as e
from domain.table.message import Command, Event
from domain.table.moves import Choice, Offer
from domain.table.refusals import ErrorCode, TableRule
from domain.table.state import Table
from domain.table.words import Words

BOT_NAMES: Mapping[e.Language, tuple[str, ...]] = {
    "ja": ("コダマ", "ホタル", "シグレ", "ツムギ", "カスミ", "アラレ"),
    "en": ("Echo", "Wren", "Moss", "Juniper", "Flint", "Sorrel"),
}


def record(table: Table, words: Words, seat: int, command: Command) -> list[Event]:
    return [command.recorded(seat)]


class TableMove(NamedTuple):
    offer: Callable[[Table, int], Offer | ErrorCode]
    play: Callable[[Table, Words, int, Any], list[Event]] = record


def may_take_back(table: Table, seat: int) -> Offer | ErrorCode:
    if table.status != "playing":
        return TableRule.session_over if table.is_over else TableRule.not_started
    moves = table.moves.back_to(seat)
    if not moves or (len(moves) > 1 and seat in table.bots):
        return TableRule.not_your_move
    return TableRule.move_stands if moves[-1].stands else Offer()


def take_back(table: Table, words: Words, seat: int, command: c.TakeBack) -> list[Event]:
    return [e.MoveTakenBack(move.seq, seat=seat) for move in table.moves.back_to(seat)]


def may_add_bot(table: Table, seat: int) -> Offer | ErrorCode:
    if seat != table.host:
        return TableRule.host_only
    if table.status != "lobby":
        return TableRule.not_in_lobby
    return Offer() if len(table.seats) < table.game.players[-1] else TableRule.table_full


def add_bot(table: Table, words: Words, seat: int, command: c.AddBot) -> list[Event]:
    in_use = [words.standing(table.names[each], "name") for each in table.seats]
    name, target = command.name or min(BOT_NAMES[table.language], key=in_use.count), len(table.names)
    return [e.BotAdded(target, seat=seat), e.PlayerJoined(name, seat=target)]


def may_hand_to_bot(table: Table, seat: int) -> Offer | ErrorCode:
    if table.is_over:
        return TableRule.session_over
    barred: dict[int, ErrorCode] = {
        **dict.fromkeys(table.bots, TableRule.seat_is_bot),
        table.host: TableRule.host_stays,
    }
    if seat != table.host:
        barred |= {other: TableRule.not_yours for other in table.seats if other != seat}
    return _targets((each for each in table.seats if each not in barred), barred)


def may_resume(table: Table, seat: int) -> Offer | ErrorCode:
    return Offer() if seat in table.bots else TableRule.no_bot_here


def may_pass_host(table: Table, seat: int) -> Offer | ErrorCode:
    return _any_guest(table) if seat == table.host else TableRule.host_only


def may_claim_host(table: Table, seat: int) -> Offer | ErrorCode:
    if table.is_over:
        return TableRule.session_over
    return _not_guests(table).get(seat) or _any_guest(table)


def claim_host(table: Table, words: Words, seat: int, command: c.ClaimHost) -> list[Event]:
    backers = {seat, *(claim.seat for claim in table.claims if claim.target == command.target)}
    events: list[Event] = [e.HostClaimed(command.target, seat=seat)]
    if 2 * len(backers) >= len(table.guests) or is_comeback(table, seat, command):
        events.append(e.HostChanged(command.target))
    return events


def is_comeback(table: Table, seat: int, command: c.ClaimHost) -> bool:
    """Whether the host whom the guests replaced is asking for the table back, which takes no backers and no wait."""
    return seat == command.target == table.deposed_host


def may_open_sequel(table: Table, seat: int) -> Offer | ErrorCode:
    return Offer() if table.is_over else TableRule.not_over


def _not_guests(table: Table) -> dict[int, ErrorCode]:
    return {**dict.fromkeys(table.bots, TableRule.seat_is_bot), table.host: TableRule.already_host}


def _any_guest(table: Table) -> Offer:
    return _targets(table.guests, _not_guests(table))


def _targets(seats: Iterable[int], barred: Mapping[int, ErrorCode]) -> Offer:
    return Offer({"target": Choice(list(seats), TableRule.seat_not_found, barred)})


TABLE_MOVES: Mapping[type[Command], TableMove] = {
    c.TakeBack: TableMove(may_take_back, take_back),
    c.AddBot: TableMove(may_add_bot, add_bot),
    c.HandToBot: TableMove(may_hand_to_bot),
    c.ResumeSeat: TableMove(may_resume),
    c.PassHost: TableMove(may_pass_host),
    c.ClaimHost: TableMove(may_claim_host, claim_host),
}
