import sys
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import closing, contextmanager
from typing import Any, TypeVar

import click
from rich.console import Console
from rich.progress import Progress

from domain.table.chance import Chance
from domain.table.refusals import Refusal
from domain.table.text import BadText
from service.bootstrap import Services, bootstrap
from service.log.database import Database
from service.log.engines import Unusable
from service.log.migrate import migrate, require_current
from service.operating.upkeep import enter_missing
from service.problems import Unavailable

T = TypeVar("T")
F = TypeVar("F", bound=Callable[..., Any])


class Commands(click.Group):
    """Tells an expected failure in one line, and exits with 1."""

    def invoke(self, ctx: click.Context) -> Any:
        try:
            return super().invoke(ctx)
        except BrokenPipeError:
            raise
        except Unavailable as error:
            raise click.ClickException(f"The database cannot be used: {error}") from error
        except (Refusal, BadText, Unusable, OSError) as error:
            raise click.ClickException(str(error)) from error


def setting(name: str, **options: Any) -> Callable[[F], F]:
    """An option that is also a `KATARIBE_…` variable."""
    variable = f"KATARIBE_{name.split('/')[0].removeprefix('--').upper().replace('-', '_')}"
    return click.option(name, envvar=variable, show_envvar=True, **options)


database_option = setting(
    "--database", default="sqlite:///kataribe.db", metavar="URL", help="sqlite:///FILE or postgresql://HOST/NAME."
)


@contextmanager
def open_services(url: str, *, create: bool = False, chance: Chance | None = None) -> Iterator[Services]:
    with closing(bootstrap(Database.for_command(url), chance=chance)) as services:
        (migrate if create else require_current)(services.database)
        for session_id, fault in enter_missing(services.database, lambda ids: track(ids, "Indexing")).items():
            click.echo(f"{session_id} cannot be listed: {fault}", err=True)
        yield services


def track(items: Sequence[T], doing: str) -> Iterable[T]:
    console = Console(stderr=True)
    hidden = len(items) < 2 or not console.is_terminal
    with Progress(console=console, transient=True, disable=hidden, redirect_stdout=Console().is_terminal) as progress:
        yield from progress.track(items, description=doing)


def each(items: Sequence[T], doing: str, work: Callable[[T], str | None]) -> None:
    """Goes on past an item that fails, and then exits with 1."""
    failed = False
    for item in track(items, doing):
        try:
            if done := work(item):
                print(done, flush=True)
        except (Refusal, OSError) as error:
            failed = True
            print(f"{item}: {error}", file=sys.stderr)
    if failed:
        raise click.exceptions.Exit(1)
