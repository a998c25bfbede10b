"""Feeds an open stream whenever its watch is woken."""

import asyncio
from collections.abc import Awaitable, Callable, Collection
from contextlib import suppress

from domain.table.refusals import Refusal
from service.api.server.exchange import Lane
from service.api.server.lanes import Lanes
from service.api.server.watch import Watch
from service.api.server.wsgi import Send
from service.problems import Unavailable
from service.reading.subscription import Head, Subscription

HEARTBEAT = 15.0


class Stream:
    def __init__(self, subscription: Subscription, watch: Watch, lanes: Lanes) -> None:
        self._subscription, self._watch, self._lanes = subscription, watch, lanes
        self._loop = asyncio.get_running_loop()

    async def run(self, send: Send) -> None:
        with suppress(Refusal):
            await self._feed(lambda body: send({"type": "http.response.body", "body": body, "more_body": True}))
        await send({"type": "http.response.body"})

    async def _feed(self, write: Callable[[bytes], Awaitable[None]]) -> None:
        await write(b": open\n\n")
        beat = self._loop.time() + HEARTBEAT
        while not self._subscription.is_reset:
            if (heads := await self._watch.news(beat)) is not None:
                if messages := await self._pull(heads):
                    await write(messages)
            elif self._watch.is_ended:
                return
            else:
                await write(b": still here\n\n")
                beat = self._loop.time() + HEARTBEAT

    async def _pull(self, heads: Collection[Head | None]) -> bytes:
        messages = self._subscription.pull_from_memory(heads) if heads else None
        if messages is None:
            lane: Lane = "backlogs" if self._subscription.is_far_behind else "reads"
            try:
                messages = await self._lanes.pull(lane, self._subscription.pull, self._subscription.session_id)
            except Unavailable:
                self._loop.call_later(1, self._watch.look_again)
                return b""
        if self._subscription.is_behind:
            self._watch.look_again()
        return messages
