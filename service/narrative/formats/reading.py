"""The page on which a finished story is read and shared. It is the `html` file, with a front and a head for that."""

from dataclasses import dataclass

from service.narrative.formats.markup import fill
from service.narrative.notation import cut, isolated, plain
from service.narrative.story import Story

_MOST_DESCRIBED = 200


@dataclass(frozen=True)
class Publication:
    site: str  # the site's absolute address, with no slash at its end
    listed: bool
    source: str | None  # the site that it is mirrored from


def render(story: Story, publication: Publication) -> str:
    return fill("reading.html", story=story, publication=publication, description=_description(story), vertical=False)


def render_absence(erased: bool) -> str:
    return fill("absent.html", erased=erased)


def _description(story: Story) -> str:
    """For a chat's preview and a search engine, so it says nothing of how the story went."""
    marks = story.marks
    characters = marks["comma"].join(isolated(plain(role.speaker.name)) for role in story.cast if role.seat is not None)
    cast = marks["bar"].join(filter(None, (story.subtitle, marks["cast"] + marks["colon"] + characters)))
    return cut(" ".join(plain(story.matter.summary).split()) if story.matter.summary else cast, _MOST_DESCRIBED)
