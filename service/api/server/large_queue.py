"""The line in which large requests wait, holding no thread, for the process that answers them."""

import asyncio
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor

from service.api.server.exchange import Exchange
from service.api.server.large_process import LargeProcess
from service.api.server.logs import logger
from service.api.server.resources import spool
from service.api.server.wsgi import Answer, Environ, Receive
from service.problems import NotYet, ServiceError

MOST_WAITING = 64
_IDLE_SECONDS = 60


class LargeQueue:
    def __init__(self, start: Callable[[], LargeProcess]) -> None:
        self._start, self._thread = start, ThreadPoolExecutor(1, "large")
        self._process: LargeProcess | None = None
        self._turn, self._waiting = asyncio.Lock(), 0
        self._idle: asyncio.TimerHandle | None = None

    async def answer(self, environ: Environ, exchange: Exchange, receive: Receive) -> Answer:
        """Raises `ConnectionAbortedError`, with the work stopped, as soon as the client has gone."""
        if self._waiting >= MOST_WAITING:
            raise NotYet(ServiceError.rate_limited, f"{MOST_WAITING} large requests are already waiting.", 10)
        self._waiting += 1
        work, hangup = asyncio.ensure_future(self._in_turn(environ, exchange)), asyncio.ensure_future(receive())
        try:
            await asyncio.wait((work, hangup), return_when=asyncio.FIRST_COMPLETED)
            if not work.done():
                raise ConnectionAbortedError
            return work.result()
        finally:
            self._waiting -= 1
            work.cancel()
            hangup.cancel()

    def stop_process(self) -> None:
        """The next large request starts another."""
        if self._process:
            self._process.kill()
        self._process = None

    async def _in_turn(self, environ: Environ, exchange: Exchange) -> Answer:
        loop = asyncio.get_running_loop()
        async with self._turn:
            if self._idle:
                self._idle.cancel()
            if not (self._process and self._process.is_alive):
                self._process = self._start()
            file = exchange.held.hold(spool())
            try:
                return await loop.run_in_executor(self._thread, self._process.call, environ, file)
            except (EOFError, ConnectionError) as error:
                self.stop_process()
                logger.warning("the process for large requests failed", extra={"fields": {"cause": repr(error)}})
                raise NotYet(ServiceError.large_work_failed, "", 2) from error
            except (asyncio.CancelledError, OSError):  # either leaves its answer half read
                self.stop_process()
                raise
            finally:
                self._idle = loop.call_later(_IDLE_SECONDS, self.stop_process)
