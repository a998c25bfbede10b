"""The `kataribe` command. Each subcommand imports what it uses when it runs, so that none waits for another's."""

from service.cli import archives, mirroring, moderating, operating, playing  # noqa: F401  (each adds its subcommands to `main`)
from service.cli.common import main

__all__ = ["main"]
