"""Sending a body without holding it in memory, or the event loop, for as long as its client takes."""

import asyncio
from collections.abc import Iterable, Iterator
from contextlib import ExitStack
from functools import partial
from typing import IO

from service.api.server.exchange import Holdings
from service.api.server.resources import spool
from service.api.server.wsgi import Send

MOST_HELD_BYTES = 2**21
_PIECE = 2**16


def parked(body: bytes, held: Holdings) -> Iterable[bytes]:
    """A long one waits in a temporary file. Blocks.

    With no room there it stays in memory, since it may tell of a command that has been carried out.
    """
    if len(body) <= MOST_HELD_BYTES:
        return [body]
    try:
        with ExitStack() as unless_written:
            file = unless_written.enter_context(spool())
            file.rollover()
            file.write(body)
            file.flush()
            held.hold(unless_written.pop_all())
    except OSError:
        return [body]
    return pieces_of(file)


def pieces_of(file: IO[bytes]) -> Iterator[bytes]:
    file.seek(0)
    yield from iter(partial(file.read, _PIECE), b"")


async def send_body(body: Iterable[bytes], send: Send, *, more: bool = False) -> None:
    # In pieces, so that a slow download is seen to make progress.
    pieces = (chunk[start : start + _PIECE] for chunk in body for start in range(0, len(chunk), _PIECE))
    piece = next(pieces, b"")
    for following in pieces:
        await send({"type": "http.response.body", "body": piece, "more_body": True})
        await asyncio.sleep(0)  # `send` does not yield to other requests while the client keeps up
        piece = following
    await send({"type": "http.response.body", "body": piece, "more_body": more})
