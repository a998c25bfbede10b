from dataclasses import dataclass

from domain.table.events import Channel, Language, Visibility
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
class Start(Command):
    order: tuple[int, ...] | None = None


@dataclass(frozen=True)
class RemovePlayer(Command):
    target: int


@dataclass(frozen=True)
class Say(Command):
    text: str
    channel: Channel | None = None


@dataclass(frozen=True)
class Amend(Command):
    event: int
    field: str
    text: str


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
