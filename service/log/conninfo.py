"""PostgreSQL's connection strings. libpq reads them, and no part of a password is ever shown."""

import re
from collections.abc import Mapping
from urllib.parse import parse_qsl, quote, unquote, urlencode

from service.log.engines import Unusable

# Mistyped ones too, which would otherwise be taken for the name of a SQLite file, and printed.
_MEANT_FOR_POSTGRESQL = re.compile(
    r"""[\s"']* (?: postgres(?:ql)?(?:\+\w+)?:
                  | [\w.-]+:[^/\\]+@
                  | (?:\w+\s*=.*[\s;])? (?:host|hostaddr|port|dbname|user|password|service|sslmode|options) \s*= )""",
    re.VERBOSE | re.IGNORECASE | re.DOTALL,
)
_URL = re.compile(
    r"""postgres(?:ql)?(?:\+\w+)?://
        (?: (?![^@]*/[^@]*\?\w+=)  # an @ in the query ends no password
            (?P<user>[^:/]*) (?: :(?P<password>[^@]*(?:@[^@/?]*)*) )? @ )?
        (?P<hosts>[^/?]*) /?(?P<name>[^?]*) \??(?P<query>.*)""",
    re.VERBOSE | re.DOTALL,
)
_DRIVER_SETTINGS = ("autocommit", "prepare_threshold")
_UNREADABLE = (
    "The PostgreSQL address cannot be read, and is not shown, since it may hold a password. Write "
    "postgresql://USER:PASSWORD@HOST:PORT/NAME or \"host=HOST dbname=NAME password='PASSWORD'\", "
    "with libpq's parameters only."
)


def is_postgresql(given: str) -> bool:
    return bool(_MEANT_FOR_POSTGRESQL.match(given))


def parse(given: str) -> dict[str, str]:
    from psycopg import ProgrammingError
    from psycopg.conninfo import conninfo_to_dict

    url = _URL.fullmatch(given.strip())
    try:
        parameters = {name: str(value) for name, value in conninfo_to_dict(_strict(url) if url else given).items()}
    except (ProgrammingError, UnicodeError):
        raise Unusable(_UNREADABLE) from None  # libpq's message quotes the string
    # A slip can put a password into another parameter, where an error would quote it.
    others = " ".join(value for name, value in parameters.items() if "password" not in name)
    if re.search(r"(?i)password\s*=|://\S*@", others) or not re.fullmatch(r"[\d, ]*", parameters.get("port", "")):
        raise Unusable(_UNREADABLE)
    return parameters


def describe(parameters: Mapping[str, str]) -> str:
    """As a URL that says where the database is, and no more."""
    hosts = (parameters.get("host") or parameters.get("hostaddr", "")).split(",")
    ports = parameters.get("port", "").split(",")
    hosts_and_ports = [
        (f"[{host}]" if ":" in host else quote(host, safe="")) + (f":{port}" if port else "")
        for host, port in zip(hosts, ports * len(hosts), strict=False)
    ]
    who = parameters.get("user", "") + (":***" if "password" in parameters else "")
    service = f"?service={parameters['service']}" if "service" in parameters else ""
    return f"postgresql://{who and f'{who}@'}{','.join(hosts_and_ports)}/{parameters.get('dbname', '')}{service}"


def _strict(url: re.Match[str]) -> str:
    """Rewrites what SQLAlchemy's URLs allow and libpq's do not: a driver, bare punctuation, and + for a space."""
    pairs = [(name, value) for name, value in parse_qsl(url["query"]) if name not in _DRIVER_SETTINGS]
    query = dict(pairs) | _listed_hosts([value for name, value in pairs if name == "host"])
    user, password, name = (quote(unquote(url[part] or ""), safe="") for part in ("user", "password", "name"))
    return f"postgresql://{user}:{password}@{url['hosts']}/{name}?{urlencode(query, quote_via=quote)}"


def _listed_hosts(hosts: list[str]) -> dict[str, str]:
    """SQLAlchemy's `?host=one:5432&host=other:5433`."""
    if len(hosts) < 2 and not any(re.fullmatch(r"[\w.-]*:\d*", host) for host in hosts):
        return {}
    names, _, ports = zip(*(host.partition(":") for host in hosts), strict=True)
    return {"host": ",".join(names)} | ({"port": ",".join(ports)} if any(ports) else {})
