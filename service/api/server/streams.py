"""Feeds an open stream whenever its watch is woken."""

import asyncio
from collections.abc import Awaitable, Callable, Collection, Iterable
from contextlib import suppress
from functools import partial

from domain.table.refusals import Refusal
from service.api.server.exchange import HEAVY_BYTES, Holdings, Lane
from service.api.server.lanes import Lanes
from service.api.server.sending import Parking, send_body
from service.api.server.watch import Watch
from service.api.server.wsgi import Send
from service.problems import Unavailable
from service.reading.subscription import Head, Subscription

HEARTBEAT = 15.0


class Stream:
    def __init__(self, subscription: Subscription, watch: Watch, lanes: Lanes, parking: Parking) -> None:
        self._subscription, self._watch, self._lanes, self._parking = subscription, watch, lanes, parking
        self._loop = asyncio.get_running_loop()

    async def run(self, send: Send) -> None:
        with suppress(Refusal, OSError):  # with nowhere to park its messages it ends, and its client resumes
            await self._feed(partial(send_body, send=send, more=True))
        await send({"type": "http.response.body"})

    async def _feed(self, write: Callable[[Iterable[bytes]], Awaitable[None]]) -> None:
        await write([b": open\n\n"])
        beat = self._loop.time() + HEARTBEAT
        while not self._subscription.is_reset:
            if (heads := await self._watch.news(beat)) is not None:
                with Holdings() as held:
                    await write(await self._pull(heads, held))
            elif self._watch.is_ended:
                return
            else:
                await write([b": still here\n\n"])
                beat = self._loop.time() + HEARTBEAT

    async def _pull(self, heads: Collection[Head | None], held: Holdings) -> Iterable[bytes]:
        subscription = self._subscription
        if heads and (at_hand := subscription.pull_from_memory(heads)) is not None:
            messages: Iterable[bytes] = [at_hand]
        else:
            try:
                messages = await self._lanes.pull(
                    self._lane(), lambda: self._parking.parked(subscription.pull(), held), subscription.session_id
                )
            except Unavailable:
                self._loop.call_later(1, self._watch.look_again)
                return ()
        if subscription.is_behind:
            self._watch.look_again()
        return messages

    def _lane(self) -> Lane:
        if self._subscription.is_far_behind:
            return "backlogs"
        return "heavy_reads" if self._subscription.weight > HEAVY_BYTES else "reads"
