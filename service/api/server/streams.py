"""The only asynchronous route: an open stream holds no thread and no database connection."""

import asyncio
from collections import deque
from collections.abc import Awaitable, Callable
from contextlib import suppress
from typing import Any

from domain.table.refusals import Refusal
from service.api.server.lanes import Lanes
from service.problems import Unavailable
from service.reading.subscription import Head, Subscription

HEARTBEAT = 15.0
_NEWS = 16  # heads; a stream that has missed more reads the log anyway


class Stream:
    def __init__(self, subscription: Subscription, lanes: Lanes) -> None:
        self._subscription, self._lanes = subscription, lanes
        self._loop = asyncio.get_running_loop()
        self._woken = asyncio.Event()
        self._told: deque[Head | None] = deque(maxlen=_NEWS)  # since it last pulled
        self._ended = False

    @property
    def seen(self) -> Head:
        return self._subscription.seen

    def wake(self, head: Head | None) -> None:
        self._loop.call_soon_threadsafe(self._hear, head)

    def end(self, *_: object) -> None:
        self._ended = True
        self._woken.set()

    async def run(self, receive: Callable[[], Awaitable[Any]], send: Callable[[Any], Awaitable[None]]) -> None:
        hangup = asyncio.ensure_future(receive())
        hangup.add_done_callback(self.end)
        # Subscribing comes before the first pull, so that no event falls between the two.
        try:
            with self._subscription.repository.listening(self._subscription.session_id, self), suppress(Refusal):
                await self._feed(lambda body: send({"type": "http.response.body", "body": body, "more_body": True}))
            await send({"type": "http.response.body"})
        finally:
            hangup.cancel()

    async def _feed(self, write: Callable[[bytes], Awaitable[None]]) -> None:
        await write(b": open\n\n")
        beat = self._loop.time() + HEARTBEAT
        self._woken.set()
        while not (self._ended or self._subscription.is_reset):
            if self._loop.time() >= beat:
                await write(b": still here\n\n")
                beat = self._loop.time() + HEARTBEAT
            if not self._woken.is_set():
                with suppress(TimeoutError):
                    async with asyncio.timeout_at(beat):
                        await self._woken.wait()
            elif messages := await self._pull():
                await write(messages)

    async def _pull(self) -> bytes:
        self._woken.clear()
        heads, self._told = self._told, deque(maxlen=_NEWS)
        messages = self._subscription.pull_from_memory(heads) if heads else None
        if messages is None:
            try:
                messages = await self._lanes.pull(self._subscription.pull)
            except Unavailable:
                self._loop.call_later(1, self._woken.set)
                return b""
        if self._subscription.is_behind:
            self._woken.set()
        return messages

    def _hear(self, head: Head | None) -> None:
        self._told.append(head)
        self._woken.set()
