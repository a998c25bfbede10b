"""From an ASGI request to a call of Flask."""

import sys
from collections.abc import Awaitable, Callable, Iterable, MutableMapping
from typing import IO, Any, NamedTuple

from flask import Flask

from service.api.server.exchange import Exchange

Message = MutableMapping[str, Any]
Receive = Callable[[], Awaitable[Message]]
Send = Callable[[Message], Awaitable[None]]
Environ = dict[str, Any]


class Answer(NamedTuple):
    status: int
    headers: list[tuple[bytes, bytes]]
    body: Iterable[bytes]


def environ_of(scope: Message, exchange: Exchange, body: IO[bytes]) -> Environ:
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
        "wsgi.input": body,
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


def call_flask(app: Flask, environ: Environ) -> Answer:
    started: list[Any] = []
    chunks: Iterable[bytes] = app(environ, lambda *given: started.extend(given))  # type: ignore[arg-type]
    try:
        body = list(chunks)
    finally:
        getattr(chunks, "close", lambda: None)()
    headers = [(name.lower().encode(), value.encode("latin-1")) for name, value in started[1] if name != "Date"]
    return Answer(int(started[0][:3]), headers, body)
