"""The referee's remarks, and the passages that they make once the host has cut and reworded them."""

import re
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field

from domain.table.edits import PLACEHOLDER
from domain.table.frozen import replace
from domain.table.reader import Reader
from domain.table.text import PROSE
from service.games.kit.edits import Rewording, rewording_of
from service.games.kit.phrases import Phrases
from service.narrative.story import Grid, Narration, Passage, RefereeWording, Told, Tone


@dataclass(frozen=True)
class Remark(Told):
    """A sentence of the wording. Those with an `item`, such as one prop of several, make one sentence in a row."""

    key: str  # with none, the items are sentences of one paragraph
    turn: int  # which of its wordings; it differs for each sentence with that key
    tone: Tone = "story"
    blanks: Mapping[str, str | None] = field(default_factory=dict)  # None for words that are omitted
    item: str | None = None
    is_outcome: bool = False
    grid: Grid | None = None  # told in its place until it is reworded; the sentences have placeholders


def _sentences(pieces: Iterable[Remark | Passage]) -> list[list[Remark] | Passage]:
    """An omitted passage between two items does not part them, so that editors and readers get the same sentence."""
    found: list[list[Remark] | Passage] = []
    told: list[Remark] = []
    for piece in pieces:
        if not isinstance(piece, Remark):
            found.append(piece)
            told = told if piece.omitted else []
            continue
        last = found[-1] if piece.omitted and found else told
        if isinstance(last, list) and last and piece.item is not None and _kind(last[0]) == _kind(piece):
            last.append(piece)
        else:
            found.append(sentence := [piece])
            told = told if piece.omitted else sentence
    return found


def _kind(remark: Remark) -> tuple[object, ...]:
    return remark.key, remark.tone, remark.omitted, remark.omitted_tone


class Voiceover:
    def __init__(self, pieces: Iterable[Told], say: Phrases, reader: Reader, brief: bool) -> None:
        self._say, self._brief = say, brief
        self._of_event: dict[int, list[Remark]] = {}
        self._rewordings: dict[tuple[str, int], list[Rewording]] = {}
        for remark in pieces:
            if isinstance(remark, Remark) and remark.tone == "story" and remark.events:
                self._of_event.setdefault(remark.events[0], []).append(remark)
                if rewording := rewording_of(remark.events[0], reader):
                    self._rewordings.setdefault((remark.key, remark.turn), []).append(rewording)

    def passages(self, pieces: Iterable[Remark | Passage]) -> Iterator[Passage]:
        for each in _sentences(pieces):
            if not isinstance(each, list):
                yield each
            elif told := self._narration(each):
                events = tuple(dict.fromkeys(seq for remark in each for seq in remark.events))
                yield replace(told, events=events, omitted=each[0].omitted, omitted_tone=each[0].omitted_tone)

    def _narration(self, sentence: Sequence[Remark]) -> Narration | Grid | None:
        """None if it is left unsaid."""
        first, say = sentence[0], self._say
        blanks = dict(first.blanks)
        if first.item is not None:
            items = [remark.item for remark in sentence if remark.item]
            blanks["items"] = (say.listed if first.key else say.marks["space"].join)(items) or None
        template, wording = self._template(first), self._wording(sentence, blanks)
        if wording and wording.reworded:
            if first is not max(self._of_event[first.events[0]], key=lambda remark: remark.is_outcome):
                return None  # one rewording stands for all that is said of its event
            template = wording.text
        elif first.grid:
            return replace(first.grid, sentences=tuple(_filled(each, blanks) for each in first.grid.sentences))
        elif self._brief and first.tone == "story" and not first.is_outcome:
            return None
        if any(blanks.get(each[1:-1], "") is None for each in PLACEHOLDER.findall(template)):
            return None
        return Narration(say(f"tone_{first.tone}", text=_filled(template, blanks)), first.tone, wording)

    def _template(self, remark: Remark) -> str:
        if remark.grid:
            return "\n".join(remark.grid.sentences)
        return self._say.template(remark.key, remark.turn) if remark.key else "{items}"

    def _wording(self, sentence: Sequence[Remark], blanks: Mapping[str, str | None]) -> RefereeWording | None:
        first = sentence[0]
        if first.tone != "story" or not first.events:
            return None
        known = {name: words for name, words in blanks.items() if words}
        parts = {(remark.key, remark.turn) for remark in sentence}
        if latest := max((each for part in parts for each in self._rewordings.get(part, ())), default=None):
            return RefereeWording(latest.event, latest.text, known, reworded=True)
        text = "\n".join(map(self._template, self._of_event[first.events[0]]))
        return RefereeWording(first.events[0], text, known, reworded=False)


def _filled(template: str, blanks: Mapping[str, str | None]) -> str:
    """A placeholder that is repeated until the story would swell stays as it was typed, as an unknown one does."""
    room = PROSE.length + sum(len(words or "") for words in blanks.values())

    def fill(placeholder: re.Match[str]) -> str:
        nonlocal room
        words = blanks.get(placeholder[0][1:-1]) or ""
        room -= len(words)
        return words if words and room >= 0 else placeholder[0]

    return PLACEHOLDER.sub(fill, template)
