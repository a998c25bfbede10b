"""uvicorn's HTTP connection, with the patience for clients that it lacks."""

import asyncio
from collections.abc import Callable
from typing import Any

import httptools
import orjson
from uvicorn.protocols.http.httptools_impl import HttpToolsProtocol

from domain.table.refusals import Refusal
from service.api.errors import MEDIA_TYPE, details
from service.problems import ServiceError

_MOST_HEAD_BYTES = 2**16


class Farewell:
    """Lets a response that would never end hear that the server is stopping."""

    def __init__(self) -> None:
        self._said = False
        self._listener: Callable[[], None] | None = None

    def listen(self, listener: Callable[[], None]) -> None:
        self._listener = listener
        if self._said:
            listener()

    def say(self) -> None:
        self._said = True
        if self._listener:
            self._listener()


class Connection(HttpToolsProtocol):
    def __init__(self, patience: float, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        self._patience, self._farewell = patience, Farewell()
        self.app_state = {**self.app_state, "farewell": self._farewell}
        self._timers: dict[str, asyncio.TimerHandle] = {}
        self._head_bytes: int | None = 0

    def connection_made(self, transport: asyncio.Transport) -> None:  # type: ignore[override]
        super().connection_made(transport)
        self._expect("head")

    def connection_lost(self, exc: Exception | None) -> None:
        super().connection_lost(exc)
        for what in list(self._timers):
            self._met(what)

    def data_received(self, data: bytes) -> None:
        self._unset_keepalive_if_required()
        in_head = self._head_bytes is not None
        try:
            self.parser.feed_data(data)
        except httptools.HttpParserUpgrade as upgrade:
            self._read_without_upgrading(data[upgrade.args[0] :])
        except httptools.HttpParserError:
            self.send_400_response("It is not valid HTTP. Is the URL percent-encoded?")
        if in_head and self._head_bytes is not None and self.scope and "method" not in self.scope:
            self._expect("head")
            self._head_bytes += len(data)
            if self._head_bytes > _MOST_HEAD_BYTES:
                self.send_400_response("Its headers are too large.")

    def _read_without_upgrading(self, rest: bytes) -> None:
        """The parser skips the body of a request that offers an upgrade, as curl's and Java's do for HTTP/2."""
        method, version = self.parser.get_method(), self.parser.get_http_version().encode()
        if method == b"CONNECT":
            self.send_400_response("This is not a proxy.")
            return
        headers = [b"%b: %b" % header for header in self.headers if header[0] != b"upgrade"]
        head = b"\r\n".join([b"%b %b HTTP/%b" % (method, self.url, version), *headers, b"", b""])
        self.parser = httptools.HttpRequestParser(self)
        self.data_received(head + rest)

    def on_headers_complete(self) -> None:
        self._head_bytes = None
        self._met("head")
        if not self.parser.should_upgrade():
            super().on_headers_complete()

    def on_body(self, body: bytes) -> None:
        # The rest of a refused body is thrown away for a while, so that its sender gets to read the refusal.
        if self.cycle.response_complete:
            self._expect("end of body")
        super().on_body(body)

    def on_message_complete(self) -> None:
        self._head_bytes = 0
        self._met("end of body")
        if not self.parser.should_upgrade():
            super().on_message_complete()

    def pause_writing(self) -> None:
        self._expect("reading")
        super().pause_writing()

    def resume_writing(self) -> None:
        self._met("reading")
        super().resume_writing()

    def shutdown(self) -> None:
        super().shutdown()
        self._farewell.say()
        if "reading" in self._timers:
            self._met("reading")
            self._expect("reading", 1)

    def send_400_response(self, msg: str) -> None:
        body = orjson.dumps(details(Refusal(ServiceError.bad_request, msg)))
        head = f"HTTP/1.1 400 Bad Request\r\ncontent-type: {MEDIA_TYPE}\r\ncontent-length: {len(body)}"
        self.transport.write(f"{head}\r\nconnection: close\r\n\r\n".encode() + body)
        self.transport.close()

    def _expect(self, what: str, seconds: float | None = None) -> None:
        # `abort`, because `close` would wait for ever to flush to a client that does not read.
        if what not in self._timers:
            self._timers[what] = self.loop.call_later(seconds or self._patience, self.transport.abort)

    def _met(self, what: str) -> None:
        if timer := self._timers.pop(what, None):
            timer.cancel()
