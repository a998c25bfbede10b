"""The process that answers large requests, one at a time and at a low priority, and the server's end of its pipe."""

import logging.config
import multiprocessing
import os
import signal
import sys
from collections.abc import Callable, Iterable
from contextlib import suppress
from io import BytesIO
from multiprocessing.connection import Connection
from typing import IO, Any, NamedTuple

from flask import Flask

from service.api.server.exchange import Exchange
from service.api.server.resources import collect_seldom
from service.api.server.sending import in_pieces, pieces_of
from service.api.server.wsgi import Answer, Environ, call_flask

_SWEEP_SECONDS = 5
_NICENESS = 5


class Application(NamedTuple):
    flask: Flask
    sweep: Callable[[], None]  # called between requests, so that erased text leaves this process too


class LargeProcess:
    def __init__(self, build: Callable[[], Application], log_config: dict[str, Any]) -> None:
        context = multiprocessing.get_context("spawn")
        self._pipe, far_end = context.Pipe()
        self._process = context.Process(target=_serve, args=(build, log_config, far_end), daemon=True)
        self._process.start()
        far_end.close()

    @property
    def is_alive(self) -> bool:
        return self._process.is_alive()

    def call(self, environ: Environ, spool: IO[bytes]) -> Answer:
        """Blocks. The answer's body goes to `spool`, so that a slow download keeps neither memory nor this process."""
        exchange: Exchange = environ["kataribe.exchange"]
        self._pipe.send(
            ({name: value for name, value in environ.items() if isinstance(value, str)}, exchange.request_id)
        )
        _send(self._pipe, pieces_of(environ["wsgi.input"]))
        status, headers, exchange.route, exchange.session_id, exchange.code = self._pipe.recv()
        spool.writelines(iter(self._pipe.recv_bytes, b""))
        return Answer(status, headers, pieces_of(spool))

    def kill(self) -> None:
        """Safe at any moment: it holds nothing but a transaction, which the database rolls back."""
        self._process.kill()


def _serve(build: Callable[[], Application], log_config: dict[str, Any], pipe: Connection) -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # the server decides when it ends
    if sys.platform != "win32":
        os.nice(_NICENESS)
    logging.config.dictConfig(log_config)
    application = build()
    collect_seldom()
    with suppress(EOFError, ConnectionError):
        while True:
            if pipe.poll(_SWEEP_SECONDS):
                _answer(application.flask, pipe)
            application.sweep()


def _answer(app: Flask, pipe: Connection) -> None:
    environ, request_id = pipe.recv()
    exchange, body = Exchange(request_id), BytesIO()
    body.writelines(iter(pipe.recv_bytes, b""))
    answer = call_flask(app, {**environ, "kataribe.exchange": exchange, "wsgi.input": body, "wsgi.errors": sys.stderr})
    pipe.send((answer.status, answer.headers, exchange.route, exchange.session_id, exchange.code))
    _send(pipe, in_pieces(answer.body))


def _send(pipe: Connection, chunks: Iterable[bytes]) -> None:
    for chunk in chunks:
        pipe.send_bytes(chunk)
    pipe.send_bytes(b"")
