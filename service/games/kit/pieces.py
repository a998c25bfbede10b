"""What is told of each event, in order, and how that is set into chapters of passages."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass

from domain.table.frozen import replace
from service.games.kit.phrases import Phrases
from service.narrative.notation import bare
from service.narrative.story import Chapter, Narration, Passage, Speech, Told, Tone


@dataclass(frozen=True)
class ChapterStart(Told):
    """It stays for as long as anything in the chapter does."""

    title: str
    renamed: bool = False


@dataclass(frozen=True)
class Item(Told):
    """A part of one sentence, such as one prop of several. With no key, it is a sentence of one paragraph."""

    key: str
    turn: int
    text: str
    tone: Tone


Piece = ChapterStart | Item | Passage


def chapters(pieces: Iterable[Piece], say: Phrases, with_omitted: bool) -> list[Chapter]:
    opened: list[tuple[ChapterStart, list[Item | Passage]]] = []
    for piece in pieces:
        if isinstance(piece, ChapterStart):
            opened.append((piece, []))
        elif with_omitted or not piece.omitted:
            opened[-1][1].append(piece)
    found: list[Chapter] = []
    introduced: set[tuple[int, str]] = set()
    count = 0
    for start, inside in opened:
        passages = list(_named(_joined(inside, say), introduced))
        is_read = start.renamed or any(not passage.omitted for passage in passages)
        count += is_read
        if is_read or passages:
            event = start.events[0] if start.events else None
            found.append(Chapter(start.title, passages, event, start.renamed, count if is_read else None))
    return found


def _joined(pieces: Iterable[Item | Passage], say: Phrases) -> Iterator[Passage]:
    """Items in a row make one sentence, even with an omitted piece between, so editors and readers get the same one."""
    slots: list[list[Item] | Passage] = []
    sentence: list[Item] = []
    for piece in pieces:
        if not isinstance(piece, Item):
            slots.append(piece)
            sentence = sentence if piece.omitted else []
        elif piece.omitted:
            slots.append([piece])
        elif sentence and (sentence[0].key, sentence[0].tone) == (piece.key, piece.tone):
            sentence.append(piece)
        else:
            sentence = [piece]
            slots.append(sentence)
    return (_sentence(slot, say) if isinstance(slot, list) else slot for slot in slots)


def _sentence(items: Sequence[Item], say: Phrases) -> Narration:
    first, texts = items[0], [item.text for item in items]
    text = say(first.key, first.turn, items=say.listed(texts)) if first.key else say.marks["space"].join(texts)
    events = tuple(dict.fromkeys(seq for item in items for seq in item.events))
    return Narration(say(f"tone_{first.tone}", text=text), first.tone, events=events, omitted=first.omitted)


def _named(passages: Iterable[Passage], introduced: set[tuple[int, str]]) -> Iterator[Passage]:
    """A name has its ruby the first time, and stands once over lines in a row."""
    before = None
    for passage in passages:
        heading = None
        if isinstance(passage, Speech) and passage.speaker:
            speaker, known = passage.speaker, replace(passage.speaker, name=bare(passage.speaker.name))
            heading = known, passage.voice, passage.cue
            continues = heading == before and not passage.omitted
            if continues or (speaker.number, speaker.name) in introduced:
                speaker = known
            elif not passage.omitted:
                introduced.add((speaker.number, speaker.name))
            passage = replace(passage, speaker=speaker, continues=continues)
        if not passage.omitted:
            before = heading
        yield passage
