import asyncio
from typing import IO

from domain.table.refusals import Refusal
from service.api.server.wsgi import Receive
from service.problems import ServiceError


class Body:
    """A request's body, read on the event loop so that a slow client holds no thread."""

    def __init__(self, receive: Receive, patience: float, file: IO[bytes]) -> None:
        self._receive, self._patience, self.file = receive, patience, file
        self._size, self._is_whole = 0, False

    async def read(self, declared: int, limit: int) -> Refusal | None:
        """Reads on, up to that limit. Returns why the body is still not whole, if it is not."""
        self.file.seek(self._size)
        try:
            while not self._is_whole and max(declared, self._size) <= limit:
                async with asyncio.timeout(self._patience):
                    message = await self._receive()
                if message["type"] == "http.disconnect":
                    raise ConnectionAbortedError
                self._size += self.file.write(message["body"])
                self._is_whole = not message["more_body"]
        except TimeoutError:
            return Refusal(ServiceError.request_timeout)
        self.file.seek(0)
        if self._is_whole and self._size <= limit:
            return None
        return Refusal(ServiceError.too_large, f"The most is {limit:,} bytes.")
