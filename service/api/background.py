"""The workers that a server runs beside its requests."""

from service.api.settings import Settings
from service.sessions.service import SessionService
from service.workers.bots import BotWorker
from service.workers.runner import Worker


def workers(settings: Settings, sessions: SessionService) -> list[Worker]:
    return [BotWorker(sessions, settings.bot_delay)]
