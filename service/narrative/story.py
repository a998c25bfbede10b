"""A session told as chapters of passages. Every string is plain text that may hold notation; a format escapes it."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from typing import ClassVar, Literal

from domain.table.events import ContentWarning, Language, PictureRole, Voice
from service.narrative.picture import Picture

PassageKind = Literal["scene", "speech", "narration", "card", "column", "grid", "picture"]
# What the referee tells: the story itself, how the rules worked out, and what only some viewers know.
Tone = Literal["story", "mechanics", "secret"]


@dataclass(frozen=True)
class Artwork:
    """A picture that a player brought."""

    seq: int
    role: PictureRole
    width: int
    height: int
    alt: str | None
    credit: str | None


@dataclass(frozen=True)
class Speaker:
    name: str
    number: int  # one for each seat and then each NPC, from 0, for a colour
    portrait: Artwork | None = None


@dataclass(frozen=True, kw_only=True)
class Told:
    events: tuple[int, ...] = ()  # the seqs that it tells of
    omitted: bool = False  # only an editor is given such a passage
    omitted_tone: bool = False  # it is omitted for its tone, and not with its whole event


@dataclass(frozen=True)
class Scene(Told):
    kind: ClassVar[PassageKind] = "scene"
    title: str
    renamed: bool = False
    named_in: int | None = None  # another event, whose words the title holds


@dataclass(frozen=True)
class Speech(Told):
    kind: ClassVar[PassageKind] = "speech"
    seat: int
    voice: Voice
    speaker: Speaker | None  # the narrator has no name
    text: str
    cue: str = ""  # follows the name, with its own brackets
    chatter: bool = False
    undone: bool = False
    continues: bool = False  # stands under the name of the speech before it
    is_line: bool = False  # was said, and is not a move's description


@dataclass(frozen=True)
class RefereeWording:
    """The referee's prose about an event, as an editor needs it to reword it."""

    event: int
    text: str  # with placeholders, such as {name}
    blanks: Mapping[str, str]  # what each stands for
    reworded: bool


@dataclass(frozen=True)
class Narration(Told):
    kind: ClassVar[PassageKind] = "narration"
    text: str
    tone: Tone = "story"
    wording: RefereeWording | None = None


@dataclass(frozen=True)
class Placard(Told):
    """Something that has been settled and now lies on the table."""

    kind: ClassVar[PassageKind] = "card"
    label: str
    text: str
    author: Speaker | None = None


@dataclass(frozen=True)
class Column(Told):
    kind: ClassVar[PassageKind] = "column"
    cards: tuple[Placard, ...]


@dataclass(frozen=True)
class Grid(Told):
    kind: ClassVar[PassageKind] = "grid"
    tone: ClassVar[Tone] = "story"
    head: tuple[str, ...]
    rows: tuple[tuple[str, ...], ...]
    sentences: tuple[str, ...]  # the same, for a format that has no tables


@dataclass(frozen=True)
class Figure(Told):
    kind: ClassVar[PassageKind] = "picture"
    tone: ClassVar[Tone] = "mechanics"  # for cutting it apart from the prose; `mechanics=false` keeps it
    picture: Picture


@dataclass(frozen=True)
class Illustration(Told):
    kind: ClassVar[PassageKind] = "picture"
    artwork: Artwork
    before: int  # the event that it was set at


Passage = Scene | Speech | Narration | Placard | Column | Grid | Figure | Illustration


@dataclass(frozen=True)
class Chapter:
    title: str
    passages: list[Passage] = field(default_factory=list)
    event: int | None = None
    renamed: bool = False
    number: int | None = None  # from 1; the foreword has none, nor has a chapter that is wholly omitted

    @property
    def paragraphs(self) -> list[list[Passage]]:
        """The passages, with speeches that stand under one name together."""
        paragraphs: list[list[Passage]] = []
        for passage in self.passages:
            if not (isinstance(passage, Speech) and passage.continues):
                paragraphs.append([])
            paragraphs[-1].append(passage)
        return paragraphs


@dataclass(frozen=True)
class CastMember:
    seat: int | None  # an NPC has none
    speaker: Speaker
    billing: str = ""  # follows the name, with its own brackets
    about: str = ""
    players: tuple[str, ...] = ()  # the people who played it, if their names are shown
    bot: bool = False
    events: tuple[int, ...] = ()  # those that introduce the character and name its players


@dataclass(frozen=True)
class FrontMatter:
    summary: str | None = None
    foreword: str | None = None
    afterword: str | None = None
    credits: str | None = None
    tags: tuple[str, ...] = ()
    warnings: tuple[ContentWarning, ...] | None = None


@dataclass(frozen=True)
class ToldEvent:
    """An event that a passage tells of, as an editor needs to know it."""

    event: int
    type: str
    seat: int | None
    words: Mapping[str, str | None]
    after: int | None  # where it has been moved to
    inserted: bool


@dataclass(frozen=True)
class Story:
    id: str
    game: str
    lang: Language
    title: str
    subtitle: str
    modified: str
    matter: FrontMatter
    notices: tuple[str, ...]  # the warnings and the tags, a line for each
    cast: tuple[CastMember, ...]
    chapters: tuple[Chapter, ...]
    appendix: Chapter | None  # the sheets, if they are wanted and there are any
    colophon: tuple[str, ...]
    proof: tuple[str, ...]  # the line that gives the log's hash, if it is wanted
    marks: Mapping[str, str]  # the language's punctuation, and the few headings that formats add
    sources: Mapping[int, ToldEvent]  # by seq, for an editor alone
    has_secrets: bool
    cover: Artwork | None
    read_picture: Callable[[int], bytes | None]  # by seq; None if it has been erased since the story was composed
    game_picture: Callable[[], bytes]
    # The first chapter alone brings what opens the whole, and the last what closes it.
    opens: bool = True
    closes: bool = True

    @property
    def artworks(self) -> list[Artwork]:
        """Each that these chapters show, once."""
        passages = [passage for chapter in self.chapters for passage in chapter.passages]
        speakers = [role.speaker for role in self.cast if self.opens]
        speakers += [each.speaker for each in passages if isinstance(each, Speech) and each.speaker]
        scenes = (each.artwork for each in passages if isinstance(each, Illustration))
        return list(dict.fromkeys(filter(None, (self.cover, *(each.portrait for each in speakers), *scenes))))

    @property
    def foreword(self) -> list[Chapter]:
        return self._sections(foreword=self.matter.foreword) if self.opens else []

    @property
    def back_matter(self) -> list[Chapter]:
        sections = self._sections(afterword=self.matter.afterword, credits=self.matter.credits)
        return [*filter(None, [self.appendix]), *sections] if self.closes else []

    def _sections(self, **texts: str | None) -> list[Chapter]:
        return [Chapter(self.marks[heading], [Narration(text)]) for heading, text in texts.items() if text]
