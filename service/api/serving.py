"""Serves the app with uvicorn, in one process or several."""

import ipaddress
import logging.config
import multiprocessing
import os
import signal
import socket
import sys
import tempfile
import threading
import time
from collections.abc import Callable
from contextlib import ExitStack, suppress
from functools import partial
from typing import Any

import uvicorn

from service.api.app import create_app
from service.api.server.bridge import Bridge
from service.api.server.connection import GRACE, Connection
from service.api.server.logs import log_config, logger
from service.api.server.resources import allow_many_connections, collect_seldom, most_connections, share_one_heap
from service.api.server.supervisor import Supervisor
from service.api.settings import Settings

Factory = Callable[[Settings], Bridge]

_LONGEST_STOP = 8  # seconds; Docker kills after ten
_STOP_SIGNALS = (signal.SIGINT, signal.SIGTERM)


def listen(host: str, port: int) -> socket.socket:
    listener = socket.create_server(
        (host, port), family=socket.AF_INET6 if ":" in host else socket.AF_INET, backlog=2048
    )
    listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
    return listener


def serve(settings: Settings, listener: socket.socket, workers: int = 1, factory: Factory = create_app) -> None:
    allow_many_connections()
    logging.config.dictConfig(log_config(settings.log_level))
    config = configure(settings, workers, factory)
    if workers == 1:
        _exit_on_signals()
        uvicorn.Server(config).run([listener])
        return
    with ExitStack() as stack:
        if settings.metrics:
            os.environ["PROMETHEUS_MULTIPROC_DIR"] = stack.enter_context(tempfile.TemporaryDirectory())
        stack.callback(_stop_workers)
        supervisor = Supervisor(config, listener)
        _exit_on_signals()
        supervisor.run()


def configure(settings: Settings, workers: int, factory: Factory = create_app) -> uvicorn.Config:
    # On Windows the default loop stops listening after one failed accept, and the other fails past 512 sockets.
    is_windows = sys.platform == "win32"
    loop, most_open = ("asyncio:SelectorEventLoop", _most_on_windows) if is_windows else ("auto", most_connections)
    protocol: Any = partial(Connection, settings.client_timeout, most_open)
    proxies = [network for entry in settings.trusted_proxies for network in _networks(entry)]
    return uvicorn.Config(
        partial(_start, factory, settings),
        factory=True,
        workers=workers,
        loop=loop,
        http=protocol,
        ws="none",
        lifespan="on",
        log_config=log_config(settings.log_level),
        access_log=False,  # uvicorn's own would print `access_token`
        server_header=False,
        proxy_headers=bool(proxies),
        forwarded_allow_ips="*" if "*" in proxies else proxies,
        timeout_keep_alive=75,  # longer than a proxy's, so that the proxy is the one to hang up
        timeout_graceful_shutdown=GRACE + 1,
        timeout_worker_healthcheck=30,  # how long SIGHUP waits for a new worker before it keeps the old
    )


def _most_on_windows() -> int:
    return 500


def _networks(proxy: str) -> list[str]:
    """uvicorn takes whatever is not strictly an address or a network for a name, which no peer has."""
    if proxy.lower() == "localhost":
        return ["127.0.0.1", "::1"]
    with suppress(ValueError):
        return [str(ipaddress.ip_network(proxy.strip("[]"), strict=False))]
    if proxy != "*":
        logger.warning("a trusted proxy is not an address or a network", extra={"fields": {"entry": proxy}})
    return [proxy]


def _start(factory: Factory, settings: Settings) -> Bridge:
    """Runs in each process that serves, on its loop, once uvicorn has set its handlers of signals."""
    for each in _STOP_SIGNALS:
        signal.signal(each, partial(_stop_in_time, signal.getsignal(each)))
    share_one_heap()
    bridge = factory(settings)
    collect_seldom()
    return bridge


def _exit_on_signals() -> None:
    # uvicorn's server raises the signal again once it has stopped, which would make a clean stop look like a kill.
    # Its supervisor would put the signal off for as long as it waits for a worker.
    for each in _STOP_SIGNALS:
        signal.signal(each, lambda *_: sys.exit(0))


def _stop_in_time(stop: Any, *signalled: object) -> None:
    threading.Thread(target=_exit_anyway, daemon=True).start()
    stop(*signalled)


def _stop_workers() -> None:
    workers, deadline = multiprocessing.active_children(), time.monotonic() + _LONGEST_STOP + 0.5
    for worker in workers:
        worker.terminate()
    for worker in workers:
        worker.join(deadline - time.monotonic())
        worker.kill()


def _exit_anyway() -> None:
    """Python would wait for every thread. By now their clients are gone, and the database undoes what is unfinished."""
    time.sleep(_LONGEST_STOP)
    logger.warning("stopping with work still under way")
    for child in multiprocessing.active_children():
        child.kill()
    os._exit(0)
