"""The catalogue for feed readers, e-book readers and crawlers. `site` is an absolute address with no final slash."""

import math
from collections.abc import Iterator
from typing import NamedTuple
from urllib.parse import urlencode, urlsplit

from service.games.kit.phrases import Phrases
from service.games.registry import plugin_of
from service.narrative.formats.markup import fill
from service.narrative.notation import isolated, plain
from service.projections.catalogue import listing
from service.projections.catalogue.details import ListedStory, shown_title
from service.reading.stories import warnings_notice

ATOM = "application/atom+xml;profile=opds-catalog;kind=acquisition"
ENTRIES_PER_PAGE = 50
URLS_PER_SITEMAP = 50_000  # the protocol's limit

_NEVER = "1970-01-01T00:00:00Z"


class _EntryWords(NamedTuple):
    title: str
    authors: list[str]
    summary: str
    content: str
    cover: int | None


def atom(catalogue: listing.Catalogue, site: str, shelf: listing.Shelf, page: int) -> str:
    stories = catalogue.recently_published(shelf, (page - 1) * ENTRIES_PER_PAGE, ENTRIES_PER_PAGE + 1)
    chosen = {name: value for name, value in shelf._asdict().items() if value}

    def feed_page(number: int) -> str:
        return _address(f"{site}/stories/feed.atom", chosen | ({"page": number} if number > 1 else {}))

    links = {"self": feed_page(page), "first": feed_page(1), "start": f"{site}/stories/feed.atom"}
    if len(stories) > ENTRIES_PER_PAGE:
        links["next"] = feed_page(page + 1)
    return fill(
        "feed.atom",
        site=site,
        title=" / ".join(["Kataribe", *map(isolated, chosen.values())]),
        updated=max((story["updated_at"] for story in stories), default=_NEVER),
        page=_address(f"{site}/stories", chosen),
        links=links,
        media_type=ATOM,
        entries=[(story, _words(story)) for story in stories[:ENTRIES_PER_PAGE]],
    )


def sitemap(catalogue: listing.Catalogue, site: str, part: int | None) -> str:
    """Once the stories outgrow one sitemap, an index of its parts."""
    if part is None and (parts := math.ceil(catalogue.count() / URLS_PER_SITEMAP)) > 1:
        return fill("sitemaps.xml", site=site, parts=parts)
    stories = catalogue.last_updates(((part or 1) - 1) * URLS_PER_SITEMAP, URLS_PER_SITEMAP)
    return fill("sitemap.xml", site=site, stories=stories)


def robots(site: str) -> str:
    root = urlsplit(site).path
    # What fetches a cover for a link's preview obeys these rules too.
    rules = f"Allow: {root}/v1/sessions/*/pictures/\nDisallow: {root}/s/\nDisallow: {root}/v1/"
    return f"User-agent: *\n{rules}\n\nSitemap: {site}/sitemap.xml\n"


def _words(story: ListedStory) -> _EntryWords:
    say = Phrases(plugin_of(story["game"]).files, "story", story["language"])
    names = say.marks["comma"].join(isolated(plain(name)) for name in story["cast"])
    cast = say.entry("labels", "formats")["cast"] + say.marks["colon"] + names
    summary = plain(story["summary"] or "")
    warnings = [warnings_notice(story["warnings"], say)] if story["warnings"] else []
    return _EntryWords(
        title=plain(shown_title(story["game"], story)),
        authors=list(_authors(story, say)),
        summary="\n\n".join([*warnings, summary or cast]),
        content="\n\n".join(filter(None, (*warnings, summary, cast))),
        cover=None if warnings else story["cover"],
    )


def _authors(story: ListedStory, say: Phrases) -> Iterator[str]:
    """A seat whose name is not shown is left out, unless there is a bot to own up to."""
    for player in story["players"]:
        name = plain(player["name"] or "")
        if player["seat"] in story["bot_played"]:
            bot = say("played_by_bot" if player["bot"] else "played_partly_by_bot")
            yield (name or say("anonymous", number=player["seat"] + 1)) + bot
        elif name:
            yield name


def _address(url: str, query: dict[str, object]) -> str:
    return f"{url}?{urlencode(query)}" if query else url
