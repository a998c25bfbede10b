"""Which requests are large work, and which would still hold up the light ones."""

from flask import request

from service.api.context import services
from service.api.queries import PAGE
from service.api.server.exchange import HEAVY_BYTES, MOST_JSON_BYTES, Handling, Lane
from service.sessions.credentials import SESSION_ID
from service.sessions.session import Session

LARGE_BYTES = 2**20  # of a session's weight: about 2,500 moves, or 300,000 characters of Japanese
_LONG_BYTES = 2**17  # about 300 events


def _session_outweighs(most: int) -> bool:
    session_id = (request.view_args or {})["id"]
    return bool(SESSION_ID.fullmatch(session_id)) and services().repository.outweighs(session_id, most)


def _session_is_large() -> bool:
    return _session_outweighs(LARGE_BYTES)


def _long_reads() -> Lane | None:
    """A large session that is not in the cache takes long to fold, and one that is reads its prose back."""
    if not _session_is_large():
        return None
    return "heavy_reads" if _session_outweighs(HEAVY_BYTES) else "long_reads"


def heavy_writes() -> Lane | None:
    return "heavy_writes" if _session_outweighs(HEAVY_BYTES) else None


def _long_logs() -> Lane | None:
    return "long_logs" if _session_outweighs(_LONG_BYTES) else None


def _export_is_large() -> bool:
    asked = request.view_args or {}
    embeds = asked["format"] in ("archive", "epub", "html") and bool(SESSION_ID.fullmatch(asked["id"]))
    return _session_is_large() or (embeds and services().repository.picture_bytes(asked["id"]) > LARGE_BYTES)


def _will_wait() -> bool:
    """As far as the cache can tell. A long poll that has news already is a read like any other."""
    known, asked = _cached(), request.args
    has_news = known and "until" not in asked and known.table.seq > asked.get("after", 0, int)
    return asked.get("wait", 0.0, float) > 0 and not has_news


def _cached() -> Session | None:
    return services().repository.cached((request.view_args or {})["id"])


def body_is_large() -> bool:
    return request.input_stream.seek(0, 2) > MOST_JSON_BYTES


WHOLE_LOG = Handling("short_logs", is_large=_session_is_large, slower_lane=_long_logs)
EXPORT = Handling("short_logs", is_large=_export_is_large, slower_lane=_long_logs)
STATE = Handling(slower_lane=_long_reads)
STREAM = Handling(slower_lane=_long_reads, lingers=lambda: True)
PROMPT = Handling(slower_lane=_long_reads, lingers=_will_wait)
PAGE_OF_LOG = Handling(is_large=lambda: _page_length() > 50 and _session_is_large(), slower_lane=_long_reads)
PAGE_OF_TRANSCRIPT = Handling(is_large=lambda: _page_length() > 200 and _session_is_large(), slower_lane=_long_reads)


def _page_length() -> int:
    """A client that asks a long game for its newest events should not queue behind exports."""
    known = _cached()
    after, limit = request.args.get("after", 0, int), request.args.get("limit", PAGE, int)
    return min(limit, known.table.seq - after) if known else limit
