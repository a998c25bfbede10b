import time
from collections.abc import Callable
from concurrent.futures import Future
from contextlib import AbstractContextManager, ExitStack
from dataclasses import dataclass, field
from typing import Any, Literal, TypeVar

from domain.table.refusals import Refusal
from service.reading.subscription import Head, Subscription
from service.sessions.repository import SessionRepository

T = TypeVar("T")

MOST_JSON_BYTES = 256 * 2**10
HEAVY_BYTES = 4 * 2**20  # of a session's weight, past which its work has lanes apart: about 9,000 lines
NOT_YET = 202  # a long poll's view answers the bridge with this status, which no client is sent

Lane = Literal[
    "files",
    "health",
    "feeds",
    "searches",
    "writes",
    "heavy_writes",
    "reads",
    "long_reads",
    "heavy_reads",
    "backlogs",
    "short_logs",
    "long_logs",
]


@dataclass(frozen=True)
class Handling:
    """What a route tells the bridge before its view is called."""

    lane: Lane | None = None  # by default, that of its method
    body_limit: int = MOST_JSON_BYTES
    # Refuses a caller before more than a JSON body's worth has been read. It runs on the event loop: no waiting.
    admit: Callable[[], None] | None = None
    # The same, in a thread, for what needs the database. It runs in the serving process even for large work.
    vet: Callable[[], None] | None = None
    # Whether this request is so much work that it must queue for a process of its own.
    is_large: Callable[[], bool] | None = None
    # Another lane, for one that is not large but would still hold up the light ones of its own.
    slower_lane: Callable[[], Lane | None] | None = None
    # Tries to start the work on the event loop: no waiting. If it gives a result, the view is called there too.
    shortcut: Callable[[], Future[Any] | None] | None = None
    # Whether it will stay open. Those come back all at once, after a move or a restart, and have limits of their own,
    # so no queue refuses them. It runs on the event loop: no waiting.
    lingers: Callable[[], bool] | None = None


@dataclass
class LongPoll:
    repository: SessionRepository
    session_id: str
    seen: Head
    seconds: float
    is_due: bool = False  # the view must now answer with what there is


class Holdings(ExitStack):
    """A view that has missed its deadline goes on in its thread, and must not keep what it takes after the answer."""

    is_released = False

    def __exit__(self, *_: object) -> None:
        self.is_released = True
        super().__exit__(None, None, None)

    def hold(self, thing: AbstractContextManager[T]) -> T:
        held = self.enter_context(thing)
        if self.is_released:
            self.close()
        return held


@dataclass
class Exchange:
    """What the bridge and a Flask view tell each other about one request."""

    request_id: str
    may_linger: Callable[[], bool] = lambda: True  # whether there are connections to spare for a stream
    refusal: Exception | None = None  # to answer with, in place of calling the view
    done: Any = None  # the result of its route's shortcut, which the view has only to tell
    is_counted: bool = False  # against its seat's rate limit
    bad_body: Refusal | None = None  # why the body has not been read whole
    # A view that leaves one here has its response kept open, and fed from the log.
    subscription: Subscription | None = None
    # A view that leaves one here is called again whenever the log moves, for as long as it answers `NOT_YET`.
    long_poll: LongPoll | None = None
    held: Holdings = field(default_factory=Holdings)  # released when the response has ended
    began: float = field(default_factory=time.perf_counter)
    route: str | None = None
    session_id: str | None = None
    code: str | None = None
