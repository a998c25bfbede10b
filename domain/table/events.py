from dataclasses import dataclass
from typing import Literal

from domain.table.message import Event, Part, SeatEvent, words
from domain.table.text import NAME, PROSE

Language = Literal["ja", "en"]
Visibility = Literal["private", "unlisted", "public"]
Channel = Literal["story", "table"]


@dataclass(frozen=True)
class SessionCreated(SeatEvent):
    amendable_in_play = True
    game: str
    rules: int
    language: Language
    visibility: Visibility
    title: str | None = words(NAME, optional=True)


@dataclass(frozen=True)
class PlayerJoined(SeatEvent):
    amendable_in_play = True
    name: str | None = words(NAME)


@dataclass(frozen=True)
class PlayerRenamed(SeatEvent):
    amendable_in_play = True
    name: str | None = words(NAME)


@dataclass(frozen=True)
class PlayerRemoved(SeatEvent):
    target: int


@dataclass(frozen=True)
class SeatReissued(Event):
    target: int


@dataclass(frozen=True)
class SessionStarted(SeatEvent):
    order: tuple[int, ...]


@dataclass(frozen=True)
class PhaseStarted(Event):
    phase: str


@dataclass(frozen=True)
class LineSpoken(SeatEvent):
    amendable_in_play = True
    channel: Channel
    text: str | None = words(PROSE)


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
class VisibilitySet(SeatEvent):
    visibility: Visibility


@dataclass(frozen=True)
class SessionAbandoned(SeatEvent):
    pass


@dataclass(frozen=True)
class SessionFinished(Event):
    pass
