"""What is told of each event, in order, and how that is set into chapters of passages."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass

from domain.table.frozen import replace
from service.games.kit.referee import Remark, Voiceover
from service.narrative.notation import bare
from service.narrative.story import Chapter, Passage, Speech, Told
from service.narrative.styling import Stylist


@dataclass(frozen=True)
class ChapterStart(Told):
    """It stays for as long as anything in the chapter does."""

    title: str
    renamed: bool = False


Piece = ChapterStart | Remark | Passage


def chapters(pieces: Iterable[Piece], voiceover: Voiceover, stylist: Stylist, with_omitted: bool) -> list[Chapter]:
    opened: list[tuple[ChapterStart, list[Remark | Passage]]] = []
    for piece in pieces:
        if isinstance(piece, ChapterStart):
            opened.append((replace(piece, title=stylist.text(piece.title)), []))
        else:
            opened[-1][1].append(piece)
    found: list[Chapter] = []
    introduced: set[tuple[int, str]] = set()
    count = 0
    for start, inside in opened:
        shown = (stylist.passage(each) for each in voiceover.passages(inside) if with_omitted or not each.omitted)
        passages = list(_named(shown, introduced))
        is_read = start.renamed or any(not passage.omitted for passage in passages)
        count += is_read
        if is_read or passages:
            event = start.events[0] if start.events else None
            found.append(Chapter(start.title, passages, event, start.renamed, count if is_read else None))
    return found


def _named(passages: Iterable[Passage], introduced: set[tuple[int, str]]) -> Iterator[Passage]:
    """A name has its ruby the first time, and stands once over lines in a row."""
    before = None
    for passage in passages:
        heading = None
        if isinstance(passage, Speech) and passage.speaker:
            speaker, name = passage.speaker, bare(passage.speaker.name)
            known = speaker if name == speaker.name else replace(speaker, name=name)
            heading = known, passage.voice, passage.cue
            continues = heading == before and not passage.omitted
            if continues or (speaker.number, speaker.name) in introduced:
                speaker = known
            elif not passage.omitted:
                introduced.add((speaker.number, speaker.name))
            if continues or speaker is not passage.speaker:
                passage = replace(passage, speaker=speaker, continues=continues)
        if not passage.omitted:
            before = heading
        yield passage
