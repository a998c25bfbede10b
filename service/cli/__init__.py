"""The `kataribe` command."""

import io
import sys

import click

from service.cli import archives, mirroring, operating, playing
from service.cli.common import Commands


@click.group(cls=Commands, context_settings={"show_default": True, "help_option_names": ["-h", "--help"]})
@click.version_option(package_name="kataribe")
def main() -> None:
    """A referee, log and replay service for storytelling games."""
    # Windows would otherwise write a redirected story in a code page that cannot hold it.
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(encoding="utf-8")


for _module in (playing, archives, mirroring, operating):
    for _command in _module.COMMANDS:
        main.add_command(_command)
