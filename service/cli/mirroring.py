import sys
import time
from contextlib import closing

import click

from service.cli.addresses import site_address
from service.cli.common import database_option, main, open_services, track

_PAUSE = 3  # seconds


@main.command()
@click.argument("url", type=site_address)
@click.option("--follow", is_flag=True, help="Keep running, and ask for changes every few seconds.")
@click.option("--adopt", is_flag=True, help="Take over stories that are already here, and revoke their tokens.")
@database_option
def mirror(url: str, follow: bool, adopt: bool, database: str) -> None:
    """Copy another site's public stories, with their later changes and removals."""
    from service.workers.mirror.source import Source

    with open_services(database, create=True) as services, closing(Source(url)) as source:
        follower = services.mirror(source, adopt=adopt)
        while True:
            all_well = True
            for report in follower.catch_up(lambda tasks: track(tasks, "Mirroring")):
                print(f"{report.subject}: {report.text}", file=sys.stderr if report.is_failure else None, flush=True)
                all_well = all_well and not report.is_failure
            if not follow:
                raise click.exceptions.Exit(0 if all_well else 1)
            time.sleep(_PAUSE)
