"""The log, which never holds a token, a secret or anything that a player wrote."""

import logging
import traceback
from contextlib import AbstractContextManager, nullcontext
from datetime import UTC, datetime
from typing import Any

import orjson

from service.api.server.exchange import Exchange
from service.api.server.metrics import Metrics

logger = logging.getLogger("kataribe")


class JsonLines(logging.Formatter):
    def format(self, record: logging.LogRecord) -> str:
        line = {"at": datetime.fromtimestamp(record.created, UTC), "level": record.levelname.lower()}
        line |= {"message": record.getMessage(), **getattr(record, "fields", {})}
        if record.exc_info and (error := record.exc_info[1]):
            # An exception's message can quote its input, so only its type and place are kept.
            frames = traceback.extract_tb(error.__traceback__)
            line |= {"error": type(error).__name__, "trace": [f"{f.filename}:{f.lineno} {f.name}" for f in frames]}
        return orjson.dumps(line, option=orjson.OPT_UTC_Z).decode()


def log_config(level: str) -> dict[str, Any]:
    return {
        "version": 1,
        "disable_existing_loggers": False,
        "formatters": {"json": {"()": JsonLines}},
        "handlers": {"stderr": {"class": "logging.StreamHandler", "formatter": "json"}},
        "root": {"handlers": ["stderr"], "level": "WARNING"},
        "loggers": {"kataribe": {"level": level.upper()}},
    }


class Observer:
    def __init__(self, metrics: Metrics | None) -> None:
        self._metrics = metrics

    def answered(self, method: str, exchange: Exchange, status: int, seconds: float) -> None:
        if self._metrics:
            self._metrics.requests.labels(method, exchange.route or "none", status).observe(seconds)
        request = {"request_id": exchange.request_id, "method": method, "route": exchange.route}
        outcome = {"status": status, "session": exchange.session_id, "code": exchange.code}
        logger.info("request", extra={"fields": {**request, **outcome, "ms": round(seconds * 1000, 1)}})

    def streaming(self) -> AbstractContextManager[object]:
        return self._metrics.streams.track_inprogress() if self._metrics else nullcontext()
