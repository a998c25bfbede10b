"""The public archive."""

from typing import TypedDict

import orjson
from flask import Response

from service.api import queries
from service.api.context import address, answer, exchange, query, raw_body, require_operator, service
from service.api.openapi.operations import Operation, Routes
from service.api.server.exchange import Handling
from service.archive import export as archives
from service.archive.importing import import_archive
from service.archive.lines import MOST_ARCHIVE_BYTES
from service.problems import ServiceError
from service.projections.catalogue.index import ListedStory
from service.projections.catalogue.search import NEWEST, search
from service.sessions.credentials import Seat

routes = Routes("stories")

_UPLOADS = (archives.MEDIA_TYPE, "application/octet-stream")


class StoryPage(TypedDict):
    stories: list[ListedStory]
    next: str | None


@routes(Operation("GET", "/v1/stories", "Finished public sessions, newest first", StoryPage, query=queries.STORIES))
def list_stories() -> Response:
    asked = query(queries.STORIES)
    before, limit = int(asked["cursor"], 16) if "cursor" in asked else NEWEST, asked.get("limit", queries.STORIES_PAGE)
    page = search(service().sessions.database, asked.get("q", ""), asked.get("game"), before, limit)
    stories = [orjson.Fragment(summary) for summary in page.summaries]
    return answer({"stories": stories, "next": None if page.next is None else f"{page.next:x}"})


def _admit_import() -> None:
    require_operator()
    service().limiter.spend("import", address())
    if (unread := exchange().bad_body) and unread.code is ServiceError.too_large:
        exchange().held.enter_context(service().limiter.holding("uploads", address()))


@routes(
    Operation(
        "POST",
        "/v1/stories",
        "Verify an archive and store it under its own id. Answers with the host's token",
        Seat,
        201,
        refusals=(409,),
        token="operator",
        body=_UPLOADS,
        handling=Handling(body_limit=MOST_ARCHIVE_BYTES, admit=_admit_import),
    )
)
def import_story() -> Response:
    return answer(import_archive(service().sessions, raw_body(*_UPLOADS)), 201)
