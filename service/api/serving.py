"""Serves the app with uvicorn, in one process or several."""

import gc
import logging.config
import multiprocessing
import os
import signal
import socket
import sys
import tempfile
import threading
import time
from collections.abc import Awaitable, Callable
from contextlib import ExitStack, suppress
from functools import partial
from typing import Any

import uvicorn

from service.api.app import create_app
from service.api.server.bridge import Bridge
from service.api.server.connection import GRACE, Connection
from service.api.server.logs import log_config, logger
from service.api.server.supervisor import supervise
from service.api.server.wsgi import Message, Receive, Send
from service.api.settings import Settings

Factory = Callable[[Settings], Bridge]

_LONGEST_STOP = 8  # seconds; Docker kills after ten


def listen(host: str, port: int) -> socket.socket:
    listener = socket.create_server(
        (host, port), family=socket.AF_INET6 if ":" in host else socket.AF_INET, backlog=2048
    )
    listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
    return listener


def serve(settings: Settings, listener: socket.socket, workers: int = 1, factory: Factory = create_app) -> None:
    _allow_many_streams()
    _exit_on_signals()
    if workers == 1:
        _work(settings, listener, factory, beat=lambda: None)
        return
    logging.config.dictConfig(log_config(settings.log_level))
    with ExitStack() as stack:
        if settings.metrics:
            os.environ["PROMETHEUS_MULTIPROC_DIR"] = stack.enter_context(tempfile.TemporaryDirectory())
        supervise(partial(_work, settings, listener, factory), workers)


class _Server(uvicorn.Server):
    def __init__(self, config: uvicorn.Config, connections: set[Connection]) -> None:
        super().__init__(config)
        self._connections = connections

    async def shutdown(self, sockets: list[socket.socket] | None = None) -> None:
        threading.Thread(target=_exit_anyway, daemon=True).start()
        for connection in self._connections:
            connection.stop()
        await super().shutdown(sockets)


def _work(settings: Settings, listener: socket.socket, factory: Factory, beat: Callable[[], None]) -> None:
    async def notify() -> None:
        beat()

    _exit_on_signals()
    connections: set[Connection] = set()
    protocol: Any = partial(Connection, settings.client_timeout, connections)
    config = uvicorn.Config(
        partial(_application, factory, settings),
        factory=True,
        http=protocol,
        ws="none",
        lifespan="on",
        log_config=log_config(settings.log_level),
        access_log=False,  # uvicorn's own would print `access_token`
        server_header=False,
        proxy_headers=bool(settings.trusted_proxies),
        forwarded_allow_ips=list(settings.trusted_proxies),
        timeout_keep_alive=75,  # longer than a proxy's, so that the proxy is the one to hang up
        timeout_graceful_shutdown=GRACE + 1,
        callback_notify=notify,
        timeout_notify=0,
    )
    _Server(config, connections).run([listener])


def _application(factory: Factory, settings: Settings) -> Callable[[Message, Receive, Send], Awaitable[None]]:
    bridge = factory(settings)
    # By default the collector walks every module and cached session each time a long log is read.
    gc.freeze()
    gc.set_threshold(20_000)

    async def application(scope: Message, receive: Receive, send: Send) -> None:
        await bridge(scope, receive, send)
        if scope["type"] == "http":
            scope["state"]["answered"]()

    return application


def _exit_on_signals() -> None:
    # uvicorn raises the signal again once it has shut down, which would make a clean stop look like a kill.
    for each in (signal.SIGINT, signal.SIGTERM):
        signal.signal(each, lambda *_: sys.exit(0))


def _exit_anyway() -> None:
    """Python would wait for every thread. By now their clients are gone, and the database undoes what is unfinished."""
    time.sleep(_LONGEST_STOP)
    logger.warning("stopping with work still under way")
    for child in multiprocessing.active_children():
        child.kill()
    os._exit(0)


def _allow_many_streams() -> None:
    if sys.platform != "win32":
        import resource

        soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
        with suppress(ValueError, OSError):
            resource.setrlimit(resource.RLIMIT_NOFILE, (max(soft, 65536 if hard < 0 else hard), hard))
