from contextlib import ExitStack
from dataclasses import dataclass, field

from service.reading.subscription import Subscription

MOST_JSON_BYTES = 256 * 2**10


@dataclass
class Exchange:
    """What the ASGI wrapper and a Flask view tell each other about one request."""

    request_id: str
    body: bytes | None = None  # None while it is longer than `body_limit`, or has stalled
    stalled: bool = False
    # A view that raises this, having admitted the caller, is called again once that much has been read.
    body_limit: int = MOST_JSON_BYTES
    # A view that leaves one here has its response kept open, and fed from the log.
    subscription: Subscription | None = None
    held: ExitStack = field(default_factory=ExitStack)  # released when the response has ended
    route: str | None = None
    session_id: str | None = None
    code: str | None = None
