"""Logs and metrics. Neither ever holds a token, a secret or anything that a player wrote."""

import logging
import os
import traceback
from contextlib import AbstractContextManager, nullcontext
from datetime import UTC, datetime
from typing import Any

import orjson

from service.api.server.exchange import Exchange
from service.operating.census import Census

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


class Metrics:
    def __init__(self, census: Census) -> None:
        # Imported late, because the library decides as it loads whether workers share their figures.
        from prometheus_client import CollectorRegistry, Gauge, Histogram, multiprocess

        from service.api.gauges import CensusGauges

        own = CollectorRegistry()
        labels = ("method", "route", "status")
        self.requests = Histogram("kataribe_request_seconds", "Time to answer a request", labels, registry=own)
        self.streams = Gauge("kataribe_open_streams", "Open streams", registry=own, multiprocess_mode="livesum")
        self._registry = own
        if "PROMETHEUS_MULTIPROC_DIR" in os.environ:
            self._registry = CollectorRegistry()
            multiprocess.MultiProcessCollector(self._registry)  # type: ignore[no-untyped-call]
        self._registry.register(CensusGauges(census))

    def render(self) -> bytes:
        from prometheus_client import generate_latest

        return generate_latest(self._registry)


def forget_process(pid: int | None) -> None:
    """Takes a dead worker's streams out of the sum."""
    if "PROMETHEUS_MULTIPROC_DIR" in os.environ:
        from prometheus_client import multiprocess

        multiprocess.mark_process_dead(pid)  # type: ignore[no-untyped-call]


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
