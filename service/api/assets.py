"""The pages' files, read and compressed once, with a digest that changes whenever any of them does."""

import gzip
import hashlib
from collections.abc import Mapping
from functools import cache
from importlib.resources import files
from pathlib import Path
from typing import NamedTuple

_FOLDER = Path(str(files("service") / "web"))
_SWAGGER, _DOCS = Path(str(files("flask_swagger_ui") / "dist")), Path(str(files("service.api") / "docs"))
# Named here because Windows takes them from its registry, where scripts are often plain text.
MEDIA_TYPES = {".js": "text/javascript", ".css": "text/css", ".svg": "image/svg+xml", ".png": "image/png"}
THEATRE_SHEET = "theatre/theatre.css"  # no other page needs it


class Asset(NamedTuple):
    media_type: str
    body: bytes
    gzipped: bytes


class Assets(NamedTuple):
    digest: str
    by_name: Mapping[str, Asset]


@cache
def assets() -> Assets:
    paths = sorted(path for path in _FOLDER.rglob("*") if path.suffix in MEDIA_TYPES)
    bodies = {path.relative_to(_FOLDER).as_posix(): path.read_bytes() for path in paths}
    sheets = sorted((name for name in bodies if name.endswith(".css") and name != THEATRE_SHEET), key=_cascade)
    bodies["styles.css"] = b"\n".join(bodies[name] for name in sheets)
    digest = hashlib.sha256(repr(bodies).encode()).hexdigest()[:16]
    return Assets(digest, {name: _asset(name, body) for name, body in bodies.items()})


def docs_asset(name: str) -> Asset | None:
    """One of Swagger UI's files, or the script that starts it."""
    path = next((path for path in (_DOCS / "start.js", *_SWAGGER.iterdir()) if path.name == name), None)
    return _read(path) if path else None


@cache
def _read(path: Path) -> Asset:
    return _asset(path.name, path.read_bytes())


def _asset(name: str, body: bytes) -> Asset:
    return Asset(MEDIA_TYPES.get(Path(name).suffix, "application/octet-stream"), body, gzip.compress(body, mtime=0))


def _cascade(name: str) -> tuple[bool, bool]:
    """The basics come first and the shared styles next, so that a part's own sheet overrides both."""
    return name not in ("styles/base.css", "styles/controls.css"), not name.startswith("styles/")
