from dataclasses import dataclass
from datetime import UTC, tzinfo
from typing import Any, Literal, Self
from zoneinfo import ZoneInfo

from domain.table.events import Language
from domain.table.style import Names, Quotes, Referee, Style
from service.fields import known_zones

__all__ = ["Names", "NovelSite", "Options", "Tabs", "Writing"]

Writing = Literal["horizontal", "vertical"]
NovelSite = Literal["kakuyomu", "narou", "pixiv"]
Tabs = Literal["ja", "en"]


@dataclass(frozen=True)
class Options:
    lang: Language | None = None  # the session's
    chatter: bool = False
    mechanics: bool = True
    sheets: bool = False
    names: Names = "both"
    writing: Writing | None = None  # vertical for a Japanese EPUB, else horizontal
    site: NovelSite = "kakuyomu"
    tabs: Tabs = "ja"
    secrets: bool = True
    chapter: int | None = None  # all of them
    tz: tzinfo = UTC
    omitted: bool = False
    last_chapter: int | None = None  # of a range that begins with `chapter`
    tidy: bool = False
    quotes: Quotes = "typed"
    referee: Referee = "full"
    readings: bool = False

    @property
    def excerpt(self) -> tuple[int, ...]:
        """The one chapter, or the first and the last of a range. Empty for the whole story."""
        return tuple(dict.fromkeys(filter(None, (self.chapter, self.last_chapter))))

    @classmethod
    def styled(cls, style: Style, **asked: Any) -> Self:
        """What a reader asked for, and otherwise the story's style. An imported one may name a zone unknown here."""
        chosen: dict[str, Any] = {**style, **asked}
        zone = chosen.pop("tz")
        is_local = zone != "UTC" and zone in known_zones()  # listing them opens hundreds of files
        return cls(**chosen, tz=ZoneInfo(zone) if is_local else UTC)
