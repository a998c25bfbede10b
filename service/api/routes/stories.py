"""The public archive."""

from functools import partial
from hashlib import sha256
from typing import TypedDict

from flask import Response, request
from marshmallow import fields, validate

from domain.table.text import TAGS
from service.api import queries
from service.api.context import (
    GRANT_KEY,
    address,
    answer,
    exchange,
    grant_for,
    query,
    raw_body,
    require_operator,
    services,
    site,
)
from service.api.openapi.operations import Routes
from service.api.server.exchange import Handling
from service.api.weighing import body_is_large
from service.archive import export as archives
from service.archive.lines import MOST_ARCHIVE_BYTES
from service.fields import LARGEST_NUMBER, one_of, whole
from service.games.registry import GAMES
from service.history.formats import FIRST_MIRRORED
from service.problems import ServiceError
from service.projections.catalogue import listing
from service.projections.catalogue.changes import ChangePage
from service.projections.catalogue.details import ListedStory
from service.sessions.credentials import Seat

routes = Routes("stories")

_UPLOADS = (archives.MEDIA_TYPE, "application/octet-stream")
_STORIES_PAGE, _CHANGES_PAGE = 20, 100
_LONGEST_QUERY = 200  # characters


def _typed(most: int) -> fields.String:
    return fields.String(validate=whole(rf"[^\x00]{{0,{most}}}", f"Must be {most} characters at most, with no NUL."))


def _cursor() -> fields.String:
    return fields.String(validate=whole("[0-7]?[0-9a-f]{1,15}", "Must be a page's `next`."))


SHELF = {
    "game": (one_of(GAMES), "Only this game's stories."),
    "tag": (_typed(TAGS.length), "Only stories with this tag."),
}
_STORIES = queries.schema(
    q=(_typed(_LONGEST_QUERY), "Terms, split on whitespace; a story must hold each."),
    **SHELF,
    limit=(fields.Integer(validate=validate.Range(1, 100)), f"How many at most; by default {_STORIES_PAGE}."),
    cursor=(_cursor(), "The `next` of the page before."),
)
_CHANGES = queries.schema(
    after=(_cursor(), "The `next` of the last answer; by default the feed's beginning."),
    limit=(fields.Integer(validate=validate.Range(1, 1000)), f"How many at most; by default {_CHANGES_PAGE}."),
    format=(
        fields.Integer(validate=validate.Range(FIRST_MIRRORED, LARGEST_NUMBER)),
        f"The newest log format that you can verify; by default {FIRST_MIRRORED}. A later one is reported as dropped.",
    ),
)


class StoryPage(TypedDict):
    stories: list[ListedStory]
    next: str | None


def _search_is_large() -> bool:
    return services().catalogue.is_long_search(request.args.get("q", "")[:_LONGEST_QUERY])


@routes.get(
    "/v1/stories",
    "Finished public sessions, newest first",
    StoryPage,
    query=_STORIES,
    handling=Handling("searches", is_large=_search_is_large),
)
def list_stories() -> Response:
    asked = query(_STORIES)
    shelf, limit = listing.Shelf(asked.get("game"), asked.get("tag")), asked.get("limit", _STORIES_PAGE)
    before = int(asked["cursor"], 16) if "cursor" in asked else listing.NEWEST
    page = services().catalogue.page(shelf, asked.get("q", ""), before, limit)
    return answer(StoryPage(stories=page.stories, next=None if page.next is None else f"{page.next:x}"))


@routes.get(
    "/v1/stories/changes",
    "The latest change of each story that is or was public, oldest first",
    ChangePage,
    query=_CHANGES,
)
def list_story_changes() -> Response:
    asked = query(_CHANGES)
    after, limit = int(asked.get("after", "0"), 16), asked.get("limit", _CHANGES_PAGE)
    return answer(services().catalogue.changes_after(after, limit, asked.get("format", FIRST_MIRRORED)))


def _admit_import() -> None:
    require_operator()
    site().limiter.spend("import", address())
    if (unread := exchange().bad_body) and unread.code is ServiceError.too_large:
        exchange().held.hold(site().limiter.holding("uploads", address()))


@routes.post(
    "/v1/stories",
    "Verify an archive and store it under its own id. Answers with the host's token",
    Seat,
    201,
    refusals=(409,),
    token="operator",
    body=_UPLOADS,
    headers=GRANT_KEY,
    handling=Handling(body_limit=MOST_ARCHIVE_BYTES, admit=_admit_import, is_large=body_is_large),
)
def import_story() -> Response:
    archive = raw_body(*_UPLOADS)
    grant = grant_for(lambda: sha256(archive).hexdigest())
    return answer(services().sessions.once(grant, partial(services().import_archive, archive))[0], 201)
