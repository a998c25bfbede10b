"""A client's connection. It stands in front of uvicorn's, which waits for a client without limit."""

import asyncio
from collections.abc import Callable
from typing import Any

import orjson
from uvicorn.protocols.http.httptools_impl import HttpToolsProtocol

from domain.table.refusals import Refusal
from service.api.errors import MEDIA_TYPE, details
from service.api.server.request_filter import BadRequest, RequestFilter
from service.problems import ServiceError

GRACE = 5  # seconds that a request under way still gets when the server stops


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


class Connection(asyncio.Protocol):
    def __init__(self, patience: float, peers: set["Connection"], app_state: dict[str, Any], **others: Any) -> None:
        """It is in `peers` while it is open. The other arguments are those that uvicorn gives a protocol."""
        self._patience, self._peers = patience, peers
        self._farewell, self._requests, self._answers = Farewell(), RequestFilter(), 0
        state = {**app_state, "farewell": self._farewell, "answered": self._answered}
        self._uvicorn: asyncio.Protocol = HttpToolsProtocol(app_state=state, **others)
        self._timers: dict[str, asyncio.TimerHandle] = {}

    def connection_made(self, transport: asyncio.Transport) -> None:  # type: ignore[override]
        self._transport = transport
        self._peers.add(self)
        self._uvicorn.connection_made(transport)
        self._expect("head")

    def connection_lost(self, exc: Exception | None) -> None:
        self._peers.discard(self)
        self._uvicorn.connection_lost(exc)
        for what in list(self._timers):
            self._met(what)

    def data_received(self, data: bytes) -> None:
        heads = self._requests.heads
        try:
            passed = self._requests.feed(data)
        except BadRequest as error:
            self._refuse(str(error))
            return
        if self._requests.heads > heads:
            self._met("head")
        if self._requests.is_in_head:
            self._expect("head")
        if passed:
            self._uvicorn.data_received(passed)

    def pause_writing(self) -> None:
        self._expect("reading")
        self._uvicorn.pause_writing()

    def resume_writing(self) -> None:
        self._met("reading")
        self._uvicorn.resume_writing()

    def stop(self) -> None:
        self._farewell.say()
        self._expect("end", 1 if "reading" in self._timers else GRACE)

    def _answered(self) -> None:
        # The rest of a refused body is thrown away for a while, so that its sender gets to read the refusal.
        self._answers += 1
        if self._requests.is_in_body and self._answers == self._requests.heads:
            self._expect("head")

    def _refuse(self, reason: str) -> None:
        body = orjson.dumps(details(Refusal(ServiceError.bad_request, reason)))
        head = f"HTTP/1.1 400 Bad Request\r\ncontent-type: {MEDIA_TYPE}\r\ncontent-length: {len(body)}"
        self._transport.write(f"{head}\r\nconnection: close\r\n\r\n".encode() + body)
        self._transport.close()

    def _expect(self, what: str, seconds: float | None = None) -> None:
        # `abort`, because `close` would wait for ever to flush to a client that does not read.
        if what not in self._timers and self in self._peers:
            self._timers[what] = asyncio.get_running_loop().call_later(seconds or self._patience, self._transport.abort)

    def _met(self, what: str) -> None:
        if timer := self._timers.pop(what, None):
            timer.cancel()
