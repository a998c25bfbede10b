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


def compress(response: Response) -> Response:
    """Only what GET answers, since tokens are given out by POST, and never a stream.

    An answer with an ETag is left alone, because the tag stands for those very bytes.
    """
    if request.method != "GET" or response.status_code != 200 or response.is_streamed or "ETag" in response.headers:
        return response
    if response.content_encoding or not (response.mimetype or "").startswith(_TEXTS):
        return response
    response.vary.add("Accept-Encoding")
    if (response.content_length or 0) >= _SMALLEST and request.accept_encodings["gzip"]:
        response.data, response.content_encoding = gzip.compress(response.data, 4, mtime=0), "gzip"
    return response
