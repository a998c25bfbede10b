"""Waiting on the event loop for a log to move, which holds no thread and no database connection."""

import asyncio
from collections import deque
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from typing import Protocol

from service.api.server.wsgi import Receive
from service.reading.subscription import Head
from service.sessions.repository import SessionRepository

_NEWS = 16  # heads; whoever has missed more reads the log anyway


class Watched(Protocol):
    """A stream's place in a log, or a long poll's."""

    repository: SessionRepository
    session_id: str
    seen: Head


class Watch:
    def __init__(self, watched: Watched) -> None:
        self._watched, self._loop = watched, asyncio.get_running_loop()
        self._woken = asyncio.Event()
        self._told: deque[Head | None] = deque(maxlen=_NEWS)
        self.is_ended = False

    @property
    def seen(self) -> Head:
        return self._watched.seen

    @contextmanager
    def kept(self, receive: Receive, stopping: asyncio.Future[None]) -> Iterator[None]:
        """It ends when the client leaves or the server stops."""
        hangup = asyncio.ensure_future(receive())
        hangup.add_done_callback(self._end)
        stopping.add_done_callback(self._end)
        try:
            with self._watched.repository.listening(self._watched.session_id, self):
                self.look_again()  # an event may have come between the view's reading and this
                yield
        finally:
            stopping.remove_done_callback(self._end)
            hangup.cancel()

    async def news(self, deadline: float) -> deque[Head | None] | None:
        """Once it is woken, the heads that it has been told since last time. None at the deadline, or if it ends."""
        if not (self._woken.is_set() or self.is_ended):
            with suppress(TimeoutError):
                async with asyncio.timeout_at(deadline):
                    await self._woken.wait()
        if self.is_ended or self._loop.time() >= deadline or not self._woken.is_set():
            return None
        self._woken.clear()
        heads, self._told = self._told, deque(maxlen=_NEWS)
        return heads

    def wake(self, head: Head | None) -> None:
        self._loop.call_soon_threadsafe(self._hear, head)

    def look_again(self) -> None:
        self._woken.set()

    def _hear(self, head: Head | None) -> None:
        self._told.append(head)
        self._woken.set()

    def _end(self, _: object) -> None:
        self.is_ended = True
        self._woken.set()
