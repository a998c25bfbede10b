"""From a command to its events, or a refusal."""

from domain.table import commands as c
from domain.table import events as e
from domain.table import lobby, revisions
from domain.table.chance import Chance
from domain.table.game import Draft
from domain.table.message import Command, Event
from domain.table.moves import Action, Offer
from domain.table.refusals import Refusal, TableRule
from domain.table.state import HOST, Table
from domain.table.words import Words

MOST_EVENTS = 20_000
MOST_LOG_BYTES = 32 * 2**20


def decide(table: Table, words: Words, seat: int | None, command: Command, chance: Chance) -> list[Event]:
    """`seat` is None for someone who is joining, and for the operator."""
    match command:
        case c.Create():
            return lobby.create(command)
        case c.Join():
            return lobby.join(table, command)
        case c.Reissue():
            return lobby.reissue(table, seat, command)
    if seat is None or seat not in table.seats:
        raise Refusal(TableRule.seat_not_found)
    match command:
        case c.Start():
            return lobby.start(table, seat, command, chance)
        case c.RemovePlayer():
            return lobby.remove(table, seat, command)
        case c.Say():
            return [e.LineSpoken(command.channel or "story", command.text, seat=seat)]
        case c.Amend():
            return revisions.amend(table, words, seat, command)
        case c.Retract():
            return revisions.retract(table, words, seat, command)
        case c.SetVisibility() | c.Abandon() if seat != HOST:
            raise Refusal(TableRule.host_only)
        case c.SetVisibility():
            return [e.VisibilitySet(command.visibility, seat=seat)]
        case c.Abandon() if table.is_over:
            raise Refusal(TableRule.session_over)
        case c.Abandon():
            return [e.SessionAbandoned(seat=seat)]
    if not any(move.command is type(command) for move in table.game.moves):
        raise Refusal(TableRule.wrong_game, f"This session plays {table.game.id}.")
    if table.status != "playing":
        raise Refusal(TableRule.session_over if table.is_over else TableRule.not_started)
    events = table.game.decide(Draft(table.game, table.board, table.seq, chance), seat, command)
    return [words.with_secret_opened(event) for event in events]


def actions(table: Table, seat: int) -> list[Action]:
    if table.status == "playing":
        return table.game.actions(table.board, seat)
    return [] if lobby.bar_to_starting(table, seat) else [Offer().action(c.Start)]


def require_room(table: Table, command: Command, events: int, size: int) -> None:
    """Refuses to grow a log to that many events and bytes, but for what ends, erases or secures it."""
    if events <= MOST_EVENTS and size <= MOST_LOG_BYTES:
        return
    going_private = command == c.SetVisibility("private") and table.visibility != "private"
    if not (going_private or isinstance(command, c.Abandon | c.Retract | c.Reissue)):
        more = f"The most is {MOST_EVENTS:,} events or {MOST_LOG_BYTES >> 20} MiB."
        raise Refusal(TableRule.session_full, more)
