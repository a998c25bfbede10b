from dataclasses import dataclass

from domain.table import events as e
from domain.table.message import Command, Part
from domain.table.style import Names, Quotes, Referee
from domain.table.text import Name, Prose


@dataclass(frozen=True)
class Create(Command):
    first_event = e.SessionCreated
    second_event = e.PlayerJoined
    game: str
    name: Name
    title: str | None = None
    language: e.Language | None = None
    visibility: e.Visibility | None = None


@dataclass(frozen=True)
class Join(Command):
    first_event = e.PlayerJoined
    name: str


@dataclass(frozen=True)
class Reissue(Command):
    first_event = e.SeatReissued
    second_event = e.PlayerRenamed
    target: int
    name: Name | None = None


@dataclass(frozen=True)
class ArrangeSeats(Command):
    first_event = e.SeatsArranged
    order: tuple[int, ...]


@dataclass(frozen=True)
class SetOptions(Command):
    first_event = e.OptionsSet
    rulings: dict[str, str]
    names: dict[str, str] | None = None  # a log records each change to them as a `NameOption`; None changes none


@dataclass(frozen=True)
class NameOption(Command):
    first_event = e.OptionNamed
    option: str
    text: str | None = None


@dataclass(frozen=True)
class Start(Command):
    first_event = e.SessionStarted
    order: tuple[int, ...] | None = None


@dataclass(frozen=True)
class RemovePlayer(Command):
    first_event = e.PlayerRemoved
    target: int


@dataclass(frozen=True)
class Say(Command):
    first_event = e.LineSpoken
    added_later = ("voice", "speaker")
    text: str
    channel: e.Channel | None = None
    voice: e.Voice | None = None
    speaker: str | None = None


@dataclass(frozen=True)
class AboutEvent(Command):
    event: int


@dataclass(frozen=True)
class Amend(AboutEvent):
    first_event = e.WordsAmended
    added_later = ("erase",)
    field: str
    text: str | None = None
    erase: bool | None = None


@dataclass(frozen=True)
class Retract(AboutEvent):
    first_event = e.WordsRetracted
    part: Part | None = None


@dataclass(frozen=True)
class Reseal(AboutEvent):
    first_event = e.SecretResealed
    texts: tuple[e.SealedText, ...]


@dataclass(frozen=True)
class ReplaceWords(Command):
    first_event = e.WordsRetracted
    not_requested = ("own_only",)
    never_stored = ("find",)
    find: Prose
    text: Prose
    own_only: bool = False


@dataclass(frozen=True)
class Withdraw(Command):
    first_event = e.WordsRetracted


@dataclass(frozen=True)
class SetVisibility(Command):
    first_event = e.VisibilitySet
    visibility: e.Visibility


@dataclass(frozen=True)
class Veto(Command):
    first_event = e.PublicationVetoed
    vetoed: bool


@dataclass(frozen=True)
class Abandon(Command):
    first_event = e.SessionAbandoned


@dataclass(frozen=True)
class TakeBack(Command):
    first_event = e.MoveTakenBack


@dataclass(frozen=True)
class AddBot(Command):
    first_event = e.BotAdded
    second_event = e.PlayerJoined
    not_requested = ("name",)
    name: Name | None = None


@dataclass(frozen=True)
class HandToBot(Command):
    first_event = e.SeatHandedToBot
    target: int


@dataclass(frozen=True)
class ResumeSeat(Command):
    first_event = e.SeatResumed


@dataclass(frozen=True)
class PassHost(Command):
    first_event = e.HostPassed
    target: int


@dataclass(frozen=True)
class ClaimHost(Command):
    first_event = e.HostClaimed
    target: int


@dataclass(frozen=True)
class Omit(AboutEvent):
    first_event = e.PassageOmitted
    added_later = ("tone",)
    omitted: bool | None = None
    tone: e.RefereeTone | None = None


@dataclass(frozen=True)
class Reword(AboutEvent):
    first_event = e.PassageReworded
    text: str | None = None
    erase: bool | None = None


@dataclass(frozen=True)
class Revoice(AboutEvent):
    first_event = e.PassageRevoiced
    added_later = ("erase",)
    voice: e.Voice
    speaker: str | None = None
    erase: bool | None = None


@dataclass(frozen=True)
class MoveLine(AboutEvent):
    first_event = e.LineMoved
    after: int


@dataclass(frozen=True)
class SetHeading(AboutEvent):
    first_event = e.HeadingSet
    added_later = ("erase",)
    text: str | None = None
    erase: bool | None = None


@dataclass(frozen=True)
class DescribeStory(Command):
    first_event = e.StoryDescribed
    added_later = ("erase",)
    summary: str | None = None
    foreword: str | None = None
    afterword: str | None = None
    credits: str | None = None
    tags: str | None = None
    warnings: tuple[e.ContentWarning, ...] | None = None
    erase: bool | None = None


@dataclass(frozen=True)
class SetStyle(Command):
    first_event = e.StyleSet
    names: Names | None = None
    mechanics: bool | None = None
    tidy: bool | None = None
    quotes: Quotes | None = None
    referee: Referee | None = None
    tz: Name | None = None


@dataclass(frozen=True)
class SetPicture(Command):
    first_event = e.PictureSet
    never_stored = ("width", "height", "picture")  # which follow from `upload`, once it has been decoded
    role: e.PictureRole
    width: int
    height: int
    picture: str
    target: int | None = None
    event: int | None = None
    speaker: str | None = None
    alt: str | None = None
    credit: str | None = None
    erase: bool | None = None  # first retracts the picture that it replaces, as an upload always does
    lookalikes: tuple[int, ...] = ()  # portraits that it also replaces, of NPCs whose names only look like `speaker`
    upload: str | None = None  # the SHA-256 of the file as it was sent, by which a repeat is known


@dataclass(frozen=True)
class LockStory(Command):
    first_event = e.StoryLocked
    locked: bool


@dataclass(frozen=True)
class OpenSequel(Command):
    first_event = e.SequelOpened


SEATING: tuple[type[Command], ...] = (Create, Join, Reissue)  # which give out a token, and so have routes of their own
_RUNNING = (ArrangeSeats, SetOptions, Start, RemovePlayer, Say, Amend, Retract, SetVisibility, Veto, Abandon)
_MENDING = (TakeBack, AddBot, HandToBot, ResumeSeat, PassHost, ClaimHost)
_EDITING = (Omit, Revoice, Reword, MoveLine, SetHeading, DescribeStory, SetStyle, LockStory)
SWEEPING = (ReplaceWords, Withdraw)  # which a log records as the ordinary commands that they stand for
ALL: tuple[type[Command], ...] = (*SEATING, *_RUNNING, *_MENDING, *_EDITING, *SWEEPING)  # that can be requested
_SENT_BY_THE_SERVER = (Reseal, NameOption, OpenSequel, SetPicture)
IN_LOGS: tuple[type[Command], ...] = (*SEATING, *_RUNNING, *_MENDING, *_EDITING, *_SENT_BY_THE_SERVER)
