"""Downloads: a session as a story or as an archive."""

import re
from urllib.parse import quote

from flask import Response

from domain.table.refusals import Refusal
from domain.table.state import CREATED
from service.api import queries
from service.api.context import bearer, query, service
from service.api.openapi.operations import Operation, Routes
from service.archive import export as archives
from service.narrative.export import FORMATS, Options
from service.problems import ServiceError
from service.reading.stories import narrate
from service.reading.viewing import Viewing

routes = Routes("exports", tag="stories")

EXPORTS = (*FORMATS, "archive")
_DOWNLOADS = tuple(
    dict.fromkeys(("application/octet-stream", *(each.media_type for each in FORMATS.values()), archives.MEDIA_TYPE))
)
_UNSAFE_IN_NAMES = re.compile(r'[\x00-\x1f\x7f-\x9f/\\:*?"<>|\u200e\u200f\u202a-\u202e\u2066-\u2069]')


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
    options, sessions = query(queries.EXPORT), service().sessions
    perspective = options.pop("as", None)
    viewing = Viewing.open(sessions, id, bearer(), None if format == "archive" else perspective)
    if format not in EXPORTS:
        raise Refusal(ServiceError.format_not_found, f"The formats are: {', '.join(EXPORTS)}.")
    if format == "archive":
        body = archives.export(sessions, id, chatter=viewing.viewer.hears_chatter and perspective != "spectator")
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
