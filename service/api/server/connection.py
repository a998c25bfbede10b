"""A client's connection: uvicorn's, with limits on how long it waits and how much it holds, and refusals in JSON."""

import asyncio
from collections.abc import Callable
from typing import Any, Literal

import httptools
import orjson
from uvicorn.protocols.http.httptools_impl import HttpToolsProtocol, RequestResponseCycle

from domain.table.refusals import Refusal
from service.api.errors import MEDIA_TYPE, details
from service.problems import NotYet, ServiceError

GRACE = 5  # seconds that a request under way still gets when the server stops
_MOST_HEAD_BYTES = 2**16
_NOT_FOR_STREAMS = 64  # connections


class Connection(HttpToolsProtocol):
    def __init__(self, patience: float, most_open: Callable[[], int], app_state: dict[str, Any], **others: Any) -> None:
        """The arguments after `most_open` are those that uvicorn gives a protocol."""
        self._stopping = asyncio.get_running_loop().create_future()  # for a response that would never end
        super().__init__(app_state={**app_state, "stopping": self._stopping, "may_linger": self._may_linger}, **others)
        self._patience, self._most_open = patience, most_open
        self._part: Literal["head", "body"] | None = None  # of the request that is arriving
        self._held_bytes = 0
        self._begun: RequestResponseCycle | None = None
        self._timers: dict[str, asyncio.TimerHandle] = {}

    def connection_made(self, transport: asyncio.Transport) -> None:  # type: ignore[override]
        super().connection_made(transport)
        self._expect("head")
        if len(self.connections) > self._most_open():
            self._refuse(NotYet(ServiceError.too_many_connections, "", 5))

    def connection_lost(self, exc: Exception | None) -> None:
        super().connection_lost(exc)
        for timer in self._timers.values():
            timer.cancel()

    def data_received(self, data: bytes) -> None:
        self._unset_keepalive_if_required()
        self._held_bytes += len(data)
        while data:
            data = self._parse(data)
        if self._held_bytes > _MOST_HEAD_BYTES:
            self._refuse(_malformed("Its headers are too large."))
        elif self._part == "head":
            self._expect("head")

    def on_message_begin(self) -> None:
        self._part = "head"
        super().on_message_begin()

    def on_header(self, name: bytes, value: bytes) -> None:
        # uvicorn would take the trailers of a chunked body for headers.
        if self._part == "head" and name.lower() != b"upgrade":
            super().on_header(name, value)

    def on_headers_complete(self) -> None:
        if not self.parser.should_upgrade():
            self._part, self._held_bytes = "body", 0
            self._met("head")
            super().on_headers_complete()
            if not self.pipeline:
                self._begun = self.cycle

    def on_body(self, body: bytes) -> None:
        self._held_bytes = 0
        super().on_body(body)

    def on_message_complete(self) -> None:
        if self._part == "body":
            self._part, self._held_bytes = None, 0
            super().on_message_complete()

    def on_response_complete(self) -> None:
        super().on_response_complete()
        # The rest of a refused body is thrown away for a while, so that its sender gets to read the refusal.
        if self._part == "body" and self.cycle.response_complete:
            self._expect("head")

    def pause_writing(self) -> None:
        self._expect("reading")
        super().pause_writing()

    def resume_writing(self) -> None:
        self._met("reading")
        super().resume_writing()

    def shutdown(self) -> None:
        self._stopping.set_result(None)
        self._expect("end", 1 if "reading" in self._timers else GRACE)
        super().shutdown()

    def _parse(self, data: bytes) -> bytes:
        """Returns what has to be read again."""
        try:
            self.parser.feed_data(data)
        except httptools.HttpParserError:
            self._refuse(_malformed("It is not valid HTTP. Is the URL percent-encoded?"))
        except httptools.HttpParserUpgrade as upgrade:
            if self.parser.get_method() != b"CONNECT":
                return self._decline_upgrade() + data[upgrade.args[0] :]
            self._refuse(_malformed("This is not a proxy."))
        return b""

    def _decline_upgrade(self) -> bytes:
        """The parser skips the body after an offer such as curl's of HTTP/2, so a new one gets the head without it."""
        line = b"%b %b HTTP/%b" % (self.parser.get_method(), self.url, self.parser.get_http_version().encode())
        self.parser = httptools.HttpRequestParser(self)
        self.parser.set_dangerous_leniencies(lenient_data_after_close=True)  # as uvicorn's is
        return b"\r\n".join([line, *map(b": ".join, self.headers), b"", b""])

    def _may_linger(self) -> bool:
        """Streams leave some connections over, so that those who hold one can still make their moves."""
        most = self._most_open()
        return len(self.connections) <= max(most - _NOT_FOR_STREAMS, most * 3 // 4)

    def _refuse(self, refusal: Refusal) -> None:
        self._held_bytes = 0
        if self._begun:  # its sender will take this for the answer, so it must not go on to be carried out
            self._begun.disconnected = True
        body = orjson.dumps(told := details(refusal))
        head = f"HTTP/1.1 {told['status']} {told['title']}\r\ncontent-type: {MEDIA_TYPE}\r\ncontent-length: {len(body)}"
        if isinstance(refusal, NotYet):  # no request has been read, so its origin is unknown, and nothing is given away
            head += f"\r\nretry-after: {refusal.retry_after}\r\naccess-control-allow-origin: *"
        self.transport.write(f"{head}\r\nconnection: close\r\n\r\n".encode() + body)
        self.transport.close()

    def _expect(self, what: str, seconds: float | None = None) -> None:
        # `abort`, because `close` would wait for ever to flush to a client that does not read.
        if what not in self._timers and self in self.connections:
            self._timers[what] = self.loop.call_later(seconds or self._patience, self.transport.abort)

    def _met(self, what: str) -> None:
        if timer := self._timers.pop(what, None):
            timer.cancel()


def _malformed(reason: str) -> Refusal:
    return Refusal(ServiceError.bad_request, reason)
