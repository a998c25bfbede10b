import io
import sys
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import closing, contextmanager
from functools import cached_property
from pkgutil import resolve_name
from typing import TYPE_CHECKING, Any, TypeVar

import click

from domain.table.chance import Chance
from domain.table.refusals import Refusal
from domain.table.text import BadText
from service.log.engines import Unusable
from service.problems import Unavailable

if TYPE_CHECKING:
    from service.bootstrap import Services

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


@click.group(cls=Commands, context_settings={"show_default": True, "help_option_names": ["-h", "--help"]})
@click.version_option(package_name="kataribe")
def main() -> None:
    """A referee, log and replay service for storytelling games."""
    # Windows would otherwise write a redirected story in a code page that cannot hold it.
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(encoding="utf-8")


class LateChoice(click.Choice[str]):
    """The keys of `module:NAME`, after any that are given. The module is imported once the option is read or shown."""

    def __init__(self, keys_of: str, *first: str) -> None:
        self._keys_of, self._first, self.case_sensitive = keys_of, first, True

    @cached_property
    def choices(self) -> Sequence[str]:  # type: ignore[override]
        return (*self._first, *resolve_name(self._keys_of))


def setting(name: str, **options: Any) -> Callable[[F], F]:
    """An option that is also a `KATARIBE_…` variable."""
    variable = f"KATARIBE_{name.split('/')[0].removeprefix('--').upper().replace('-', '_')}"
    return click.option(name, envvar=variable, show_envvar=True, **options)


database_option = setting(
    "--database", default="sqlite:///kataribe.db", metavar="URL", help="sqlite:///FILE or postgresql://HOST/NAME."
)


@contextmanager
def open_services(url: str, *, create: bool = False, chance: Chance | None = None) -> Iterator["Services"]:
    from service.bootstrap import bootstrap
    from service.log.database import Database
    from service.log.migrate import migrate, require_current
    from service.operating.upkeep import enter_missing

    with closing(bootstrap(Database.for_command(url), chance=chance)) as services:
        (migrate if create else require_current)(services.database)
        for session_id, fault in enter_missing(services.database, lambda ids: track(ids, "Indexing")).items():
            click.echo(f"{session_id} cannot be listed: {fault}", err=True)
        yield services


def track(items: Sequence[T], doing: str) -> Iterable[T]:
    from rich.console import Console
    from rich.progress import Progress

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
