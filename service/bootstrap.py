"""The composition root: the one module that builds the service's parts, and hands each what it uses."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import partial

from domain.table.chance import Chance
from service.archive.importing import import_archive
from service.defaults import HOST_IDLE, REMIND_AFTER
from service.log.database import Database
from service.log.wakeups import Wakeups
from service.operating.census import Census
from service.projections.catalogue.listing import Catalogue
from service.sessions.chance import Dice
from service.sessions.credentials import Seat
from service.sessions.handler import CommandHandler
from service.sessions.pictures import PictureService
from service.sessions.repository import SessionRepository
from service.sessions.sequels import SequelService
from service.sessions.service import SessionService
from service.sessions.waits import HostWaits
from service.workers.bots import BotWorker
from service.workers.indexer import Indexer
from service.workers.mirror.mirror import Mirror
from service.workers.mirror.source import Source
from service.workers.runner import Runner, Worker
from service.workers.webhooks.registration import HookService, follow
from service.workers.webhooks.worker import WebhookWorker


@dataclass(frozen=True)
class Services:
    database: Database
    wakeups: Wakeups
    repository: SessionRepository
    sessions: SessionService
    waits: HostWaits
    catalogue: Catalogue
    census: Census
    hooks: HookService
    import_archive: Callable[..., Seat]  # given an archive, and perhaps a `Grant`
    sequels: SequelService
    pictures: PictureService

    def runner(
        self,
        bot_delay: float,
        webhook_origins: tuple[str, ...],
        remind_after: float = REMIND_AFTER,
        public_url: str | None = None,
    ) -> Runner:
        workers: list[Worker] = [BotWorker(self.sessions, self.repository, bot_delay), Indexer(self.repository)]
        if webhook_origins:
            workers.append(WebhookWorker(self.database, self.repository, webhook_origins, remind_after, public_url))
        return Runner(self.database, workers)

    def mirror(self, source: Source, *, adopt: bool) -> Mirror:
        return Mirror(self.database, self.repository, self.wakeups, source, adopt=adopt)

    def close(self) -> None:
        self.wakeups.close()
        self.database.close()


def bootstrap(
    url: str | Database,
    direct_url: str | None = None,
    chance: Chance | None = None,
    host_idle: float = HOST_IDLE,
    *,
    pictures: bool = True,
) -> Services:
    """`direct_url` goes past a transaction pooler at `url`, through which LISTEN hears nothing."""
    database = Database(url) if isinstance(url, str) else url
    wakeups = Wakeups(database, Database(direct_url) if direct_url else None)
    repository = SessionRepository(database, wakeups, hides_pictures=not pictures)
    waits = HostWaits(repository, host_idle)
    handler = CommandHandler(repository, waits, chance or Dice())
    sessions, sequels = SessionService(repository, handler, waits), SequelService(repository, handler, follow)
    hooks, importing = HookService(database, repository), partial(import_archive, database, repository)
    catalogue = Catalogue(database, hides_pictures=not pictures)
    census = Census(database, catalogue)
    return Services(
        database,
        wakeups,
        repository,
        sessions,
        waits,
        catalogue,
        census,
        hooks,
        importing,
        sequels,
        PictureService(handler),
    )
