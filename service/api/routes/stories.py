"""Downloads, and the public archive."""

import re
from typing import TypedDict
from urllib.parse import quote

import orjson
from flask import Response

from domain.table.refusals import Refusal
from domain.table.state import CREATED
from service.api import queries
from service.api.context import address, answer, bearer, exchange, query, raw_body, require_operator, service
from service.api.operations import Operation, Routes
from service.archive import export as archives
from service.archive.importing import import_archive
from service.archive.lines import MOST_BYTES
from service.narrative.export import FORMATS, Options, narrate
from service.problems import Problem
from service.reading.viewing import Viewing
from service.sessions.desk import Seat
from service.stories.index import Story
from service.stories.search import NEWEST, search

routes = Routes("stories")

EXPORTS = (*FORMATS, "archive")
_UPLOADS = (archives.MEDIA_TYPE, "application/octet-stream")
_DOWNLOADS = tuple(
    dict.fromkeys(("application/octet-stream", *(each.media_type for each in FORMATS.values()), *_UPLOADS))
)
_UNSAFE_IN_NAMES = re.compile(r'[\x00-\x1f\x7f-\x9f/\\:*?"<>|\u200e\u200f\u202a-\u202e\u2066-\u2069]')


class StoryPage(TypedDict):
    stories: list[Story]
    next: str | None


@routes(
    Operation(
        "GET",
        "/v1/sessions/{id}/export/{format}",
        "The story as a file, or the whole log as an archive",
        _DOWNLOADS,
        refusals=(409,),
        token="optional",
        query=queries.EXPORT,
    )
)
def export_session(id: str, format: str) -> Response:
    options, desk = query(queries.EXPORT), service().desk
    perspective = options.pop("as", None)
    viewing = Viewing.open(desk, id, bearer(), None if format == "archive" else perspective)
    if format not in EXPORTS:
        raise Refusal(Problem.format_not_found, f"The formats are: {', '.join(EXPORTS)}.")
    if format == "archive":
        body = archives.export(desk, id, chatter=viewing.viewer.hears_chatter and perspective != "spectator")
        return _download(body, archives.MEDIA_TYPE, viewing.reader.text(CREATED, "title") or id, id, "jsonl")
    story = narrate(viewing.chronicle(), format, Options(**options))
    return _download(story.body, story.content_type, story.stem, id, story.extension)


def _download(body: bytes, content_type: str, title: str, session_id: str, extension: str) -> Response:
    # Cut in bytes, since file systems allow a name 255 of them.
    stem = _UNSAFE_IN_NAMES.sub("_", title).encode()[:200].decode(errors="ignore").strip(". ") or session_id
    names = f"filename=\"kataribe-{session_id}.{extension}\"; filename*=UTF-8''{quote(stem, safe='')}.{extension}"
    headers = {
        "Content-Disposition": f"attachment; {names}",
        "Content-Security-Policy": "sandbox; default-src 'none'; style-src 'unsafe-inline'",
        "Cache-Control": "no-store",
    }
    return Response(body, headers=headers, content_type=content_type)


@routes(Operation("GET", "/v1/stories", "Finished public sessions, newest first", StoryPage, query=queries.STORIES))
def list_stories() -> Response:
    asked = query(queries.STORIES)
    before, limit = int(asked["cursor"], 16) if "cursor" in asked else NEWEST, asked.get("limit", queries.STORIES_PAGE)
    page = search(service().desk.database, asked.get("q", ""), asked.get("game"), before, limit)
    stories = [orjson.Fragment(summary) for summary in page.summaries]
    return answer({"stories": stories, "next": None if page.next is None else f"{page.next:x}"})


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
    )
)
def import_story() -> Response:
    if exchange().body_limit < MOST_BYTES:
        require_operator()
        service().limiter.spend("import", address())
        if exchange().body is None and not exchange().stalled:
            exchange().held.enter_context(service().limiter.holding("uploads", address()))
            exchange().body_limit = MOST_BYTES
            return Response(status=100)
    return answer(import_archive(service().desk, raw_body(*_UPLOADS)), 201)
