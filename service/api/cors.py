"""Which other sites' pages may read the API's answers. No cookie is ever used, so by default any may."""

import re
from collections.abc import Sequence

from flask import Flask, Response, request

_EXPOSED = "Content-Disposition, ETag, Location, Retry-After, X-Request-Id"
_METHODS = "DELETE, GET, HEAD, OPTIONS, PATCH, POST, PUT"
_ORIGIN = re.compile(r"(?P<scheme>[a-z][a-z\d+.-]*)://(?P<host>(\*\.)?[\w.-]+|\[[\da-f:.]+])(:(?P<port>\d+|\*))?/*")
_DEFAULT_PORTS = {"http": "80", "https": "443"}


def parse_origins(setting: str) -> tuple[str, ...]:
    """Each as a browser would send it, but that `*` may stand for subdomains, for the port, or for all of it."""
    return tuple(map(_as_sent, setting.replace(",", " ").split()))


def allow_origins(app: Flask, origins: Sequence[str]) -> None:
    """With none, any."""
    listed = re.compile("|".join(map(_pattern, origins))) if origins and "*" not in origins else None

    @app.after_request
    def add_headers(response: Response) -> Response:
        origin, headers = "*", response.headers
        if listed:
            response.vary.add("Origin")
            if not listed.fullmatch(origin := request.headers.get("Origin", "")):
                return response
        headers.add("Access-Control-Allow-Origin", origin)
        headers.add("Access-Control-Expose-Headers", _EXPOSED)
        if request.method == "OPTIONS":
            headers.add("Access-Control-Allow-Methods", _METHODS)
            headers.add("Access-Control-Allow-Headers", request.headers.get("Access-Control-Request-Headers", ""))
            headers.add("Access-Control-Max-Age", "86400")
        return response


def _as_sent(entry: str) -> str:
    if entry in ("*", "null"):
        return entry
    if not (origin := _ORIGIN.fullmatch(entry.lower())):
        raise ValueError(f"{entry!r} is not an origin such as https://example.org or https://*.example.org:8443.")
    port = "" if origin["port"] in (None, _DEFAULT_PORTS.get(origin["scheme"])) else f":{origin['port']}"
    return f"{origin['scheme']}://{origin['host'].encode('idna').decode()}{port}"


def _pattern(origin: str) -> str:
    return re.escape(origin).replace(r"//\*\.", r"//(?:[\w-]+\.)+").replace(r":\*", r"(?::\d+)?")
