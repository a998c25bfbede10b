"""The operator's commands. None disturbs a running server."""

from collections.abc import Callable
from contextlib import closing
from functools import partial
from pathlib import Path

import click

from domain.table.commands import Reissue
from domain.table.text import NAME
from service.cli.common import database_option, main, open_services, track
from service.sessions.principals import Operator


@main.command()
@database_option
def migrate(database: str) -> None:
    """Create the tables, or bring them up to date."""
    with open_services(database, create=True) as services:
        click.echo(f"{services.database} is up to date.")


@main.command()
@database_option
def check(database: str) -> None:
    """Verify every stored log: its chain, its pictures, and that the rules allow it."""
    from service.operating import upkeep

    with open_services(database) as services:
        ids = upkeep.session_ids(services.database)
        _go_through(ids, partial(upkeep.fault_in, services.database), "Checking", "checked")


@main.command()
@database_option
def rebuild(database: str) -> None:
    """Make the listing and the search index again from the events."""
    from service.operating import upkeep

    with open_services(database) as services:
        upkeep.remove_strays(services.database)
        ids = upkeep.session_ids(services.database)
        _go_through(ids, partial(upkeep.rebuild, services.database), "Rebuilding", "read again")


def _go_through(ids: list[str], work: Callable[[str], str | None], doing: str, done: str) -> None:
    faults = {each: fault for each in track(ids, doing) if (fault := work(each))}
    for session_id, fault in faults.items():
        click.echo(f"{session_id}: {fault}", err=True)
    click.echo(f"Sessions {done}: {len(ids)}. Faulty: {len(faults)}.")
    if faults:
        raise click.exceptions.Exit(1)


@main.command()
@click.argument("file", type=click.Path(dir_okay=False, path_type=Path))
@database_option
def backup(file: Path, database: str) -> None:
    """Copy a SQLite database to a new file, while it is in use. It may be from an older release."""
    from service.log.database import Database
    from service.log.migrate import require_ours
    from service.operating import copying

    with closing(Database.for_command(database)) as source:
        require_ours(source)
        copying.backup(source, file)
    click.echo(f"Backed up to {file}.")


@main.command()
@click.option("--to", required=True, metavar="URL", help="An empty database.")
@database_option
def copy(to: str, database: str) -> None:
    """Copy everything to another database, running games and tokens too. Stop the servers first."""
    from service.log.database import Database
    from service.operating import copying

    with open_services(database) as services, closing(Database.for_command(to)) as target:
        count = copying.copy(services.database, target, lambda ids: track(ids, "Copying"))
        click.echo(f"Sessions copied to {target}: {count}.")


@main.command()
@click.argument("session_id", metavar="ID")
@click.argument("seat", type=click.IntRange(0))
@click.option("--name", help="The name of a substitute.")
@database_option
def reissue(session_id: str, seat: int, name: str | None, database: str) -> None:
    """Print a new token for a seat. The old one stops working."""
    with open_services(database) as services:
        command = Reissue(seat, None if name is None else NAME.clean(name))
        click.echo(services.sessions.reissue(session_id, Operator(), command)["token"])
