"""Runs Flask under ASGI. Bodies are read here, so a slow client never holds a thread, and a request costs one hop."""

import asyncio
import io
import random
import sys
import time
from collections.abc import Awaitable, Callable, Iterable, MutableMapping
from concurrent.futures import ThreadPoolExecutor
from typing import Any, NamedTuple

from flask import Flask

from service.api.server.exchange import Exchange
from service.api.server.logs import Observer
from service.api.server.streams import Stream
from service.sessions.service import SessionService

Message = MutableMapping[str, Any]
Receive = Callable[[], Awaitable[Message]]
Send = Callable[[Message], Awaitable[None]]

THREADS = 16
_CHUNK = 2**16


class Answer(NamedTuple):
    status: int
    headers: list[tuple[bytes, bytes]]
    body: bytes


class Bridge:
    def __init__(self, app: Flask, sessions: SessionService, observer: Observer, client_timeout: float) -> None:
        self.app, self._sessions, self._observer, self._timeout = app, sessions, observer, client_timeout
        self._threads = ThreadPoolExecutor(THREADS, "request")

    async def __call__(self, scope: Message, receive: Receive, send: Send) -> None:
        if scope["type"] == "lifespan":
            await self._live(receive, send)
            return
        began, exchange = time.perf_counter(), Exchange(random.randbytes(8).hex())
        with exchange.held:
            try:
                answer = await self._answer(scope, receive, exchange)
            except ConnectionAbortedError:
                return
            answer.headers.append((b"x-request-id", exchange.request_id.encode()))
            await send({"type": "http.response.start", "status": answer.status, "headers": answer.headers})
            self._observer.answered(scope["method"], exchange, answer.status, time.perf_counter() - began)
            if exchange.subscription:
                stream = Stream(exchange.subscription, self._sessions, self._threads)
                scope["state"]["farewell"].listen(stream.end)
                with self._observer.streaming():
                    await stream.run(receive, send)
                return
            # In pieces, so that a slow download is seen to make progress.
            for start in range(0, len(answer.body) or 1, _CHUNK):
                piece, more = answer.body[start : start + _CHUNK], start + _CHUNK < len(answer.body)
                await send({"type": "http.response.body", "body": piece, "more_body": more})

    async def _answer(self, scope: Message, receive: Receive, exchange: Exchange) -> Answer:
        environ, received = _environ(scope, exchange), bytearray()
        declared, more = int(environ.get("CONTENT_LENGTH") or 0), True
        while True:
            limit = exchange.body_limit
            try:
                while more and max(declared, len(received)) <= limit:
                    async with asyncio.timeout(self._timeout):
                        message = await receive()
                    if message["type"] == "http.disconnect":
                        raise ConnectionAbortedError
                    received += message["body"]
                    more = message["more_body"]
            except TimeoutError:
                exchange.stalled = True
            exchange.body = None if more or len(received) > limit else bytes(received)
            answer = await asyncio.get_running_loop().run_in_executor(self._threads, self._call_flask, dict(environ))
            if exchange.body_limit == limit:
                return answer

    def _call_flask(self, environ: dict[str, Any]) -> Answer:
        started: list[Any] = []
        chunks: Iterable[bytes] = self.app(environ, lambda *given: started.extend(given))  # type: ignore[arg-type]
        try:
            body = b"".join(chunks)
        finally:
            getattr(chunks, "close", lambda: None)()
        headers = [(name.lower().encode(), value.encode("latin-1")) for name, value in started[1] if name != "Date"]
        return Answer(int(started[0][:3]), headers, body)

    async def _live(self, receive: Receive, send: Send) -> None:
        await receive()
        self._sessions.wakeups.start(self._sessions.cache.sweep)
        await send({"type": "lifespan.startup.complete"})
        await receive()
        self._threads.shutdown(cancel_futures=True)
        self._sessions.close()
        await send({"type": "lifespan.shutdown.complete"})


def _environ(scope: Message, exchange: Exchange) -> dict[str, Any]:
    environ = {
        "kataribe.exchange": exchange,
        "REQUEST_METHOD": scope["method"],
        "PATH_INFO": scope["path"].encode().decode("latin-1"),
        "QUERY_STRING": scope["query_string"].decode("latin-1"),
        "REMOTE_ADDR": scope["client"][0] if scope["client"] else "",
        "SERVER_NAME": scope["server"][0],
        "SERVER_PORT": str(scope["server"][1]),
        "SERVER_PROTOCOL": f"HTTP/{scope['http_version']}",
        "wsgi.url_scheme": scope["scheme"],
        "wsgi.input": io.BytesIO(),
        "wsgi.errors": sys.stderr,
    }
    for name, value in scope["headers"]:
        if b"_" in name:  # it would pass for the header with a hyphen
            continue
        key = name.decode("latin-1").upper().replace("-", "_")
        environ[key if key in ("CONTENT_TYPE", "CONTENT_LENGTH") else f"HTTP_{key}"] = value.decode("latin-1")
    return environ
