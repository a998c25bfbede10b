"""Seeing what a site holds, and taking sessions off it. Nothing that a player wrote is printed."""

import json
import sys
from collections.abc import Collection, Iterable, Iterator
from typing import TYPE_CHECKING, get_args

import click

from domain.table.state import Status
from service.cli.common import database_option, each, main, open_services
from service.log.chain import seconds_since
from service.log.turns import giving_way
from service.sessions.principals import Operator

if TYPE_CHECKING:
    from service.operating.census import SessionRow

_DAYS = click.FloatRange(0, 10**5)
_COLUMNS = "{:24}  {:6}  {:9}  {:10}  {:>6}  {:>8}  {:24}  {}"

ids_argument = click.argument("ids", metavar="ID...", nargs=-1, required=True)
json_option = click.option("--json", "as_json", is_flag=True, help="Print JSON, one object a line.")


@main.command("list")
@click.option("--status", "statuses", multiple=True, type=click.Choice(get_args(Status)), help="May be repeated.")
@click.option("--idle", type=_DAYS, metavar="DAYS", help="Only those with no event for so long.")
@click.option("--hidden", is_flag=True, help="Only those that are hidden.")
@json_option
@database_option
def list_(statuses: tuple[Status, ...], idle: float | None, hidden: bool, as_json: bool, database: str) -> None:
    """Print one row for each session."""
    with open_services(database) as services:
        rows = _chosen(services.census.sessions(hidden_only=hidden), statuses, idle)
        for line in (json.dumps(row._asdict()) for row in rows) if as_json else _table(rows):
            click.echo(line)


@main.command()
@json_option
@database_option
def stats(as_json: bool, database: str) -> None:
    """Count sessions, stories, events, bytes and failing webhooks."""
    with open_services(database) as services:
        totals = services.census.totals()
    if as_json:
        click.echo(json.dumps(totals))
        return
    counts = {f"sessions {status}": count for status, count in totals["sessions"].items()}
    for name, count in (counts | {name: count for name, count in totals.items() if name != "sessions"}).items():
        click.echo(f"{name.replace('_', ' ').capitalize():20}{count:>15,}")


@main.command()
@ids_argument
@database_option
def hide(ids: tuple[str, ...], database: str) -> None:
    """Take sessions from everyone but their seats, until `unhide`."""
    _set_hidden(ids, database, hides=True)


@main.command()
@ids_argument
@database_option
def unhide(ids: tuple[str, ...], database: str) -> None:
    """Let hidden sessions be seen again, as their hosts have set them."""
    _set_hidden(ids, database, hides=False)


def _set_hidden(ids: tuple[str, ...], database: str, *, hides: bool) -> None:
    def change(session_id: str) -> str:
        services.repository.set_hidden(session_id, hides)
        return f"{session_id} is {'hidden' if hides else 'not hidden'}."

    with open_services(database) as services:
        each(ids, "Hiding" if hides else "Showing", change)


@main.command()
@click.option("--idle", type=_DAYS, metavar="DAYS", required=True, help="How long they have had no event.")
@click.option(
    "--status",
    "statuses",
    multiple=True,
    default=["lobby"],
    type=click.Choice([status for status in get_args(Status) if status != "finished"]),
    help="May be repeated. A finished story is never pruned.",
)
@click.option("--yes", is_flag=True, help="Erase them. Without it they are only listed.")
@database_option
def prune(idle: float, statuses: tuple[Status, ...], yes: bool, database: str) -> None:
    """Erase the lobbies that have been idle for long."""

    def erase_idle(session_id: str) -> str:
        with giving_way():
            services.sessions.prune(session_id, idle_ones[session_id].events)
        return f"Erased {session_id}."

    with open_services(database) as services:
        idle_ones = {row.id: row for row in _chosen(services.census.sessions(), statuses, idle)}
        if not idle_ones:
            click.echo("No such session has been idle so long.")
        elif yes:
            each(list(idle_ones), "Pruning", erase_idle)
        else:
            click.echo("\n".join(_table(idle_ones.values())))
            click.echo(f"Nothing was erased. Give --yes to erase these {len(idle_ones)} for good.")


@main.command()
@ids_argument
@click.option("--yes", is_flag=True, help="Do not ask.")
@database_option
def erase(ids: tuple[str, ...], yes: bool, database: str) -> None:
    """Erase sessions for good, even those in play. Given several at a terminal, it asks first."""

    def erase_one(session_id: str) -> str:
        services.sessions.erase(session_id, Operator())
        return f"Erased {session_id}."

    ids = tuple(dict.fromkeys(ids))
    with open_services(database) as services:
        if len(ids) > 1 and sys.stdin.isatty() and not yes:
            click.echo("\n".join(_table(services.census.sessions(ids))))
            click.confirm("Erase these for good?", abort=True)
        each(ids, "Erasing", erase_one)


def _chosen(rows: Iterable["SessionRow"], statuses: Collection[Status], idle: float | None) -> Iterator["SessionRow"]:
    for row in rows:
        if (not statuses or row.status in statuses) and (not idle or seconds_since(row.last_event_at) >= idle * 86400):
            yield row


def _table(rows: Iterable["SessionRow"]) -> Iterator[str]:
    yield _COLUMNS.format("ID", "GAME", "STATUS", "VISIBILITY", "EVENTS", "BYTES", "LAST EVENT", "").rstrip()
    for *values, hidden in rows:
        yield _COLUMNS.format(*values, "hidden" if hidden else "").rstrip()
