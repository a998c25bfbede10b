"""Which requests are large work."""

from flask import request

from service.api.context import services
from service.api.queries import PAGE
from service.api.server.exchange import MOST_JSON_BYTES, Handling
from service.sessions.credentials import SESSION_ID

LARGE_BYTES = 2**20  # of a session's weight: about 2,500 moves, or 300,000 characters of Japanese


def _session_is_large() -> bool:
    session_id = (request.view_args or {})["id"]
    return bool(SESSION_ID.fullmatch(session_id)) and services().repository.outweighs(session_id, LARGE_BYTES)


def _export_is_large() -> bool:
    asked = request.view_args or {}
    embeds = asked["format"] in ("archive", "epub", "html") and bool(SESSION_ID.fullmatch(asked["id"]))
    return _session_is_large() or (embeds and services().repository.picture_bytes(asked["id"]) > LARGE_BYTES)


def body_is_large() -> bool:
    return request.input_stream.seek(0, 2) > MOST_JSON_BYTES


WHOLE_LOG = Handling("whole_logs", is_large=_session_is_large)
EXPORT = Handling("whole_logs", is_large=_export_is_large)
PAGE_OF_LOG = Handling(is_large=lambda: _page_length() > 50 and _session_is_large())
PAGE_OF_TRANSCRIPT = Handling(is_large=lambda: _page_length() > 200 and _session_is_large())


def _page_length() -> int:
    """A client that asks a long game for its newest events should not queue behind exports."""
    known = services().repository.cached((request.view_args or {})["id"])
    after, limit = request.args.get("after", 0, int), request.args.get("limit", PAGE, int)
    return min(limit, known.table.seq - after) if known else limit
