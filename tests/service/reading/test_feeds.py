"""The Atom feed, the sitemap and robots.txt, as outside parsers read them."""

from contextlib import closing
from urllib.robotparser import RobotFileParser
from xml.etree import ElementTree

import feedparser
import pytest

from service.bootstrap import bootstrap
from service.projections.catalogue.listing import Shelf
from service.reading import feeds
from tests.support.client import ok, refused
from tests.support.memory import MemorySession
from tests.support.pictures import picture
from tests.support.shelving import Story, finish

SITE = "https://stories.example/kataribe"
MARKUP = "<script>alert(1)</script>&amp;]]>\"'"


@pytest.fixture(scope="module")
def site(running):
    with closing(bootstrap(running().database)) as services:
        yield running(), services


def parsed(document):
    feed = feedparser.parse(document.encode())
    assert not feed.bozo, feed.bozo_exception
    return feed


def links(element):
    return {link.rel: link.href for link in element.links}


def locations(document):
    return [
        each.text for each in ElementTree.fromstring(document).iter("{http://www.sitemaps.org/schemas/sitemap/0.9}loc")
    ]


def test_an_entry_keeps_players_text_as_text_and_leads_to_the_page_and_the_book(site):
    server, services = site
    story, tag = Story(services), '<b>&"\uffff'
    story.do("amend", event=1, field="title", text=f"｜鐘《かね》{MARKUP}\ufffe")
    story.do("amend", event=2, field="name", text=MARKUP)
    story.do("describe_story", summary=f"{MARKUP}\n二行目", tags=tag, warnings=["gore"])
    answer = ok(server.http.get("/stories/feed.atom", params={"tag": tag}))
    (entry,) = parsed(answer.text).entries
    assert (entry.title, entry.title_detail.type) == (f"鐘{MARKUP}\ufffd", "text/plain")
    assert (entry.summary, entry.summary_detail.type) == (
        f"注意が必要な描写：残酷な描写\n\n{MARKUP}\n二行目",
        "text/plain",
    )
    assert (entry.authors[0].name, entry.tags[0].term) == (MARKUP, '<b>&"\ufffd')
    assert entry.content[0].value.startswith("注意が必要な描写：")
    assert (entry.link, entry.published) == (f"{server.url}/stories/{story.id}", story.listed["published_at"])
    served = {link.type: ok(server.http.get(link.href)).headers["content-type"] for link in entry.links}
    assert [kind for kind in served if served[kind].startswith(kind)] == [
        "text/html",
        "application/epub+zip",
        "image/png",
    ]

    def asked_again():
        return server.http.get(answer.url, headers={"If-None-Match": answer.headers["etag"]})

    assert asked_again().status_code == 304
    story.do("retract", event=1)
    assert "鐘" not in parsed(ok(asked_again()).text).entries[0].title


def test_an_entry_follows_the_storys_style_and_shows_its_cover_unless_it_has_warnings(services):
    played = MemorySession("finale", visibility="public")
    played.send(0, "start")
    played.send(2, "hand_to_bot", {"target": 2})
    played.send(2, "suggest_problem", {"text": "ボットの案"})
    played.send(2, "resume_seat")
    cover = played.set_picture("cover", picture())
    story = Story(services, played=finish(played))

    def entry():
        return parsed(feeds.atom(services.catalogue, SITE, Shelf(), 1)).entries[0]

    assert links(entry())["http://opds-spec.org/image"] == f"{SITE}/v1/sessions/{story.id}/pictures/{cover}"
    story.do("describe_story", warnings=["gore"])
    story.do("set_style", names="character")
    assert links(entry())["http://opds-spec.org/image"] == f"{SITE}/stories/pictures/finale.png"
    assert [author.name for author in entry().authors] == ["プレイヤー3（ボットが代行）"]
    assert entry().summary.startswith("注意が必要な描写：残酷な描写\n\n登場人物：")
    story.do("describe_story", summary="そして...", warnings=[])
    story.do("set_style", tidy=True)
    assert entry().summary == "そして……"


def test_a_feed_of_nothing_is_still_a_feed_and_a_bad_query_is_refused(site):
    http = site[0].http
    assert parsed(ok(http.get("/stories/feed.atom", params={"tag": "\x01<\x0b"})).text).entries == []
    for path in ("/stories/feed.atom?game=chess", "/stories/feed.atom?tag=%00", "/sitemap.xml?part=0"):
        assert refused(http.get(path)) == (422, "invalid_query")


def test_the_feed_goes_by_publication_and_pages_through_a_shelf(services, monkeypatch):
    monkeypatch.setattr(feeds, "ENTRIES_PER_PAGE", 2)
    late = Story(services, visibility="unlisted")
    first, second, bell, _ = (
        Story(services),
        Story(services),
        Story(services, "bell"),
        Story(services, visibility="unlisted"),
    )
    late.do("set_visibility", visibility="public")
    first.do("say", text="手を入れても上がらない")
    pages = [parsed(feeds.atom(services.catalogue, SITE, Shelf("finale"), number)) for number in (1, 2)]
    assert [entry.link for page in pages for entry in page.entries] == [
        f"{SITE}/stories/{story.id}" for story in (late, second, first)
    ]
    assert [links(page.feed).get("next") for page in pages] == [f"{SITE}/stories/feed.atom?game=finale&page=2", None]
    book = links(parsed(feeds.atom(services.catalogue, SITE, Shelf("bell"), 1)).entries[0])
    assert book["http://opds-spec.org/acquisition/open-access"] == f"{SITE}/v1/sessions/{bell.id}/export/epub"


def test_crawlers_are_led_to_public_stories_alone(site):
    server, services = site
    public, unlisted = (
        f"{server.url}/stories/{Story(services, visibility=each).id}" for each in ("public", "unlisted")
    )
    robots = RobotFileParser()
    robots.parse(ok(server.http.get("/robots.txt")).text.splitlines())
    assert [robots.can_fetch("*", url) for url in (public, "/s/x", "/v1/stories")] == [True, False, False]
    (sitemap,) = robots.site_maps()
    document = ok(server.http.get(sitemap)).text
    assert (public in locations(document), unlisted in locations(document)) == (True, False)
    parsed(document)
    assert "Disallow: /kataribe/v1/" in feeds.robots(SITE)
    assert "Allow: /kataribe/v1/sessions/*/pictures/" in feeds.robots(SITE)


def test_a_sitemap_past_its_limit_becomes_an_index_of_parts(services, monkeypatch):
    monkeypatch.setattr(feeds, "URLS_PER_SITEMAP", 2)
    pages = [f"{SITE}/stories/{Story(services).id}" for _ in range(2)]
    assert locations(feeds.sitemap(services.catalogue, SITE, None)) == pages
    pages.append(f"{SITE}/stories/{Story(services).id}")
    assert [locations(feeds.sitemap(services.catalogue, SITE, part)) for part in (None, 1, 2)] == [
        [f"{SITE}/sitemap.xml?part=1", f"{SITE}/sitemap.xml?part=2"],
        pages[:2],
        pages[2:],
    ]
