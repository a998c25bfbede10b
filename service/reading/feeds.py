"""The catalogue for feed readers, e-book readers and crawlers. `site` is an absolute address with no final slash."""

import math
from typing import NamedTuple
from urllib.parse import urlencode, urlsplit

from service.games.kit.phrases import Phrases
from service.games.registry import plugin_of
from service.narrative.formats.markup import fill
from service.narrative.notation import isolated, plain
from service.projections.catalogue import listing
from service.projections.catalogue.details import ListedStory, shown_title

ATOM = "application/atom+xml;profile=opds-catalog;kind=acquisition"
ENTRIES_PER_PAGE = 50
URLS_PER_SITEMAP = 50_000  # the protocol's limit

_NEVER = "1970-01-01T00:00:00Z"


class _EntryWords(NamedTuple):
    title: str
    authors: list[str]
    summary: str
    content: str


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
    return f"User-agent: *\nDisallow: {root}/s/\nDisallow: {root}/v1/\n\nSitemap: {site}/sitemap.xml\n"


def _words(story: ListedStory) -> _EntryWords:
    say = Phrases(plugin_of(story["game"]).files, "story", story["language"])
    comma, authors = say.marks["comma"], []
    for player in story["players"]:
        bot = "played_by_bot" if player["bot"] else "played_partly_by_bot"
        authors.append(plain(say.marked(player["name"])) + (say(bot) if player["seat"] in story["bot_played"] else ""))
    names = comma.join(isolated(plain(name)) for name in story["cast"])
    cast = say.entry("labels", "formats")["cast"] + say.marks["colon"] + names
    summary = plain(story["summary"] or "")
    warnings = comma.join(say.term("warnings", each) for each in story["warnings"] or ())
    content = "\n\n".join(filter(None, (warnings and say("warnings", warnings=warnings), summary, cast)))
    return _EntryWords(plain(shown_title(story["game"], story)), authors, summary or cast, content)


def _address(url: str, query: dict[str, object]) -> str:
    return f"{url}?{urlencode(query)}" if query else url
