"""Old events are stored and served as they were written, and brought up to date only to be folded or verified."""

from collections.abc import Callable, Mapping
from typing import Any

Fields = dict[str, Any]  # of all an event's parts, merged. Those of a withheld part are missing
Upgrades = Mapping[tuple[str, int], Callable[[Fields], Fields]]  # by type and version, the step to the next version


class UnknownVersion(ValueError):
    pass
