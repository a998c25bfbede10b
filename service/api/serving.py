"""Serves the app with uvicorn, in one process or several."""

import gc
import multiprocessing
import os
import signal
import socket
import sys
import tempfile
import threading
from collections.abc import Callable
from contextlib import ExitStack, suppress
from functools import partial
from typing import Any

import uvicorn
from uvicorn.supervisors import Multiprocess

from service.api.app import create_app
from service.api.server.bridge import Bridge
from service.api.server.connection import Connection
from service.api.server.logs import log_config
from service.api.settings import Settings


def listen(host: str, port: int) -> socket.socket:
    listener = socket.create_server(
        (host, port), family=socket.AF_INET6 if ":" in host else socket.AF_INET, backlog=2048
    )
    listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
    return listener


def serve(
    settings: Settings, listener: socket.socket, workers: int = 1, factory: Callable[[Settings], Bridge] = create_app
) -> None:
    _allow_many_streams()
    connection: Any = partial(Connection, settings.client_timeout)
    config = uvicorn.Config(
        partial(_start_worker, factory, settings),
        factory=True,
        workers=workers,
        http=connection,
        ws="none",
        lifespan="on",
        log_config=log_config(settings.log_level),
        access_log=False,  # uvicorn's own would print `access_token`
        server_header=False,
        proxy_headers=bool(settings.trusted_proxies),
        forwarded_allow_ips=list(settings.trusted_proxies),
        timeout_keep_alive=75,  # longer than a proxy's, so that the proxy is the one to hang up
        timeout_graceful_shutdown=5,
    )
    # uvicorn raises the signal again once it has shut down, which would make a clean stop look like a kill.
    for each in (signal.SIGINT, signal.SIGTERM):
        signal.signal(each, lambda *_: sys.exit(0))
    if workers == 1:
        uvicorn.Server(config).run([listener])
        return
    with ExitStack() as stack:
        if settings.metrics:
            os.environ["PROMETHEUS_MULTIPROC_DIR"] = stack.enter_context(tempfile.TemporaryDirectory())
        Multiprocess(config, [listener]).run()


def _start_worker(factory: Callable[[Settings], Bridge], settings: Settings) -> Bridge:
    if parent := multiprocessing.parent_process():

        def follow_parent() -> None:
            # A worker that outlived a killed parent would keep the port from the next server.
            parent.join()
            signal.raise_signal(signal.SIGTERM)

        threading.Thread(target=follow_parent, daemon=True).start()
    bridge = factory(settings)
    # By default the collector walks every module and cached session each time a long log is read.
    gc.freeze()
    gc.set_threshold(20_000)
    return bridge


def _allow_many_streams() -> None:
    if sys.platform != "win32":
        import resource

        soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
        with suppress(ValueError, OSError):
            resource.setrlimit(resource.RLIMIT_NOFILE, (max(soft, 65536 if hard < 0 else hard), hard))
