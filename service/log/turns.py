"""Taking turns with live play, for long work that is done in steps."""

import time
from collections.abc import Iterator
from contextlib import contextmanager


@contextmanager
def giving_way() -> Iterator[None]:
    """Rests for as long as the step took, so that commands have Python's lock and the database's half the time."""
    started = time.monotonic()
    yield
    time.sleep(time.monotonic() - started)
