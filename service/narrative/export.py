"""A session as a file to download."""

from collections.abc import Callable
from dataclasses import dataclass

from domain.table.refusals import Refusal
from domain.table.text import without_ruby
from service.narrative.formats import ccfolia, epub, markdown, page, plain
from service.narrative.options import Names, Options, Site, Tabs, Writing
from service.narrative.story import Story
from service.problems import ServiceError

__all__ = ["FORMATS", "Download", "Format", "Names", "Options", "Site", "Tabs", "Writing", "render"]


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


FORMATS = {
    "md": Format("text/markdown", "md", markdown.render),
    "txt": Format("text/plain", "txt", plain.render),
    "html": Format("text/html", "html", page.render),
    "epub": Format("application/epub+zip", "epub", epub.render),
    "ccfolia": Format("text/html", "html", ccfolia.render),
}


def render(story: Story, format: str, options: Options) -> Download:
    if format not in FORMATS:
        raise Refusal(ServiceError.format_not_found, f"The narrative formats are: {', '.join(FORMATS)}.")
    chosen = FORMATS[format]
    body, stem = chosen.render(story, options), without_ruby(story.title)
    if isinstance(body, bytes):
        return Download(body, chosen.media_type, stem, chosen.extension)
    return Download(body.encode(), f"{chosen.media_type}; charset=utf-8", stem, chosen.extension)
