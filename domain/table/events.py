import sys
from dataclasses import dataclass
from typing import Literal

from domain.table.message import Event, Part, SeatEvent, events_in, secret, words
from domain.table.style import Names, Quotes, Referee
from domain.table.text import LINE, NAME, PROSE, TAGS, Prose

Language = Literal["ja", "en"]
Visibility = Literal["private", "unlisted", "public"]
Channel = Literal["story", "table"]
Voice = Literal["character", "narrator", "npc", "player"]
ContentWarning = Literal["gore", "sexual", "abuse", "self_harm", "other"]
RefereeTone = Literal["story", "mechanics"]
PictureRole = Literal["portrait", "scene", "cover"]
HASH = "picture"  # the field of a `picture_set` that is erased with its words, but is no text to read


@dataclass(frozen=True)
class SessionCreated(SeatEvent):
    game: str
    rules: int
    language: Language
    visibility: Visibility
    title: str | None = words(NAME, optional=True)


@dataclass(frozen=True)
class PlayerJoined(SeatEvent):
    names_seat = True
    name: str | None = words(NAME)


@dataclass(frozen=True)
class PlayerRenamed(SeatEvent):
    names_seat = True
    name: str | None = words(NAME)


@dataclass(frozen=True)
class PlayerRemoved(SeatEvent):
    target: int


@dataclass(frozen=True)
class SeatReissued(Event):
    target: int


@dataclass(frozen=True)
class SeatsArranged(SeatEvent):
    order: tuple[int, ...]


@dataclass(frozen=True)
class OptionsSet(SeatEvent):
    format = 3
    rulings: dict[str, str]  # those that differ from the game's defaults


@dataclass(frozen=True)
class OptionNamed(SeatEvent):
    format = 3
    option: str
    text: str | None = words(NAME, optional=True)


@dataclass(frozen=True)
class SessionStarted(SeatEvent):
    order: tuple[int, ...]


@dataclass(frozen=True)
class PhaseStarted(Event):
    stands = True
    phase: str


@dataclass(frozen=True)
class LineSpoken(SeatEvent):
    version = 2
    is_speech = True
    channel: Channel
    text: str | None = words(PROSE)
    voice: Voice | None = "character"  # None in chatter
    speaker: str | None = words(NAME, optional=True)


@dataclass(frozen=True)
class WordsAmended(SeatEvent):
    event: int
    field: str
    text: str | None = words(PROSE)


@dataclass(frozen=True)
class WordsRetracted(SeatEvent):
    event: int
    part: Part


@dataclass(frozen=True)
class SealedText:
    field: str
    text: Prose


@dataclass(frozen=True)
class SecretResealed(SeatEvent):
    """What a correction would otherwise have erased along with the text that it corrects. The seat is the owner."""

    format = 3
    event: int
    texts: tuple[SealedText, ...] | None = secret(text=True)


@dataclass(frozen=True)
class VisibilitySet(SeatEvent):
    visibility: Visibility


@dataclass(frozen=True)
class PublicationVetoed(SeatEvent):
    format = 3
    vetoed: bool


@dataclass(frozen=True)
class SessionAbandoned(SeatEvent):
    pass


@dataclass(frozen=True)
class SessionFinished(Event):
    pass


@dataclass(frozen=True)
class MoveTakenBack(SeatEvent):
    event: int


@dataclass(frozen=True)
class BotAdded(SeatEvent):
    target: int


@dataclass(frozen=True)
class SeatHandedToBot(SeatEvent):
    target: int


@dataclass(frozen=True)
class SeatResumed(SeatEvent):
    pass


@dataclass(frozen=True)
class HostPassed(SeatEvent):
    target: int


@dataclass(frozen=True)
class HostClaimed(SeatEvent):
    target: int


@dataclass(frozen=True)
class HostChanged(Event):
    target: int


@dataclass(frozen=True)
class PassageOmitted(SeatEvent):
    version = 2
    added_later = ("tone",)
    quoted_field = "event"
    event: int
    omitted: bool
    tone: RefereeTone | None = None


@dataclass(frozen=True)
class PassageReworded(SeatEvent):
    format = 3
    event: int
    text: str | None = words(PROSE, optional=True)


@dataclass(frozen=True)
class PassageRevoiced(SeatEvent):
    quoted_field = "event"
    event: int
    voice: Voice
    speaker: str | None = words(NAME, optional=True)


@dataclass(frozen=True)
class LineMoved(SeatEvent):
    quoted_field = "event"
    event: int
    after: int


@dataclass(frozen=True)
class HeadingSet(SeatEvent):
    event: int
    text: str | None = words(NAME, optional=True)


@dataclass(frozen=True)
class StoryDescribed(SeatEvent):
    warnings: tuple[ContentWarning, ...] | None
    summary: str | None = words(PROSE, optional=True)
    foreword: str | None = words(PROSE, optional=True)
    afterword: str | None = words(PROSE, optional=True)
    credits: str | None = words(PROSE, optional=True)
    tags: str | None = words(TAGS, optional=True)


@dataclass(frozen=True)
class StyleSet(SeatEvent):
    format = 3
    names: Names | None
    mechanics: bool | None
    tidy: bool | None
    quotes: Quotes | None
    referee: Referee | None
    tz: str | None


@dataclass(frozen=True)
class PictureSet(SeatEvent):
    format = 3
    role: PictureRole
    target: int | None
    event: int | None
    width: int
    height: int
    picture: str | None = words(NAME)  # the SHA-256 of its bytes
    speaker: str | None = words(NAME, optional=True)
    alt: str | None = words(LINE, optional=True)
    credit: str | None = words(LINE, optional=True)

    @property
    def subject(self) -> tuple[object, ...]:
        return self.role, self.target, self.speaker, self.event


@dataclass(frozen=True)
class StoryLocked(SeatEvent):
    locked: bool


@dataclass(frozen=True)
class SequelOpened(SeatEvent):
    """It does not name the new session, since an id opens an unlisted story."""

    format = 3


# Every other event, `phase_started` too, is the game's to fold.
TABLES_OWN = frozenset(events_in(sys.modules[__name__])) - {PhaseStarted}
REVISIONS: frozenset[type[Event]] = frozenset({WordsAmended, WordsRetracted, SecretResealed})
EDITS: frozenset[type[Event]] = frozenset(
    {PassageOmitted, PassageRevoiced, PassageReworded, LineMoved, HeadingSet}
    | {StoryDescribed, StyleSet, PictureSet, StoryLocked}
)
TALK_AND_EDITS = EDITS | REVISIONS | {LineSpoken}  # which nobody waits for
