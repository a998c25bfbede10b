"""Which other sites' pages may read the API's answers. No cookie is ever used, so by default any may."""

import re
from collections.abc import Sequence

from flask import Flask, Response, request

_EXPOSED = "Content-Disposition, ETag, Location, Preference-Applied, Retry-After, X-Request-Id"
_METHODS = "DELETE, GET, HEAD, OPTIONS, PATCH, POST, PUT"
_LONGEST_ORIGIN = 300  # room for any host's name; a regular expression could take long over more


def allow_origins(app: Flask, patterns: Sequence[str]) -> None:
    """With none, any."""
    listed = [] if ".*" in patterns else [re.compile(pattern, re.IGNORECASE) for pattern in patterns]

    @app.after_request
    def add_headers(response: Response) -> Response:
        origin, headers = "*", response.headers
        if listed:
            response.vary.add("Origin")
            origin = request.headers.get("Origin", "")
            if not (0 < len(origin) <= _LONGEST_ORIGIN and any(pattern.fullmatch(origin) for pattern in listed)):
                return response
        headers.add("Access-Control-Allow-Origin", origin)
        headers.add("Access-Control-Expose-Headers", _EXPOSED)
        if request.method == "OPTIONS":
            headers.add("Access-Control-Allow-Methods", _METHODS)
            headers.add("Access-Control-Allow-Headers", request.headers.get("Access-Control-Request-Headers", ""))
            headers.add("Access-Control-Max-Age", "86400")
        return response
