from collections.abc import Mapping
from dataclasses import dataclass, field

from service.api.server.limits import DEFAULTS
from service.defaults import BOT_DELAY, CLIENT_TIMEOUT, HOST_IDLE, REMIND_AFTER


@dataclass(frozen=True)
class Settings:
    database: str
    direct_database: str | None = None
    cors_origins: tuple[str, ...] = ()  # regular expressions
    trusted_proxies: tuple[str, ...] = ()
    operator_key: str | None = None
    rate_limits: Mapping[str, int] = field(default_factory=lambda: dict(DEFAULTS))
    client_timeout: float = CLIENT_TIMEOUT
    metrics: bool = False
    log_level: str = "info"
    public_url: str | None = None
    host_idle: float = HOST_IDLE
    bot_delay: float = BOT_DELAY
    webhook_origins: tuple[str, ...] = ()
    contact: str | None = None
    remind_after: float = REMIND_AFTER
    pictures: bool = True
