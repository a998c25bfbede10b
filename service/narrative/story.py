"""A session told as chapters of passages. Every string is plain text that may hold ruby; a format escapes it."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import ClassVar, Literal

from domain.table.events import Language
from service.narrative.picture import Picture

# The referee's voices: the story itself, how the rules worked out, and what only some viewers know.
Tone = Literal["story", "mechanics", "secret"]


@dataclass(frozen=True)
class Speaker:
    name: str
    voice: int  # one per seat, from 0, for a colour


@dataclass(frozen=True)
class Scene:
    kind: ClassVar = "scene"
    title: str


@dataclass(frozen=True)
class Speech:
    kind: ClassVar = "speech"
    speaker: Speaker
    text: str
    cue: str = ""  # follows the name, with its own brackets
    chatter: bool = False
    undone: bool = False


@dataclass(frozen=True)
class Narration:
    kind: ClassVar = "narration"
    text: str
    tone: Tone = "story"


@dataclass(frozen=True)
class Card:
    """Something that has been settled and now lies on the table."""

    kind: ClassVar = "card"
    label: str
    text: str


@dataclass(frozen=True)
class Column:
    kind: ClassVar = "column"
    cards: tuple[Card, ...]


@dataclass(frozen=True)
class Grid:
    kind: ClassVar = "grid"
    head: tuple[str, ...]
    rows: tuple[tuple[str, ...], ...]


Passage = Scene | Speech | Narration | Card | Column | Grid | Picture


@dataclass(frozen=True)
class Chapter:
    title: str
    passages: list[Passage] = field(default_factory=list)


@dataclass(frozen=True)
class Role:
    speaker: Speaker
    billing: str  # follows the name, with its own brackets
    about: str


@dataclass(frozen=True)
class Story:
    id: str
    lang: Language
    title: str
    subtitle: str
    modified: str
    cast: tuple[Role, ...]
    chapters: tuple[Chapter, ...]
    colophon: tuple[str, ...]
    marks: Mapping[str, str]  # the language's punctuation, and the few headings that formats add
