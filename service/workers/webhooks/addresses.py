"""Which URLs may be called. They are read by the parser that makes the call, so the two cannot disagree."""

import re
from collections.abc import Collection

import httpx

from service.log.hooks import HookFormat
from service.web_origins import DEFAULT_PORTS, spell_origin

DISCORD = "https://discord.com"

_HOST = re.compile(rb"[a-z0-9_.:-]+")
_DISCORD_BY_ANY_NAME = re.compile(r"https://(www\.|ptb\.|canary\.)?discord(app)?\.com")
_DISCORD_API = re.compile(rb"^/api(/v\d+)?/webhooks/([^?]*?)/*(?=\?|$)")


def origin_of(url: str) -> str:
    """In one spelling: lower case, Punycode, no default port. An error never quotes the URL, which is a secret."""
    if re.search(r"[\s\\]", url) or not url.isprintable():
        raise ValueError("Must hold no space, backslash or invisible character.")
    try:
        address = httpx.URL(url)
        has_host = bool(address.host and _HOST.fullmatch(address.raw_host))
    except (httpx.InvalidURL, UnicodeError):
        raise ValueError("Must be a well-formed URL.") from None
    if address.scheme not in DEFAULT_PORTS or not has_host:
        raise ValueError("Must begin with https:// or http:// and the name of one host.")
    if address.userinfo:
        raise ValueError("Must hold no user name or password.")
    if address.port is not None and not 0 < address.port < 2**16:
        raise ValueError("Must have a port from 1 to 65535.")
    return spell_origin(address.scheme, address.raw_host.decode(), address.port)


def is_discord(url: str) -> bool:
    return bool(_DISCORD_BY_ANY_NAME.fullmatch(origin_of(url)))


def address_of(url: str, format: HookFormat, origins: Collection[str]) -> httpx.URL:
    """What is called for a hook with that URL. Two URLs that reach one receiver give the same."""
    address = httpx.URL(url).copy_with(fragment=None)
    if is_discord(url) and DISCORD in origins:
        address = address.copy_with(host=httpx.URL(DISCORD).host)
    if format != "discord":
        return address
    # A copied URL names no version, and so would reach v6, which counts `Retry-After` in milliseconds.
    address = address.copy_with(raw_path=_DISCORD_API.sub(rb"/api/v10/webhooks/\2", address.raw_path))
    # Without `wait`, Discord answers before it has stored a message, and tells nothing of one that it drops.
    return address.copy_remove_param("wait").copy_add_param("wait", "true")


def parse_webhook_origins(given: str) -> tuple[str, ...]:
    """The operator's list, with commas or spaces between its entries."""
    origins = []
    for number, entry in enumerate(given.replace(",", " ").split(), 1):
        try:
            origins.append(origin_of(entry))
            if httpx.URL(entry).raw_path != b"/" or "#" in entry:
                raise ValueError("Must end after the host or port.")
        except ValueError as error:
            raise ValueError(f"Entry {number} is not an origin such as https://discord.com. {error}") from None
    return tuple(origins)
