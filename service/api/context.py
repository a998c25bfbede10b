"""What a view reads from its request, and how it answers."""

import hmac
import ipaddress
import json
from collections.abc import Callable
from dataclasses import dataclass
from typing import Any

import orjson
from flask import Response, current_app, request
from marshmallow import Schema

from domain.table.refusals import Refusal
from service import jsontext
from service.api.server.exchange import Exchange
from service.api.server.limits import Limiter
from service.api.settings import Settings
from service.bootstrap import Services
from service.fields import load
from service.problems import ServiceError
from service.sessions.principals import SeatHolder
from service.sessions.receipts import SHORTEST_KEY, Grant
from service.workers.runner import Runner

ASK_EACH_TIME = {"Cache-Control": "private, no-cache", "Vary": "Authorization"}
KEY_HEADER = "Idempotency-Key"
GRANT_KEY = {
    KEY_HEADER: f"{SHORTEST_KEY} characters or more, and as secret as a token; a shorter one is ignored. "
    "For a day, the same request under the same key gets the same answer."
}


@dataclass(frozen=True)
class Site:
    services: Services
    settings: Settings
    limiter: Limiter
    runner: Runner | None  # the process for large work has none


def site() -> Site:
    found: Site = current_app.extensions["kataribe"]
    return found


def services() -> Services:
    return site().services


def exchange() -> Exchange:
    found: Exchange = request.environ["kataribe.exchange"]
    return found


def bearer() -> str | None:
    header: str | None = request.environ.get("HTTP_AUTHORIZATION")
    if header is None:
        return None
    scheme, _, token = header.partition(" ")
    return token.strip() if scheme.lower() == "bearer" else ""


def seat_holder(session_id: str) -> SeatHolder:
    """The caller, who must hold a seat and have commands left."""
    token, current = bearer(), exchange()
    seat = services().sessions.seat_of(session_id, token)
    if not current.is_counted:  # a shortcut may have counted it, and then failed
        site().limiter.spend("commands", (session_id, seat))
        current.is_counted = True
    assert token
    return SeatHolder(token)


def idempotency_key() -> str | None:
    key = request.headers.get(KEY_HEADER)
    if key and len(key) > 1 and key[0] == key[-1] == '"':
        return key[1:-1].replace('\\"', '"').replace("\\\\", "\\")
    return key


def grant_for(body: Callable[[], object]) -> Grant:
    """For a request that gives out a seat. `body` gives what a repeat must have in common with it, as JSON can hold."""
    if (key := idempotency_key()) is None or len(key) < SHORTEST_KEY:
        return Grant()
    return Grant.under(key, json.dumps([request.path, bearer(), body()], sort_keys=True))


def require_operator(header: str | None = None) -> None:
    """The key is the bearer token, unless that is a seat's and the route names another header for it."""
    key, given = site().settings.operator_key, request.headers.get(header) if header else bearer()
    if key and not hmac.compare_digest(key.encode(), (given or "").encode("latin-1")):
        form = f"{header}: KEY" if header else "Authorization: Bearer KEY"
        raise Refusal(ServiceError.operator_key_required, f"Send it as `{form}`.")


def site_url() -> str:
    """Where readers reach this site, with no slash at its end."""
    return site().settings.public_url or request.host_url.removesuffix("/")


def address() -> str:
    """An IPv6 client has a whole /64 to choose from, so that is what is counted."""
    given = request.remote_addr or ""
    try:
        six = ipaddress.IPv6Address(given)
    except ValueError:
        return given
    return str(six.ipv4_mapped or ipaddress.IPv6Network((int(six), 64), strict=False))


def raw_body(*media_types: str) -> bytes:
    if refusal := exchange().bad_body:
        raise refusal
    request.input_stream.seek(0)
    body = request.input_stream.read()
    if body and request.mimetype not in media_types:
        raise Refusal(ServiceError.unsupported_media_type, f"Send Content-Type: {media_types[0]}.")
    return body


def json_body() -> object:
    body = raw_body("application/json")
    return jsontext.parse(body) if body else {}


def query(schema: Schema) -> dict[str, Any]:
    return load(schema, request.args.to_dict(), ServiceError.invalid_query) if request.query_string else {}


def number_in_path(given: str) -> int | None:
    return int(given) if given.isascii() and given.isdecimal() and len(given) < 10 else None


def answer(value: object, status: int = 200, media_type: str = "application/json") -> Response:
    return Response(orjson.dumps(value), status, [("Cache-Control", "no-store")], content_type=media_type)
