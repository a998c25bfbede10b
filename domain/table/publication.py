"""Who may read a session: the host decides, and any seat may refuse."""

from domain.table import commands as c
from domain.table import events as e
from domain.table.message import Event
from domain.table.refusals import Refusal, TableRule
from domain.table.state import Table


def set_visibility(table: Table, seat: int, command: c.SetVisibility) -> list[Event]:
    if seat != table.host:
        raise Refusal(TableRule.host_only)
    if table.vetoes and command.visibility != "private":
        raise Refusal(TableRule.vetoed, f"The vetoes are those of seats {sorted(table.vetoes)}.")
    return [command.recorded(seat)]


def veto(table: Table, seat: int, command: c.Veto) -> list[Event]:
    closes = command.vetoed and table.visibility != "private"
    return [command.recorded(seat), *([e.VisibilitySet("private", seat=seat)] if closes else [])]
