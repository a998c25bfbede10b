"""The page on which a finished story is read and shared. It is the `html` file, with a front and a head for that."""

from dataclasses import dataclass
from typing import Literal, NamedTuple

from service.narrative.formats.markup import fill
from service.narrative.notation import cut, isolated, plain
from service.narrative.story import Story

_MOST_DESCRIBED = 200
# Chrome's Back button restores a page as it was left, even under `no-store`, with whatever has been erased since.
ON_RETURN = "if (event.persisted) { document.body.style.opacity = 0; location.reload(); }"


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


def render(story: Story, publication: Publication) -> str:
    about = {"publication": publication, "description": _description(story), "on_return": ON_RETURN}
    return fill("reading.html", story=story, vertical=False, **about)


def render_absence(erased: bool) -> str:
    return fill("absent.html", erased=erased)


def _description(story: Story) -> str:
    """For a chat's preview and a search engine, so it says nothing of how the story went."""
    marks = story.marks
    characters = marks["comma"].join(isolated(plain(role.speaker.name)) for role in story.cast if role.seat is not None)
    cast = marks["bar"].join(filter(None, (story.subtitle, marks["cast"] + marks["colon"] + characters)))
    return cut(" ".join(plain(story.matter.summary).split()) if story.matter.summary else cast, _MOST_DESCRIBED)
