"""RFC 6902 patches between states, of `add`, `remove` and `replace` alone.

The `jsonpatch` package, which the tests apply them with, walks every unchanged branch: four fifths of a replay's time.
"""

from collections.abc import Iterator
from typing import Any

from domain.table.differences import differences

_FEW = 20


def patch(before: Any, after: Any, path: str = "") -> Iterator[dict[str, Any]]:
    """For states, whose keys need no escaping, and where no field is at times a number and at times a boolean."""
    if isinstance(before, dict) and isinstance(after, dict) and before.keys() <= after.keys():
        for key, value in after.items():
            if key not in before:
                yield {"op": "add", "path": f"{path}/{key}", "value": value}
            elif before[key] is not value and before[key] != value:
                yield from patch(before[key], value, f"{path}/{key}")
    elif isinstance(before, list) and isinstance(after, list) and after:
        yield from _of_lists(before, after, path)
    else:
        yield {"op": "replace", "path": path, "value": after}


def _of_lists(before: list[Any], after: list[Any], path: str) -> Iterator[dict[str, Any]]:
    changed = differences(before, after)
    # An id that comes or goes in the middle, as an unused prop's does, must not be told as a change of all the rest.
    may_shift = isinstance(after[0], int) and 0 < abs(len(after) - len(before)) <= _FEW
    if may_shift and (at := next(changed, None)) is not None:
        if len(after) < len(before):
            yield {"op": "remove", "path": f"{path}/{at}"}
            yield from _of_lists(before[:at] + before[at + 1 :], after, path)
        else:
            yield {"op": "add", "path": f"{path}/{at}", "value": after[at]}
            yield from _of_lists([*before[:at], after[at], *before[at:]], after, path)
        return
    for index in changed:
        yield from patch(before[index], after[index], f"{path}/{index}")
    for index in range(len(before), len(after)):
        yield {"op": "add", "path": f"{path}/{index}", "value": after[index]}
    for index in reversed(range(len(after), len(before))):
        yield {"op": "remove", "path": f"{path}/{index}"}
