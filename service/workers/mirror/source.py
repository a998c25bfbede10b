"""The site that is mirrored, over HTTP. Nothing that it says is believed until it is checked."""

import httpx
from marshmallow import EXCLUDE, Schema, ValidationError, fields, validate

from domain.table.refusals import Refusal
from service import jsontext
from service.archive.lines import MOST_ARCHIVE_BYTES
from service.history.formats import NEWEST_FORMAT
from service.projections.catalogue.changes import ChangePage
from service.sessions.credentials import SESSION_ID

_PAGE = 100
_MOST_PAGE_BYTES = 2**20
# A large archive may wait its turn at the source for minutes.
_TIMEOUT = httpx.Timeout(30, read=600)


class SourceError(Exception):
    """The source is down, or answers with something else than it should."""


def _matching(pattern: str, null: bool = False) -> fields.String:
    return fields.String(required=True, validate=validate.Regexp(f"{pattern}\\Z"), allow_none=null)


_CHANGE = Schema.from_dict(
    {
        "key": _matching("[0-9a-f]{64}"),
        "id": _matching(SESSION_ID.pattern, null=True),
        "head": fields.Integer(load_default=None),
        "hash": _matching("[0-9a-f]{64}", null=True),
    }
)(unknown=EXCLUDE)
_CHANGES = Schema.from_dict(
    {
        "changes": fields.Nested(_CHANGE, many=True, required=True),
        "next": _matching("[ -~]{1,200}"),
        "more": fields.Boolean(required=True),
    }
)(unknown=EXCLUDE)


class Source:
    def __init__(self, url: str) -> None:
        address = httpx.URL(url)
        self.name = str(address.copy_with(userinfo=b"")).rstrip("/")  # readers see it, so it has no password
        self._http = httpx.Client(base_url=address, timeout=_TIMEOUT, follow_redirects=True)

    def close(self) -> None:
        self._http.close()

    def changes(self, after: str | None) -> ChangePage:
        query = {"limit": str(_PAGE), "format": str(NEWEST_FORMAT)} | ({"after": after} if after else {})
        status, body = self._get("v1/stories/changes", query, _MOST_PAGE_BYTES)
        if status != 200:
            raise SourceError(f"its /v1/stories/changes answers {status}. Is this the address of a Kataribe site?")
        try:
            page: ChangePage = _CHANGES.load(jsontext.parse(body))
        except (Refusal, ValidationError):
            raise SourceError("its /v1/stories/changes is not a change feed.") from None
        return page

    def archive(self, session_id: str) -> bytes | None:
        """None if the source says that it no longer shows this story."""
        status, body = self._get(f"v1/sessions/{session_id}/export/archive", {}, MOST_ARCHIVE_BYTES)
        # A proxy's own 404 must not delete a story.
        if status in (404, 410) and (b'"session_not_found"' in body or b'"session_erased"' in body):
            return None
        if status != 200:
            raise SourceError(f"the source answers {status} for its archive.")
        return body

    def _get(self, path: str, query: dict[str, str], most: int) -> tuple[int, bytes]:
        """Stops reading once it is past `most` bytes, which leaves a body that no check accepts."""
        body = bytearray()
        try:
            with self._http.stream("GET", path, params=query) as response:
                for chunk in response.iter_bytes():
                    body += chunk
                    if len(body) > most:
                        break
        except httpx.HTTPError as error:
            raise SourceError(f"the source cannot be reached: {error or type(error).__name__}") from None
        return response.status_code, bytes(body)
