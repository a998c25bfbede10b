"""Old events are stored and served as they were written, and brought up to date only to be folded or verified.

To change an event's shape, raise `version` on its class and add the step from the old version here.
"""

from collections.abc import Callable

from service.log.chain import Json


class UnknownVersion(ValueError):
    pass


def _line_gains_voice(values: Json) -> Json:
    if "voice" in values or "speaker" in values:
        raise UnknownVersion("version 1 of line_spoken has no voice and no speaker.")
    values["voice"] = "character" if values.get("channel") == "story" else None
    if "text" in values:
        values["speaker"] = None
    return values


# (type, old version) -> a function from that version's fields, all parts merged, to the next version's.
# The fields of a withheld part are missing.
STEPS: dict[tuple[str, int], Callable[[Json], Json]] = {("line_spoken", 1): _line_gains_voice}


def upgraded(kind: str, version: int, current: int, values: Json) -> Json:
    while version != current:
        if (kind, version) not in STEPS:
            raise UnknownVersion(f"This release cannot read version {version} of {kind}.")
        values, version = STEPS[kind, version](values), version + 1
    return values
