"""A story as a file to download."""

from collections.abc import Callable
from dataclasses import dataclass

from domain.table.refusals import Refusal
from service.narrative.formats import ccfolia, data, epub, markdown, page, subtitles, text
from service.narrative.notation import plain
from service.narrative.options import Names, NovelSite, Options, Tabs, Writing
from service.narrative.story import Speech, Story
from service.problems import ServiceError

__all__ = ["FORMATS", "Download", "Format", "Names", "NovelSite", "Options", "Tabs", "Writing", "render"]


@dataclass(frozen=True)
class Format:
    media_type: str
    extension: str
    render: Callable[[Story, Options], str | bytes]


@dataclass(frozen=True)
class Download:
    body: bytes
    content_type: str
    stem: str
    extension: str
    edition: str = ""  # what tells it from other files of the same story and extension, such as ".03.narou"


FORMATS = {
    "md": Format("text/markdown", "md", markdown.render),
    "txt": Format("text/plain", "txt", text.render),
    "html": Format("text/html", "html", page.render),
    "epub": Format("application/epub+zip", "epub", epub.render),
    "ccfolia": Format("text/html", "html", ccfolia.render),
    "json": Format("application/json", "json", data.render),
    "csv": Format("text/csv", "csv", subtitles.render),
}


def render(story: Story, format: str, options: Options) -> Download:
    if format not in FORMATS:
        raise Refusal(ServiceError.format_not_found, f"The narrative formats are: {', '.join(FORMATS)}.")
    chosen = FORMATS[format]
    body, content_type = chosen.render(story, options), chosen.media_type
    if isinstance(body, str):
        body, content_type = body.encode(), f"{content_type}; charset=utf-8"
    return Download(body, content_type, plain(story.title), chosen.extension, _edition(story, format, options))


def _edition(story: Story, format: str, options: Options) -> str:
    variant = {
        "ccfolia": "ccfolia",
        "txt": None if options.site == Options.site else options.site,
        "html": options.writing,
        "epub": options.writing,
        "csv": options.readings and "readings",
    }.get(format)
    chapters = "-".join(f"{number:02}" for number in options.excerpt)
    passages = (passage for chapter in story.chapters for passage in chapter.passages)
    contents = (
        story.has_secrets and "secrets",
        any(isinstance(passage, Speech) and passage.chatter for passage in passages) and "chatter",
        options.names == "character" and "no-names",
    )
    return "".join(f".{part}" for part in (chapters, *contents, variant) if part)
