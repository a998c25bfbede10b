"""The edits that stand. Like a state it holds no text, only the seq of the event that does."""

from dataclasses import dataclass, field
from typing import NamedTuple

from domain.table import events as e
from domain.table.message import Event


class Voicing(NamedTuple):
    voice: e.Voice
    seq: int  # the event whose words hold `speaker`


@dataclass
class Edits:
    """Each is keyed by the seq of the event that was edited."""

    omitted: set[int] = field(default_factory=set)
    voices: dict[int, Voicing] = field(default_factory=dict)
    # In the order moved. A line goes after where an event stands in the log, moved or not, so moves cannot loop.
    moved: dict[int, int] = field(default_factory=dict)
    headings: dict[int, int] = field(default_factory=dict)  # to a `heading_set`, which names nothing without text
    front_matter: int | None = None  # a `story_described`
    warnings: tuple[e.ContentWarning, ...] | None = None

    def copy(self) -> "Edits":
        lookups = self.omitted.copy(), self.voices.copy(), self.moved.copy(), self.headings.copy()
        return Edits(*lookups, self.front_matter, self.warnings)

    def has_replaced(self, seq: int, event: Event, field: str) -> bool:
        """Whether the story has a later edit's text in place of that field of that event."""
        match event:
            case e.HeadingSet():
                return self.headings[event.event] != seq
            case e.StoryDescribed():
                return self.front_matter != seq
            case e.PassageRevoiced():
                return self.voices[event.event].seq != seq
        return field == "speaker" and seq in self.voices

    def note(self, seq: int, event: Event) -> None:
        match event:
            case e.PassageOmitted(omitted=True):
                self.omitted.add(event.event)
            case e.PassageOmitted():
                self.omitted.discard(event.event)
            case e.PassageRevoiced():
                self.voices[event.event] = Voicing(event.voice, seq)
            case e.LineMoved():
                self.moved.pop(event.event, None)
                if event.after != event.event:
                    self.moved[event.event] = event.after
            case e.HeadingSet():
                self.headings[event.event] = seq
            case e.StoryDescribed():
                self.front_matter, self.warnings = seq, event.warnings
