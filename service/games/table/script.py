"""A story while it is being written, and what a game supplies to write its part."""

from collections import Counter
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field
from typing import Protocol, TypeVar

from domain.table.message import Event
from service.games.table.moments import Moment
from service.games.table.phrases import Phrases
from service.narrative.story import Chapter, Narration, Passage, Speaker, Speech, Tone

E = TypeVar("E", bound=Event)


class Teller(Protocol):
    """One game's way of telling a session."""

    @property
    def characters(self) -> Mapping[int, str | None]:
        """The name of each seat's character, for those that have one; None if it is withheld."""

    def about(self, seat: int) -> str:
        """The character's line in the cast list."""

    def tell(self, moment: Moment) -> None:
        """Hears every event, the table's too, before the table tells its own part of it."""

    def close(self) -> None:
        """The game has ended, or the log has."""


@dataclass
class Script:
    moments: list[Moment]
    say: Phrases
    mechanics: bool
    speakers: dict[int, Speaker] = field(default_factory=dict)
    chapters: list[Chapter] = field(default_factory=list)
    _times_said: Counter[str] = field(default_factory=Counter)
    _gathering: tuple[str, Tone] = ("", "story")
    _gathered: list[str] = field(default_factory=list)

    def all_of(self, kind: type[E]) -> Iterator[E]:
        """For looking ahead."""
        return (moment.event for moment in self.moments if isinstance(moment.event, kind))

    def name(self, seat: int) -> str:
        return self.speakers[seat].name

    def chapter(self, title: str) -> None:
        self.flush()
        self.chapters.append(Chapter(title))

    def add(self, passage: Passage) -> None:
        self.flush()
        self.chapters[-1].passages.append(passage)

    def speak(self, seat: int, text: str | None, *cues: str, undone: bool = False) -> None:
        cue = self.say("cue", cue=self.say.marks["bar"].join(cues)) if cues else ""
        self.add(Speech(self.speakers[seat], self.say.marked(text), cue, undone=undone))

    def narrate(self, key: str, /, **blanks: object) -> None:
        self.add(Narration(self._varied(key, **blanks)))

    def note(self, key: str, tone: Tone = "mechanics", /, **blanks: object) -> None:
        """A remark on the rules. Those that follow one another make one paragraph."""
        if self.mechanics:
            self.gather("", self.say(key, **blanks), tone)

    def confide(self, key: str, /, **blanks: object) -> None:
        """A secret that belongs to the story."""
        self.gather("", self.say(key, **blanks), "secret")

    def gather(self, key: str, item: str, tone: Tone = "story") -> None:
        """Items that follow one another are told together, as the `items` of that one sentence."""
        if self._gathering != (key, tone):
            self.flush()
        self._gathering = key, tone
        self._gathered.append(item)

    def flush(self) -> None:
        if not self._gathered:
            return
        (key, tone), items = self._gathering, self._gathered
        text = self._varied(key, items=self.say.listed(items)) if key else self.say.marks["space"].join(items)
        self.chapters[-1].passages.append(Narration(self.say(f"tone_{tone}", text=text), tone))
        self._gathered = []

    def _varied(self, key: str, /, **blanks: object) -> str:
        self._times_said[key] += 1
        return self.say(key, self._times_said[key] - 1, **blanks)
