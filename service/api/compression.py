import gzip

from flask import Response, request

_SMALLEST = 1024  # bytes; anything less fits a packet as it is
_TEXTS = (
    "text/",
    "application/json",
    "application/yaml",
    "application/x-ndjson",
    "application/xml",
    "application/atom",
)
_MARK = "-gzip"


def unmark_tags() -> None:
    """So that a view knows its own tag again."""
    if held := request.environ.get("HTTP_IF_NONE_MATCH"):
        request.environ["HTTP_IF_NONE_MATCH"] = held.replace(f'{_MARK}"', '"')


def compress(response: Response) -> Response:
    """Only what GET answers, since tokens are given out by POST, and never a stream."""
    if request.method not in ("GET", "HEAD") or response.status_code not in (200, 304) or response.is_streamed:
        return response
    if response.content_encoding or not (response.mimetype or "").startswith(_TEXTS):
        return response
    response.vary.add("Accept-Encoding")
    if not request.accept_encodings["gzip"]:
        return response
    # A tag stands for the very bytes. It is marked whatever the size, since a 304 must give the same one.
    if tag := response.get_etag()[0]:
        response.set_etag(tag + _MARK)
    if response.status_code == 200 and (response.content_length or 0) >= _SMALLEST:
        response.data, response.content_encoding = gzip.compress(response.data, 4, mtime=0), "gzip"
    return response
