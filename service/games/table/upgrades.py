"""Old events are stored and served as they were written, and brought up to date only to be folded or verified."""

from collections.abc import Callable, Mapping
from typing import Any

Fields = dict[str, Any]  # of all an event's parts, merged. Those of a withheld part are missing
Upgrades = Mapping[tuple[str, int], Callable[[Fields], Fields]]  # by type and version, the step to the next version


class UnknownVersion(ValueError):
    pass


def _line_gains_voice(values: Fields) -> Fields:
    if "voice" in values or "speaker" in values:
        raise UnknownVersion("version 1 of line_spoken has no voice and no speaker.")
    values["voice"] = "character" if values.get("channel") == "story" else None
    if "text" in values:
        values["speaker"] = None
    return values


def _omission_gains_tone(values: Fields) -> Fields:
    if "tone" in values:
        raise UnknownVersion("version 1 of passage_omitted has no tone.")
    return values | {"tone": None}


# The fields that a stored event of an earlier version lacks, although every new one has them.
NOT_ALWAYS_THERE = {"line_spoken": ("voice", "speaker")}
# The table's own. A game's are in its plugin.
UPGRADES: Upgrades = {("line_spoken", 1): _line_gains_voice, ("passage_omitted", 1): _omission_gains_tone}
