"""The edits that stand, with their words as one viewer reads them."""

from domain.table.events import LineSpoken, Voice
from domain.table.reader import Reader
from service.games.kit.moments import Moment
from service.narrative.notation import bare_tag
from service.narrative.story import FrontMatter


def voice_of(moment: Moment) -> tuple[Voice, str | None]:
    """And the name of an NPC."""
    if given := moment.reader.words.edits.voices.get(moment.seq):
        return given.voice, moment.text(given.seq, "speaker")
    if isinstance(line := moment.event, LineSpoken):
        return line.voice or "player", line.speaker
    return "character", None


def heading_of(seq: int, reader: Reader) -> str | None:
    edits = reader.words.edits
    heading = edits.headings.get(seq)
    return None if heading in edits.omitted else reader.text(heading)


def front_matter(reader: Reader) -> FrontMatter:
    edits = reader.words.edits
    if edits.front_matter in edits.omitted:
        return FrontMatter()
    texts = {name: reader.text(edits.front_matter, name) for name in ("summary", "foreword", "afterword", "credits")}
    tags = filter(None, map(bare_tag, (reader.text(edits.front_matter, "tags") or "").split()))
    return FrontMatter(**texts, tags=tuple(dict.fromkeys(tags)), warnings=edits.warnings)
