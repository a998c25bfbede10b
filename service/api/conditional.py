"""Answers that a client may already hold, or want a part of."""

from flask import Response, request


def conditional(response: Response, cache_control: str) -> Response:
    response.headers["Cache-Control"] = cache_control
    response.add_etag()
    length = response.content_length or 0
    environ = {name: value for name, value in request.environ.items() if name != "HTTP_RANGE"}
    if wanted := _wanted_range(length):
        environ["HTTP_RANGE"] = wanted
    response.make_conditional(environ, accept_ranges=True, complete_length=length)
    return response


def _wanted_range(length: int) -> str | None:
    """Werkzeug would refuse what RFC 9110 has a server ignore, or take to mean the whole."""
    header, asked = request.headers.get("Range", ""), request.range
    if not header.lower().startswith("bytes=") or "," in header:
        return None
    return "bytes=0-" if asked and asked.ranges[0][0] < -length else header
