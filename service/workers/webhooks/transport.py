"""One call to a receiver, bounded in time and in what is read back."""

import asyncio
import math
import ssl
from contextlib import suppress
from functools import cache
from typing import Any, NamedTuple

import httpx
import orjson

_MOST_SECONDS = 10  # for the whole call, since a receiver that drips bytes never trips a timeout on reads
_MOST_BYTES = 4096
_EXPLAINED = (400, 403, 404, 429)  # the answers whose body says more than their status


class Reply(NamedTuple):
    status: int | None  # None if there was none
    wait: float = 0  # seconds that the receiver asks to be left alone
    error: str | None = None  # its kind alone, because its message might quote the URL
    code: int | None = None  # Discord's own number for why it refused

    @property
    def is_success(self) -> bool:
        return self.status is not None and httpx.codes.is_success(self.status)


def post(url: httpx.URL, headers: dict[str, str], body: bytes) -> Reply:
    headers = {"Content-Type": "application/json", "User-Agent": "Kataribe", **headers}
    try:
        return asyncio.run(_reply(httpx.Request("POST", url, headers=headers, content=body)))
    except (httpx.HTTPError, OSError) as error:
        return Reply(None, error=type(error).__name__)


async def _reply(request: httpx.Request) -> Reply:
    # A bare transport, unlike a client, knows no redirect, proxy variable or cookie, and logs no URL.
    async with asyncio.timeout(_MOST_SECONDS), httpx.AsyncHTTPTransport(verify=_tls()) as transport:
        response = await transport.handle_async_request(request)
        headers = response.headers
        waits = [_seconds(headers.get("Retry-After"))]
        if headers.get("X-RateLimit-Remaining") == "0":
            waits.append(_seconds(headers.get("X-RateLimit-Reset-After")))
        said = await _explanation(response) if response.status_code in _EXPLAINED else {}
        code = said["code"] if isinstance(said.get("code"), int) else None
        return Reply(response.status_code, max(*waits, _seconds(said.get("retry_after"))), code=code)


async def _explanation(response: httpx.Response) -> dict[str, Any]:
    with suppress(orjson.JSONDecodeError):
        if isinstance(said := orjson.loads(await anext(response.aiter_raw(_MOST_BYTES), b"")), dict):
            return said
    return {}


def _seconds(given: object) -> float:
    with suppress(ValueError):
        if math.isfinite(seconds := float(str(given))):
            return max(0, seconds)
    return 0


@cache
def _tls() -> ssl.SSLContext:
    return httpx.create_ssl_context()
