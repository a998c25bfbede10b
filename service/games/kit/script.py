"""A story while it is being written, and what a game supplies to write its part."""

from collections import deque
from collections.abc import Iterator
from itertools import takewhile
from typing import Any, Protocol, TypeVar
from zlib import crc32

from domain.table.events import LineSpoken, PhaseStarted, Voice
from domain.table.frozen import replace
from domain.table.message import Event
from service.games.kit.cast import Cast
from service.games.kit.edits import artworks, heading_of, rewording_of, voice_of
from service.games.kit.moments import Chronicle, Moment
from service.games.kit.order import ToldOrder
from service.games.kit.phrases import Phrases
from service.games.kit.pieces import ChapterStart, Piece
from service.games.kit.referee import Remark
from service.narrative.notation import bare, cut, embedded, literal, plain, quoted
from service.narrative.story import Figure, Illustration, Narration, Passage, Placard, Scene, Speaker, Speech, Tone

E = TypeVar("E", bound=Event)


class Teller(Protocol):
    """One game's way of telling a session."""

    def about(self, seat: int) -> str:
        """The character's line in the cast list."""

    def tell(self, moment: Moment) -> None:
        """Hears every event, the table's too, before the table tells its own part of it."""

    def close(self) -> None:
        """The game has ended, or the log has."""

    def sheets(self) -> Iterator[Passage]:
        """The appendix, as the sheets stand at the end. Not asked of a session that never started."""


class Script:
    """Whatever is added tells of the present moment, and so follows the edits of that event.

    An omitted event is written like any other and only marked, so that cutting one passage rewords no other.
    """

    def __init__(self, chronicle: Chronicle, say: Phrases, mechanics: bool) -> None:
        self.chronicle, self.reader, self.say, self.mechanics = chronicle, chronicle.reader, say, mechanics
        moments, self.table = chronicle.moments(), chronicle.table_at(len(chronicle.events))
        self.order, self.cast = ToldOrder(moments), Cast(moments, self.table, say)
        self.moments = self.order.moments
        self.pieces: list[Piece] = []
        self._now: Moment | None = None
        self._turns: dict[str, int] = {}
        self._started = min((seq for seq, _ in self.all_of(PhaseStarted)), default=self.table.seq + 1)

    def played(self) -> Iterator[Moment]:
        """Makes each moment the present in turn, and gives what is told of it its heading and its picture."""
        left_behind = self.order.headings_left_behind()
        waiting, pictures = deque(left_behind), deque(self._illustrations())
        for moment in self.moments:
            position = self.order.position(moment.seq)
            while waiting and left_behind[waiting[0]] < position:
                self._head(len(self.pieces), waiting.popleft())
            self._now, first = moment, len(self.pieces)
            yield moment
            self._make_room_to_reword(first, moment)
            if moment.seq not in left_behind:
                self._head(first, moment.seq)
            while pictures and self.order.position(pictures[0].before) <= position:
                self._illustrate(first, pictures.popleft())
        self._now = None

    def board_view(self, seq: int) -> Any:
        """Just after that event; None in the lobby."""
        table = self.chronicle.table_at(seq)
        return table.board and table.game.view(table.board, self.reader)

    def all_of(self, kind: type[E]) -> Iterator[tuple[int, E]]:
        """For looking ahead: each such event, with its seq."""
        return ((moment.seq, moment.event) for moment in self.moments if isinstance(moment.event, kind))

    def omits(self, seq: int) -> bool:
        """For words that are told away from their own event."""
        return seq in self.reader.words.edits.omitted

    def unless_omitted(self, seq: int | None, text: str | None) -> str | None:
        return None if seq is None or self.omits(seq) else text

    def can_open_scene(self, seq: int) -> bool:
        """If not, the heading should wait for the next event of the scene."""
        return not self.omits(seq) or heading_of(seq, self.reader) is not None

    def name(self, seat: int) -> str:
        """To stand inside a sentence."""
        return embedded(bare(self.cast.character(seat).name))

    def quote(self, text: str | None, marks: str | None = None) -> str:
        """All of it, on one line. The mark for withheld words is nobody's quotation."""
        if text is None:
            return self.say.marks["withheld"]
        return embedded(quoted(" ".join(text.split()).removesuffix("。"), marks or self.say.marks["quotes"]))

    def recall(self, text: str | None) -> str:
        """The beginning of what has been told in full before, as a quotation."""
        return self.quote(text and literal(cut(" ".join(plain(text).split()), self.say.long)))

    def chapter(self, title: str) -> None:
        self.add(ChapterStart(title))

    def add(self, piece: Piece) -> None:
        if self._now:
            seq = self._now.seq
            piece = replace(piece, events=(seq,), omitted=self.omits(seq))
            if isinstance(piece, Remark | Figure) and (seq, piece.tone) in self.reader.words.edits.omitted_tones:
                piece = replace(piece, omitted=True, omitted_tone=not piece.omitted)
        self.pieces.append(piece)

    def speak(self, seat: int, text: str | None, *cues: str, undone: bool = False) -> None:
        """In the voice that the event was last given. The `cues` are among the mechanics."""
        assert self._now
        if text is None:
            return
        now, (voice, npc) = self._now, voice_of(self._now)
        cue = self._cue(*(cues if self.mechanics else ()), *([self.say("aside")] if voice == "player" else []))
        if voice == "character" and now.seq < self._started and now.seq not in self.reader.words.edits.voices:
            voice = "player"  # no character existed
        speaker, is_line = self._speaker(now, seat, voice, npc), isinstance(now.event, LineSpoken)
        self.add(Speech(seat, voice, speaker, text, cue, undone=undone, is_line=is_line))

    def lay(self, label: str, text: str | None, author: int | None = None) -> None:
        speaker = None if author is None else self.cast.character(author)
        self.add(Placard(label, self.say.marked(text), speaker))

    def chat(self, seat: int, text: str | None) -> None:
        assert self._now
        if text is not None:
            speaker = self._speaker(self._now, seat, "player", None)
            self.add(Speech(seat, "player", speaker, text, self._cue(self.say("chatter")), chatter=True))

    def narrate(self, key: str, /, **blanks: str | None) -> None:
        """It is left unsaid if it needs a blank that is None."""
        self.add(Remark(key, self.turn(key), blanks=blanks))

    def report(self, key: str, /, **blanks: str) -> None:
        """What happened, which even a brief referee tells."""
        self.add(Remark(key, self.turn(key), blanks=blanks, is_outcome=True))

    def turn(self, key: str) -> int:
        """Which wording to take. Stories begin at different ones, and none comes again before the others have."""
        if key not in self._turns:
            self._turns[key] = crc32(f"{self.chronicle.id} {self._now.seq if self._now else 0} {key}".encode())
        self._turns[key] += 1
        return self._turns[key]

    def note(self, key: str, /, **blanks: object) -> None:
        """A remark on the rules. Those that follow one another make one paragraph."""
        if self.mechanics:
            self.gather("", self.say(key, self.turn(key), **blanks), "mechanics")

    def confide(self, *lines: str) -> None:
        """A secret that belongs to the story."""
        self.add(Narration(self.say("tone_secret", text="\n".join(lines)), "secret"))

    def gather(self, key: str, text: str | None, tone: Tone = "story", is_outcome: bool = False) -> None:
        """Items that follow one another are told together, as the `items` of that one sentence.

        One that is gone, and so None, stays in the sentence only to carry the host's rewording of it.
        """
        if text is None and not (self._now and rewording_of(self._now.seq, self.reader)):
            return
        last = self.pieces[-1]
        turn = last.turn if isinstance(last, Remark) and last.key == key else self.turn(key)
        self.add(Remark(key, turn, tone, item=text or "", is_outcome=is_outcome))

    def _make_room_to_reword(self, first: int, moment: Moment) -> None:
        """The host may give the referee prose about an event of which it has none."""
        if rewording_of(moment.seq, self.reader) and not any(map(_is_prose, self.pieces[first:])):
            seat = moment.event.seat
            self.add(Remark("", moment.seq, blanks={} if seat is None else {"name": self.name(seat)}))

    def _speaker(self, moment: Moment, seat: int, voice: Voice, npc: str | None) -> Speaker | None:
        match voice:
            case "character":
                return self.cast.character(seat)
            case "npc":
                return self.cast.npc(npc)
            case "player":
                return self.cast.player(seat, moment.seq)
        return None

    def _cue(self, *cues: str) -> str:
        return self.say("cue", cue=self.say.marks["bar"].join(cues)) if cues else ""

    def _illustrations(self) -> list[Illustration]:
        scenes = (
            Illustration(artwork, event.event, events=(artwork.seq,), omitted=self.omits(artwork.seq))
            for event, artwork in artworks("scene", self.reader, omitted=True)
            if event.event
        )
        return sorted(scenes, key=lambda scene: self.order.position(scene.before))

    def _illustrate(self, first: int, picture: Illustration) -> None:
        """Before the pieces from `first` on, but under any heading that they open with."""
        opening = takewhile(
            lambda piece: not (_is_prose(piece) or isinstance(piece, Speech | Placard)), self.pieces[first:]
        )
        below = (
            n for n, piece in enumerate(opening, first + 1) if isinstance(piece, ChapterStart | Scene | Illustration)
        )
        self.pieces.insert(max(below, default=first), picture)

    def _head(self, first: int, seq: int) -> None:
        """Renames the chapter that opens among the pieces from `first` on, or else the scene, or else begins one."""
        if not (title := heading_of(seq, self.reader)):
            return
        for kind in (ChapterStart, Scene):
            for index in range(first, len(self.pieces)):
                if isinstance(self.pieces[index], kind):
                    self.pieces[index] = kind(title, renamed=True, events=(seq,))
                    return
        self.pieces.insert(first, Scene(title, renamed=True, events=(seq,)))


def _is_prose(piece: Piece) -> bool:
    return isinstance(piece, Remark) and piece.tone == "story"
