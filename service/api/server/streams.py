"""The only asynchronous route: an open stream holds no thread and no database connection."""

import asyncio
from collections.abc import Awaitable, Callable
from concurrent.futures import Executor
from contextlib import suppress
from typing import Any

from domain.table.refusals import Refusal
from service.problems import Unavailable
from service.reading.subscription import Subscription
from service.sessions.service import SessionService

HEARTBEAT = 15.0


class Stream:
    def __init__(self, subscription: Subscription, sessions: SessionService, threads: Executor) -> None:
        self._subscription, self._wakeups, self._threads = subscription, sessions.wakeups, threads
        self._loop = asyncio.get_running_loop()
        self._woken = asyncio.Event()
        self._head: int | None = None  # the furthest that it has been told of since it last pulled
        self._ended = False

    @property
    def seen(self) -> int:
        return self._subscription.seen

    def wake(self, head: int) -> None:
        self._loop.call_soon_threadsafe(self._told, head)

    def end(self, *_: object) -> None:
        self._ended = True
        self._woken.set()

    async def run(self, receive: Callable[[], Awaitable[Any]], send: Callable[[Any], Awaitable[None]]) -> None:
        hangup = asyncio.ensure_future(receive())
        hangup.add_done_callback(self.end)
        # Following comes before the first pull, so that no event falls between the two.
        self._wakeups.follow(self._subscription.session_id, self)
        try:
            with suppress(Refusal):
                await self._feed(lambda body: send({"type": "http.response.body", "body": body, "more_body": True}))
            await send({"type": "http.response.body"})
        finally:
            self._wakeups.unfollow(self._subscription.session_id, self)
            hangup.cancel()

    async def _feed(self, write: Callable[[bytes], Awaitable[None]]) -> None:
        await write(b": open\n\n")
        beat = self._loop.time() + HEARTBEAT
        self._woken.set()
        while not self._ended:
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
        head, self._head = self._head, None
        messages = self._subscription.pull_from_memory(head) if head else None
        if messages is None:
            try:
                messages = await self._loop.run_in_executor(self._threads, self._subscription.pull)
            except Unavailable:
                self._loop.call_later(1, self._woken.set)
                return b""
        if self._subscription.is_behind:
            self._woken.set()
        return messages

    def _told(self, head: int) -> None:
        self._head = max(head, self._head or 0)
        self._woken.set()
