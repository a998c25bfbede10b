"""Who sits at the table."""

from domain.table import commands as c
from domain.table import events as e
from domain.table.chance import Chance
from domain.table.game import Draft
from domain.table.message import Event
from domain.table.refusals import Refusal, TableRule
from domain.table.state import HOST, Table


def create(table: Table, command: c.Create) -> list[Event]:
    language, visibility = command.language or "ja", command.visibility or "private"
    return [
        e.SessionCreated(command.game, table.game.rules, language, visibility, command.title, seat=HOST),
        e.PlayerJoined(command.name, seat=HOST),
    ]


def join(table: Table, command: c.Join) -> list[Event]:
    if table.status != "lobby":
        raise Refusal(TableRule.not_in_lobby)
    if len(table.seats) >= table.game.players[-1]:
        raise Refusal(TableRule.table_full, f"{table.game.id} seats {table.game.players[-1]} at most.")
    return [e.PlayerJoined(command.name, seat=len(table.names))]


def reissue(table: Table, seat: int | None, command: c.Reissue) -> list[Event]:
    """`seat` is None for the operator."""
    _require_self_or_host(table, table.host if seat is None else seat, command.target)
    events: list[Event] = [e.SeatReissued(command.target, seat=seat)]
    if command.name is not None:
        events.append(e.PlayerRenamed(command.name, seat=command.target))
        if command.target in table.bots:
            events.append(e.SeatResumed(seat=command.target))
    return events


def remove(table: Table, seat: int, command: c.RemovePlayer) -> list[Event]:
    _require_self_or_host(table, seat, command.target)
    if table.status != "lobby":
        raise Refusal(TableRule.not_in_lobby)
    if command.target == table.host:
        raise Refusal(TableRule.host_stays)
    return [e.PlayerRemoved(command.target, seat=seat)]


def arrange(table: Table, seat: int, command: c.ArrangeSeats) -> list[Event]:
    require_host_in_lobby(table, seat)
    _require_every_seat(table, command.order)
    return [e.SeatsArranged(command.order, seat=seat)]


def bar_to_starting(table: Table, seat: int) -> Refusal | None:
    if seat != table.host:
        return Refusal(TableRule.host_only)
    if table.status != "lobby":
        return Refusal(TableRule.not_in_lobby)
    if len(table.seats) not in table.game.players:
        more = f"It takes {table.game.players[0]} or more, and has {len(table.seats)}."
        return Refusal(TableRule.not_enough_players, more)
    return None


def start(table: Table, seat: int, command: c.Start, chance: Chance) -> list[Event]:
    if refusal := bar_to_starting(table, seat):
        raise refusal
    order = table.seats if command.order is None else command.order
    _require_every_seat(table, order)
    opening = Draft(table.game, table.game.begin(order, table.rulings), table.seq + 1, chance)
    return [e.SessionStarted(order, seat=seat), *opening.settled()]


def require_host_in_lobby(table: Table, seat: int) -> None:
    if seat != table.host:
        raise Refusal(TableRule.host_only)
    if table.status != "lobby":
        raise Refusal(TableRule.not_in_lobby)


def _require_every_seat(table: Table, order: tuple[int, ...]) -> None:
    if sorted(order) != sorted(table.seats):
        raise Refusal(TableRule.bad_order, f"The seats are {list(table.seats)}.")


def _require_self_or_host(table: Table, seat: int, target: int) -> None:
    table.require_seat(target)
    if seat not in (table.host, target):
        raise Refusal(TableRule.not_yours)
