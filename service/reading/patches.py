"""RFC 6902 patches between states, of `add`, `remove` and `replace` alone.

The `jsonpatch` package, which the tests apply them with, walks every unchanged branch: four fifths of a replay's time.
"""

from collections.abc import Iterator
from typing import Any


def patch(before: Any, after: Any, path: str = "") -> Iterator[dict[str, Any]]:
    """For states, whose keys need no escaping, and where no field is at times a number and at times a boolean."""
    if isinstance(before, dict) and isinstance(after, dict) and before.keys() <= after.keys():
        for key, value in after.items():
            if key not in before:
                yield {"op": "add", "path": f"{path}/{key}", "value": value}
            elif before[key] is not value and before[key] != value:
                yield from patch(before[key], value, f"{path}/{key}")
    elif isinstance(before, list) and isinstance(after, list) and after:
        for index, (old, new) in enumerate(zip(before, after, strict=False)):
            if old is not new and old != new:
                yield from patch(old, new, f"{path}/{index}")
        for index in range(len(before), len(after)):
            yield {"op": "add", "path": f"{path}/{index}", "value": after[index]}
        for index in reversed(range(len(after), len(before))):
            yield {"op": "remove", "path": f"{path}/{index}"}
    else:
        yield {"op": "replace", "path": path, "value": after}
