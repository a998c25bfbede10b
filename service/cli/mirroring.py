import sys
import time
from contextlib import closing
from dataclasses import dataclass, field

import click

from domain.table.refusals import Refusal
from service.cli.addresses import site_address
from service.cli.common import database_option, open_services, track
from service.log.database import Conflict
from service.problems import Unavailable
from service.workers.mirror.backlog import Task
from service.workers.mirror.mirror import Mirror, NotMirrored
from service.workers.mirror.source import Source, SourceError

_PAUSE, _LONGEST_PAUSE = 3, 3600  # seconds
_FAILURES = (SourceError, NotMirrored, Refusal, Unavailable, Conflict)


@dataclass
class _Retries:
    """A story that keeps failing is downloaded less and less often. A new change to it is a new task."""

    _failed: dict[Task, tuple[float, float]] = field(default_factory=dict)  # when to try next, and the pause before

    def ready(self, tasks: list[Task]) -> list[Task]:
        self._failed = {task: self._failed[task] for task in tasks if task in self._failed}
        return [task for task in tasks if task not in self._failed or self._failed[task][0] <= time.monotonic()]

    def failed(self, task: Task) -> None:
        pause = min(2 * self._failed[task][1], _LONGEST_PAUSE) if task in self._failed else _PAUSE
        self._failed[task] = time.monotonic() + pause, pause


@click.command()
@click.argument("url", type=site_address)
@click.option("--follow", is_flag=True, help="Keep running, and ask for changes every few seconds.")
@click.option("--adopt", is_flag=True, help="Take over stories that are already here, and revoke their tokens.")
@database_option
def mirror(url: str, follow: bool, adopt: bool, database: str) -> None:
    """Copy another site's public stories, with their later changes and removals."""
    with open_services(database, create=True) as services, closing(Source(url)) as source:
        follower, retries = services.mirror(source, adopt=adopt), _Retries()
        all_well = _catch_up(follower, source.name, retries)
        while follow:
            time.sleep(_PAUSE)
            _catch_up(follower, source.name, retries)
    if not all_well:
        raise click.exceptions.Exit(1)


def _catch_up(follower: Mirror, name: str, retries: _Retries) -> bool:
    all_well, tasks = True, []
    try:
        try:
            follower.read_feed()
        finally:
            tasks = retries.ready(follower.due())  # drops need no source, so they are done even if it is down
    except _FAILURES as error:
        all_well = _report(name, error)
    for task in track(tasks, "Mirroring"):
        try:
            if outcome := follower.carry_out(task):
                print(f"{task.session_id}: {outcome}", flush=True)
        except _FAILURES as error:
            all_well = _report(task.session_id, error)
            retries.failed(task)
    return all_well


def _report(subject: str, error: Exception) -> bool:
    print(f"{subject}: {error if str(error) else 'another process changed it meanwhile.'}", file=sys.stderr, flush=True)
    return False


COMMANDS = (mirror,)
