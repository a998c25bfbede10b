"""The workers that a server runs beside its requests."""

from service.api.settings import Settings
from service.sessions.service import SessionService
from service.workers.bots import BotWorker
from service.workers.indexer import Indexer
from service.workers.runner import Worker
from service.workers.webhooks.worker import WebhookWorker


def workers(settings: Settings, sessions: SessionService) -> list[Worker]:
    running: list[Worker] = [BotWorker(sessions, settings.bot_delay), Indexer(sessions.repository)]
    if settings.webhook_origins:
        running.append(WebhookWorker(sessions, settings.webhook_origins))
    return running
