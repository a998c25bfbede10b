from dataclasses import dataclass
from typing import Literal

from domain.table.message import Deed, Event, Part, words
from domain.table.text import NAME, PROSE

Language = Literal["ja", "en"]
Visibility = Literal["private", "unlisted", "public"]
Channel = Literal["story", "table"]


@dataclass(frozen=True)
class SessionCreated(Deed):
    amendable_in_play = True
    game: str
    rules: int
    language: Language
    visibility: Visibility
    title: str | None = words(NAME, optional=True)


@dataclass(frozen=True)
class PlayerJoined(Deed):
    amendable_in_play = True
    name: str | None = words(NAME)


@dataclass(frozen=True)
class PlayerRenamed(Deed):
    amendable_in_play = True
    name: str | None = words(NAME)


@dataclass(frozen=True)
class PlayerRemoved(Deed):
    target: int


@dataclass(frozen=True)
class SeatReissued(Event):
    target: int


@dataclass(frozen=True)
class SessionStarted(Deed):
    order: tuple[int, ...]


@dataclass(frozen=True)
class PhaseStarted(Event):
    phase: str


@dataclass(frozen=True)
class LineSpoken(Deed):
    amendable_in_play = True
    channel: Channel
    text: str | None = words(PROSE)


@dataclass(frozen=True)
class WordsAmended(Deed):
    event: int
    field: str
    text: str | None = words(PROSE)


@dataclass(frozen=True)
class WordsRetracted(Deed):
    event: int
    part: Part


@dataclass(frozen=True)
class VisibilitySet(Deed):
    visibility: Visibility


@dataclass(frozen=True)
class SessionAbandoned(Deed):
    pass


@dataclass(frozen=True)
class SessionFinished(Event):
    pass
