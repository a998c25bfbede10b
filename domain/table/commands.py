from dataclasses import dataclass

from domain.table.events import Channel, ContentWarning, Language, Visibility, Voice
from domain.table.message import Command, Part


@dataclass(frozen=True)
class Create(Command):
    game: str
    name: str
    title: str | None = None
    language: Language | None = None
    visibility: Visibility | None = None


@dataclass(frozen=True)
class Join(Command):
    name: str


@dataclass(frozen=True)
class Reissue(Command):
    target: int
    name: str | None = None


@dataclass(frozen=True)
class ArrangeSeats(Command):
    order: tuple[int, ...]


@dataclass(frozen=True)
class Start(Command):
    order: tuple[int, ...] | None = None


@dataclass(frozen=True)
class RemovePlayer(Command):
    target: int


@dataclass(frozen=True)
class Say(Command):
    added_later = ("voice", "speaker")
    text: str
    channel: Channel | None = None
    voice: Voice | None = None
    speaker: str | None = None


@dataclass(frozen=True)
class Amend(Command):
    added_later = ("erase",)
    event: int
    field: str
    text: str
    erase: bool | None = None


@dataclass(frozen=True)
class Retract(Command):
    event: int
    part: Part | None = None


@dataclass(frozen=True)
class SetVisibility(Command):
    visibility: Visibility


@dataclass(frozen=True)
class Abandon(Command):
    pass


@dataclass(frozen=True)
class TakeBack(Command):
    pass


@dataclass(frozen=True)
class AddBot(Command):
    name: str | None = None  # no request gives it: verification does, from the log


@dataclass(frozen=True)
class HandToBot(Command):
    target: int


@dataclass(frozen=True)
class ResumeSeat(Command):
    pass


@dataclass(frozen=True)
class PassHost(Command):
    target: int


@dataclass(frozen=True)
class ClaimHost(Command):
    target: int


@dataclass(frozen=True)
class Edit(Command):
    """Shapes how the story is told."""


@dataclass(frozen=True)
class Omit(Edit):
    event: int
    omitted: bool | None = None


@dataclass(frozen=True)
class Revoice(Edit):
    event: int
    voice: Voice
    speaker: str | None = None


@dataclass(frozen=True)
class MoveLine(Edit):
    event: int
    after: int


@dataclass(frozen=True)
class SetHeading(Edit):
    event: int
    text: str | None = None


@dataclass(frozen=True)
class DescribeStory(Edit):
    summary: str | None = None
    foreword: str | None = None
    afterword: str | None = None
    credits: str | None = None
    tags: str | None = None
    warnings: tuple[ContentWarning, ...] | None = None


@dataclass(frozen=True)
class LockStory(Edit):
    locked: bool
