"""Sending a body without holding it in memory, or the event loop, for as long as its client takes."""

import asyncio
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from functools import partial
from threading import Semaphore
from typing import IO

from service.api.server.admission import overloaded
from service.api.server.exchange import Holdings
from service.api.server.resources import spool
from service.api.server.wsgi import Send

MOST_HELD_BYTES = 2**21
MOST_IN_MEMORY, MOST_ON_DISK = 2, 32  # longer bodies. The files are of those that the process keeps for itself
_PIECE = 2**16


class Parking:
    """Where long bodies wait for their clients: a few in memory, and some more in temporary files."""

    def __init__(self) -> None:
        self._in_memory, self._on_disk = Semaphore(MOST_IN_MEMORY), Semaphore(MOST_ON_DISK)

    def parked(self, body: bytes, held: Holdings) -> Iterable[bytes]:
        """Blocks. Raises a refusal if every place is taken, and an `OSError` if there is no room."""
        if len(body) <= MOST_HELD_BYTES or held.hold(_place(self._in_memory)):
            return [body]
        if not held.hold(_place(self._on_disk)):
            raise overloaded()
        file = held.hold(spool())
        file.rollover()  # or it would copy the body in memory first
        file.write(body)
        file.flush()
        return pieces_of(file)


@contextmanager
def _place(among: Semaphore) -> Iterator[bool]:
    is_free = among.acquire(blocking=False)
    try:
        yield is_free
    finally:
        if is_free:
            among.release()


def pieces_of(file: IO[bytes]) -> Iterator[bytes]:
    file.seek(0)
    yield from iter(partial(file.read, _PIECE), b"")


def in_pieces(body: Iterable[bytes]) -> Iterator[bytes]:
    return (chunk[start : start + _PIECE] for chunk in body for start in range(0, len(chunk), _PIECE))


async def send_body(body: Iterable[bytes], send: Send, *, more: bool = False) -> None:
    pieces = in_pieces(body)  # so that a slow download is seen to make progress
    piece = next(pieces, b"")
    for following in pieces:
        await send({"type": "http.response.body", "body": piece, "more_body": True})
        await asyncio.sleep(0)  # `send` does not yield to other requests while the client keeps up
        piece = following
    await send({"type": "http.response.body", "body": piece, "more_body": more})
