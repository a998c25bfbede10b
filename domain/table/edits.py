"""The edits that stand. Like a state it holds no text, only the seq of the event that does."""

import re
from copy import copy
from dataclasses import dataclass, field
from typing import NamedTuple, get_args

from domain.table import events as e
from domain.table.message import Event

# What a rewording can leave to be filled in. Anything else in braces is the host's own words.
PLACEHOLDER = re.compile(r"([{｛](?:name[2-6]?|opponent|rank|day|items|earlier|later)[}｝])")


class Voicing(NamedTuple):
    voice: e.Voice
    seq: int  # the event whose words hold `speaker`


@dataclass
class Edits:
    """Each is keyed by the seq of the event that was edited."""

    omitted: set[int] = field(default_factory=set)
    omitted_tones: set[tuple[int, e.RefereeTone]] = field(default_factory=set)
    has_named_a_tone: bool = False
    voices: dict[int, Voicing] = field(default_factory=dict)
    # In the order moved. A line goes after where an event stands in the log, moved or not, so moves cannot loop.
    moved: dict[int, int] = field(default_factory=dict)
    headings: dict[int, int] = field(default_factory=dict)  # to a `heading_set`, which names nothing without text
    rewordings: dict[int, int] = field(default_factory=dict)  # to a `passage_reworded`, likewise
    pictures: list[int] = field(default_factory=list)  # each `picture_set`, erased or not
    front_matter: int | None = None  # a `story_described`
    warnings: tuple[e.ContentWarning, ...] | None = None

    def copy(self) -> "Edits":
        return Edits(**{name: copy(value) for name, value in vars(self).items()})

    def has_replaced(self, seq: int, event: Event, field: str) -> bool:
        """Whether the story has a later edit's text in place of that field of that event."""
        match event:
            case e.HeadingSet():
                return self.headings[event.event] != seq
            case e.PassageReworded():
                return self.rewordings[event.event] != seq
            case e.StoryDescribed():
                return self.front_matter != seq
            case e.PassageRevoiced():
                return self.voices[event.event].seq != seq
        return field == "speaker" and seq in self.voices

    def note(self, seq: int, event: Event) -> None:
        match event:
            case e.PassageOmitted():
                self._omit(event)
            case e.PassageReworded():
                self.rewordings[event.event] = seq
            case e.PictureSet():
                self.pictures.append(seq)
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

    def _omit(self, edit: e.PassageOmitted) -> None:
        if edit.tone:
            self.has_named_a_tone = True
            (self.omitted_tones.add if edit.omitted else self.omitted_tones.discard)((edit.event, edit.tone))
        elif edit.omitted:
            self.omitted.add(edit.event)
        else:
            self.omitted.discard(edit.event)
            self.omitted_tones -= {(edit.event, tone) for tone in get_args(e.RefereeTone)}
