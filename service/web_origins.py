"""Origins as a browser sends them, and the operator's list of those that may call the API."""

import re

DEFAULT_PORTS = {"http": "80", "https": "443"}

_ENTRY = re.compile(r"(?:\{\d*,\d*}|[^\s,])+")  # the comma of a count such as {1,3} does not end one
_HOST, _PORT = r"(?P<host>(\*\.)?[\w.-]+|\[[\da-f:.]+])", r"((:|(?<=\w)(?=\*))(?P<port>\d+|\*))?"
_ORIGIN = re.compile(rf"(?P<scheme>[a-z][a-z\d+.-]*)://{_HOST}{_PORT}")


def spell_origin(scheme: str, host: str, port: int | str | None) -> str:
    """`host` is in ASCII, and an IPv6 address may lack its brackets."""
    host = f"[{host.strip('[]')}]" if ":" in host else host
    is_default = port is None or str(port) == DEFAULT_PORTS.get(scheme)
    return f"{scheme}://{host}" if is_default else f"{scheme}://{host}:{port}"


def parse_origins(setting: str) -> tuple[str, ...]:
    """A regular expression for each entry."""
    return tuple(_pattern(entry.rstrip("/")) for entry in _ENTRY.findall(setting))


def _pattern(entry: str) -> str:
    if entry.lower() in ("*", "null") or entry.endswith("://*"):
        return entry.replace("*", ".*")
    if origin := _ORIGIN.fullmatch(entry.lower()):
        spelled = spell_origin(origin["scheme"], origin["host"].encode("idna").decode(), origin["port"])
        return re.escape(spelled).replace(r"//\*\.", r"//(?:[\w-]+\.)+").replace(r":\*", r"(?::\d+)?")
    if set(entry).isdisjoint("*?^$\\[]()"):
        raise ValueError(f"'{entry}' is not an origin such as https://example.org or https://*.example.org:8443.")
    try:
        return re.compile(entry).pattern
    except (re.error, OverflowError) as error:
        raise ValueError(f"'{entry}' is not an origin, nor a regular expression: {error}.") from None
