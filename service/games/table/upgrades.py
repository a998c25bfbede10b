"""The steps that bring the table's own older events up to date. A game's are in its plugin."""

from service.games.kit.upgrades import Fields, UnknownVersion, Upgrades


def _line_gains_voice(values: Fields) -> Fields:
    if "voice" in values or "speaker" in values:
        raise UnknownVersion("version 1 of line_spoken has no voice and no speaker.")
    values["voice"] = "character" if values.get("channel") == "story" else None
    if "text" in values:
        values["speaker"] = None
    return values


UPGRADES: Upgrades = {("line_spoken", 1): _line_gains_voice}
