"""The page on which a finished story is read and shared. It is the `html` file, with a front and a head for that."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Literal, NamedTuple

from domain.table.events import Language
from service.narrative.formats.markup import fill
from service.narrative.notation import cut, isolated, plain
from service.narrative.story import Artwork, Story

_MOST_DESCRIBED = 200
# It takes the theme and the language as the other pages keep them, before anything is drawn.
# Chrome's Back button restores a page as it was left, even under `no-store`, with whatever has been erased since.
SCRIPT = """
addEventListener("pageshow", function (event) {
  if (event.persisted) { document.body.style.opacity = 0; location.reload(); }
});
function chosen(name) {
  try { return JSON.parse(localStorage.getItem("kataribe/" + name)); } catch { return null; }
}
document.documentElement.dataset.theme = chosen("theme") ?? "system";
document.documentElement.dataset.language = (chosen("language") ?? navigator.language).startsWith("ja") ? "ja" : "en";
"""


class EpisodeLink(NamedTuple):
    way: Literal["previous_episode", "next_episode"]
    id: str
    title: str | None


@dataclass(frozen=True)
class Publication:
    site: str  # the site's absolute address, with no slash at its end
    listed: bool
    source: str | None  # the site that it is mirrored from
    contact: str | None = None  # where to report it
    episodes: tuple[EpisodeLink, ...] = ()


class _Preview(NamedTuple):
    address: str
    width: int
    height: int
    alt: str


def render(
    story: Story, publication: Publication, wordings: Mapping[Language, Mapping[str, str]], language: Language
) -> str:
    """`wordings` has the page's own labels in each language, and `language` is the one to show without a script."""
    return fill(
        "reading.html",
        story=story,
        vertical=False,
        sources={each.seq: ".." + _path(story, each) for each in story.artworks},
        linked=True,
        publication=publication,
        description=_description(story, wordings[story.lang]["warnings"]),
        preview=_preview(story, publication.site),
        wordings=wordings,
        language=language,
        script=SCRIPT,
    )


def render_absence(erased: bool) -> str:
    return fill("absent.html", erased=erased, script=SCRIPT)


def _path(story: Story, artwork: Artwork) -> str:
    return f"/v1/sessions/{story.id}/pictures/{artwork.seq}"


def _preview(story: Story, site: str) -> _Preview:
    """It is shown to people who have not asked for it, and so have read no warning."""
    if (cover := story.cover) and not story.matter.warnings:
        return _Preview(site + _path(story, cover), cover.width, cover.height, plain(cover.alt or story.title))
    return _Preview(f"{site}/stories/pictures/{story.game}.png", 1200, 630, story.marks["game"])


def _description(story: Story, warnings: str) -> str:
    """For a chat's preview and a search engine, so it says nothing of how the story went."""
    marks = story.marks
    characters = marks["comma"].join(isolated(plain(role.speaker.name)) for role in story.cast if role.seat is not None)
    cast = marks["bar"].join(filter(None, (story.subtitle, marks["cast"] + marks["colon"] + characters)))
    about = " ".join(plain(story.matter.summary).split()) if story.matter.summary else cast
    return cut(warnings + marks["bar"] + about if story.matter.warnings else about, _MOST_DESCRIBED)
