from dataclasses import dataclass
from datetime import UTC, tzinfo
from typing import Literal

from domain.table.events import Language

Names = Literal["both", "character"]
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
