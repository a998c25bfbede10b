"""From an ASGI request to a call of Flask."""

import sys
from collections.abc import Awaitable, Callable, Iterable, Mapping, MutableMapping
from functools import cached_property
from typing import Any, NamedTuple

from flask import Flask, Request, Response
from werkzeug.exceptions import HTTPException
from werkzeug.routing import MapAdapter

from service.api.server.exchange import Exchange

Message = MutableMapping[str, Any]
Receive = Callable[[], Awaitable[Message]]
Send = Callable[[Message], Awaitable[None]]
Environ = dict[str, Any]


class Answer(NamedTuple):
    status: int
    headers: list[tuple[bytes, bytes]]
    body: Iterable[bytes]


class RoutedFlask(Flask):
    """The bridge needs a request's route before it reads the body. Flask is then spared from finding it again."""

    @cached_property
    def _routes(self) -> MapAdapter:
        return self.url_map.bind("")  # no route depends on the host, and none redirects

    def find_route(self, environ: Environ) -> tuple[str, Mapping[str, Any]]:
        """Its endpoint, if a view is to be called, and the values in its path."""
        if environ["REQUEST_METHOD"] == "OPTIONS":  # Flask answers these by itself, from its own search
            return "", {}
        path = environ["PATH_INFO"].encode("latin-1").decode(errors="replace")
        try:
            rule, in_path = self._routes.match(path, environ["REQUEST_METHOD"], return_rule=True)
        except HTTPException as error:
            environ["kataribe.route"] = None, None, error
            return "", {}
        environ["kataribe.route"] = rule, in_path, None
        return rule.endpoint, in_path

    def create_url_adapter(self, request: Request | None) -> MapAdapter | None:
        if request is None or "kataribe.route" not in request.environ:
            return super().create_url_adapter(request)
        request.url_rule, request.view_args, request.routing_exception = request.environ["kataribe.route"]
        return None

    def ensure_sync(self, func: Callable[..., Any]) -> Callable[..., Any]:
        """No view or hook is a coroutine, and Flask would inspect each of them on every request."""
        return func


def environ_of(scope: Message, exchange: Exchange) -> Environ:
    environ = {
        "kataribe.exchange": exchange,
        "REQUEST_METHOD": scope["method"],
        "PATH_INFO": scope["path"].encode().decode("latin-1"),
        "QUERY_STRING": scope["query_string"].decode("latin-1"),
        "REMOTE_ADDR": scope["client"][0] if scope["client"] else "",
        "SERVER_NAME": scope["server"][0],
        "SERVER_PORT": str(scope["server"][1]),
        "SERVER_PROTOCOL": f"HTTP/{scope['http_version']}",
        "wsgi.url_scheme": scope["scheme"],
        "wsgi.errors": sys.stderr,
    }
    for name, value in scope["headers"]:
        if b"_" in name:  # it would pass for the header with a hyphen
            continue
        key, text = name.decode("latin-1").upper().replace("-", "_"), value.decode("latin-1")
        key = key if key in ("CONTENT_TYPE", "CONTENT_LENGTH") else f"HTTP_{key}"
        # Repeated lines are one list, by RFC 9110. One that only says the same again adds nothing.
        environ[key] = text if environ.get(key, text) == text else f"{environ[key]}, {text}"
    return environ


def call_flask(app: Flask | Response, environ: Environ) -> Answer:
    """No view streams or opens a file, so the body is whole, and has nothing to close."""
    started: list[Any] = []
    body = list(app(environ, lambda *given: started.extend(given)))  # type: ignore[arg-type]
    status, given = started
    headers = [(name.lower().encode(), value.encode("latin-1")) for name, value in given if name != "Date"]
    return Answer(int(status[:3]), headers, body)
