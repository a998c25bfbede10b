"""Reading the catalogue: the listing with its search, and what feeds and sitemaps need."""

import time
from collections.abc import Sequence
from typing import Any, NamedTuple

import orjson
from sqlalchemy import Connection, Row, Select, func, select

from service.history.formats import FIRST_MIRRORED
from service.log import episodes
from service.log.database import Database
from service.narrative.notation import bare_tag
from service.projections.catalogue import changes, search
from service.projections.catalogue.details import ListedStory
from service.projections.catalogue.folding import tag_key, terms
from service.projections.catalogue.tables import stories, story_tags

NEWEST = 2**63 - 1
MOST_SEARCH_SECONDS = 5
_MANY_TERMS = 10
_MUCH_TEXT = 1_000_000  # characters


class Shelf(NamedTuple):
    """A part of the catalogue, or by default all of it."""

    game: str | None = None
    tag: str | None = None

    def places(self) -> Select[int]:
        query = select(stories.c.place)
        if self.tag:  # ordered by the tags' own index, or the whole shelf would be sorted for each page
            query = select(story_tags.c.place).join(stories, stories.c.place == story_tags.c.place)
            query = query.where(story_tags.c.tag == tag_key(self.tag))
        return query.where(stories.c.game == self.game) if self.game else query


class Page(NamedTuple):
    stories: list[ListedStory]
    next: int | None


class Episodes(NamedTuple):
    earlier: list[ListedStory]
    later: list[ListedStory]


class Catalogue:
    def __init__(self, database: Database, *, hides_pictures: bool = False) -> None:
        self._database, self._hides_pictures = database, hides_pictures

    def page(self, shelf: Shelf, query: str, before: int, limit: int) -> Page:
        """Newest first. A search that runs out of time gives a short page, from which the next goes on."""
        wanted, deadline = [bare_tag(term) or term for term in terms(query)], time.monotonic() + MOST_SEARCH_SECONDS
        if not wanted:
            with self._database.connect() as connection:
                return self._page(
                    connection, connection.scalars(search.newest(shelf.places(), before, limit + 1)).all(), limit
                )
        places = []
        with search.searching(self._database) as connection:
            for place, matches in search.verdicts(connection, shelf.places(), wanted, before):
                if matches:
                    places.append(place)
                if len(places) > limit:
                    break
                if time.monotonic() > deadline:
                    return Page(self._listed(connection, places), place)
            return self._page(connection, places, limit)

    def is_long_search(self, query: str) -> bool:
        """Whether it may keep Python busy, where a usual search leaves all its reading to the database."""
        count = len(terms(query))
        if count <= search.TERMS_IN_BULK:
            return False
        with self._database.connect() as connection:
            unindexed = connection.scalar(select(func.sum(stories.c.length)).where(search.UNINDEXED)) or 0
        return count > _MANY_TERMS or unindexed > _MUCH_TEXT

    def recently_published(self, shelf: Shelf, skip: int, most: int) -> list[ListedStory]:
        query = shelf.places().order_by(stories.c.published_at.desc(), stories.c.place.desc()).offset(skip).limit(most)
        with self._database.connect() as connection:
            return self._listed(connection, connection.scalars(query).all())

    def episodes_beside(self, session_id: str) -> Episodes:
        """Only while it is listed itself, and of those only the listed ones, since an id opens an unlisted story."""
        with self._database.connect() as connection:
            earlier = {each.earlier_id for each in episodes.seats_at(connection, session_id)}
            later = episodes.sequels_of(connection, session_id)
            query = select(stories).where(stories.c.session_id.in_([session_id, *earlier, *later]))
            listed = {row.session_id: self._story(row) for row in connection.execute(query)}
        if session_id not in listed:
            return Episodes([], [])
        return Episodes(*([listed[each] for each in ids if each in listed] for ids in (earlier, later)))

    def count(self) -> int:
        with self._database.connect() as connection:
            return connection.execute(select(func.count()).select_from(stories)).scalar_one()

    def last_updates(self, skip: int = 0, most: int | None = None) -> dict[str, str]:
        """When each story was last updated, by id, oldest story first."""
        query = select(stories.c.session_id, stories.c.updated_at).order_by(stories.c.place).offset(skip).limit(most)
        with self._database.connect() as connection:
            return {row.session_id: row.updated_at for row in connection.execute(query)}

    def changes_after(self, position: int, limit: int, format: int = FIRST_MIRRORED) -> changes.ChangePage:
        with self._database.connect() as connection:
            return changes.page_after(connection, position, limit, format)

    def _page(self, connection: Connection, places: Sequence[int], limit: int) -> Page:
        return Page(self._listed(connection, places[:limit]), places[limit - 1] if len(places) > limit else None)

    def _listed(self, connection: Connection, places: Sequence[int]) -> list[ListedStory]:
        rows = {row.place: row for row in connection.execute(select(stories).where(stories.c.place.in_(places)))}
        return [self._story(rows[place]) for place in places if place in rows]  # one may be unpublished by now

    def _story(self, row: Row[Any]) -> ListedStory:
        story: ListedStory = {"id": row.session_id, "game": row.game} | orjson.loads(row.details)
        story["cover"] = None if self._hides_pictures else story.get("cover")  # an earlier release's row has none
        story.update({"length": row.length, "finished_at": row.finished_at})
        story.update({"published_at": row.published_at, "updated_at": row.updated_at})
        return story
