"""The edits that stand, with their words as one viewer reads them."""

from typing import NamedTuple

from domain.table.events import LineSpoken, PictureRole, PictureSet, Voice
from domain.table.reader import Reader
from service.games.kit.moments import Moment
from service.narrative.notation import bare_tag
from service.narrative.story import Artwork, FrontMatter


class Rewording(NamedTuple):
    seq: int
    event: int
    text: str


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


def rewording_of(seq: int, reader: Reader) -> Rewording | None:
    edits = reader.words.edits
    edit = edits.rewordings.get(seq)
    text = None if edit in edits.omitted else reader.text(edit)
    return Rewording(edit, seq, text) if edit and text else None


def artworks(role: PictureRole, reader: Reader, *, omitted: bool = False) -> list[tuple[PictureSet, Artwork]]:
    """Oldest first."""
    return [
        (event, Artwork(seq, role, event.width, event.height, event.alt, event.credit))
        for seq, event in reader.pictures().items()
        if event.role == role and (omitted or seq not in reader.words.edits.omitted)
    ]


def cover_of(reader: Reader) -> Artwork | None:
    return next((artwork for _, artwork in reversed(artworks("cover", reader))), None)


def front_matter(reader: Reader) -> FrontMatter:
    edits = reader.words.edits
    if edits.front_matter in edits.omitted:
        return FrontMatter()
    texts = {name: reader.text(edits.front_matter, name) for name in ("summary", "foreword", "afterword", "credits")}
    tags = filter(None, map(bare_tag, (reader.text(edits.front_matter, "tags") or "").split()))
    return FrontMatter(**texts, tags=tuple(dict.fromkeys(tags)), warnings=edits.warnings)
