"""Serving, and the demo."""

import random
from contextlib import closing
from tempfile import TemporaryDirectory
from typing import Any, get_args

import click

from domain.table.events import Language
from service.api.server.limits import parse_limits
from service.cli.addresses import contact_address, site_address
from service.cli.common import LateChoice, database_option, main, open_services, setting
from service.defaults import BOT_DELAY, CLIENT_TIMEOUT, HOST_IDLE, REMIND_AFTER
from service.web_origins import parse_origins


def _webhook_origins(given: str) -> tuple[str, ...]:
    from service.workers.webhooks.addresses import parse_webhook_origins

    return parse_webhook_origins(given)


def _listed(given: str) -> tuple[str, ...]:
    return tuple(member.rstrip("/") for member in given.replace(",", " ").split())


@main.command()
@setting("--host", default="127.0.0.1", help="The address to listen on.")
@setting("--port", default=8000, type=click.IntRange(0, 65535), help="0 picks a free one.")
@database_option
@setting("--workers", default=1, type=click.IntRange(1), help="How many processes serve.")
@setting("--direct-database", metavar="URL", help="If --database is a transaction pooler: the server behind it.")
@setting("--public-url", type=site_address, metavar="URL", help="The address that readers use, with any path.")
@setting("--contact", type=contact_address, metavar="URL", help="Where to report a story: https: or mailto:.")
@setting("--cors-origins", default="", type=parse_origins, metavar="LIST", help="Who may call. [default: any]")
@setting("--trusted-proxies", default="", type=_listed, metavar="LIST", help="Whose X-Forwarded headers are believed.")
@setting("--operator-key", metavar="KEY", help="Needed to create or import a session, if set.")
@setting("--rate-limits", default="on", type=parse_limits, metavar="LIMITS", help="on, off, or NAME=NUMBER,…")
@setting(
    "--client-timeout", default=CLIENT_TIMEOUT, type=click.FloatRange(0.1), help="Seconds that a client may stall."
)
@setting("--bot-delay", default=BOT_DELAY, type=click.FloatRange(0, 3600), help="Seconds before a bot moves.")
@setting("--host-idle", default=HOST_IDLE, type=click.FloatRange(0, 10**9), help="Seconds until a host is absent.")
@setting("--webhook-origins", default="", type=_webhook_origins, metavar="LIST", help="Origins that webhooks may call.")
@setting(
    "--remind-after", default=REMIND_AFTER, type=click.FloatRange(0, 10**9), help="Seconds to remind; 0 for never."
)
@setting("--pictures", default="on", type=click.BOOL, metavar="on|off", help="off takes and shows none.")
@setting("--metrics/--no-metrics", default=False, help="Serve Prometheus metrics at /metrics.")
@setting("--log-level", default="info", type=click.Choice(["info", "warning"]), help="info logs every request.")
def serve(host: str, port: int, workers: int, **options: Any) -> None:
    """Migrate the database, then serve the API and the pages."""
    from service.api import serving
    from service.api.settings import Settings
    from service.log.database import Database
    from service.log.migrate import migrate

    settings = Settings(**options)
    with closing(Database.for_command(settings.direct_database or settings.database)) as direct:
        migrate(direct)
    with open_services(settings.database) as services:
        data = str(services.database)
    try:
        listener = serving.listen(host, port)
    except OSError as error:
        raise click.ClickException(f"Cannot listen on {host}, port {port}: {error.strerror}. See --port.") from error
    url = f"http://{f'[{host}]' if ':' in host else host}:{listener.getsockname()[1]}"
    click.echo(f"Play: {url}/\nDocs: {url}/docs\nData: {data}")
    serving.serve(settings, listener, workers)


@main.command()
@click.option("--game", default="finale", type=LateChoice("service.games.registry:GAMES"))
@click.option("--players", default=4, type=int)
@click.option("--seed", type=int, help="The same seed tells the same story.")
@click.option("--language", default="ja", type=click.Choice(get_args(Language)))
@database_option
def demo(game: str, players: int, seed: int | None, language: Language, database: str) -> None:
    """Have bots play a public game into the database, and print its story."""
    from service.cli.demo_story import generate
    from service.games.registry import GAMES
    from service.narrative.export import Options
    from service.reading.stories import narrate
    from service.reading.viewing import Viewing
    from service.sessions.chance import Dice

    allowed = GAMES[game].game.players
    if players not in allowed:
        raise click.BadParameter(f"{game} takes {allowed[0]} to {allowed[-1]}.", param_hint="--players")
    seed = random.randrange(10**6) if seed is None else seed
    with open_services(database, create=True) as services:
        # Played apart, or a server on this database would move the bots too.
        with (
            TemporaryDirectory() as folder,
            open_services(f"sqlite:///{folder}/demo.db", create=True, chance=Dice(seed)) as apart,
        ):
            archive = generate(apart, game, players, seed, language)
        session_id = services.import_archive(archive)["id"]
        story = Viewing.open(services.repository, session_id, None).chronicle()
        click.echo(narrate(story, "md", Options()).body, nl=False)
        click.echo(f"Seed {seed}. Stored in {services.database}; a server shows it at /s/{session_id}", err=True)
