"""Readiness, the browsable docs, and the pages of the table and the reading room."""

from importlib.resources import files
from typing import TypedDict

from flask import Response, send_from_directory

from service.api.context import answer, service
from service.api.openapi.operations import Operation, Routes

routes = Routes("service")

_WEB = str(files("service") / "web")
_SWAGGER = str(files("flask_swagger_ui") / "dist")
_DOCS = str(files("service.api") / "docs")
_POLICY = (
    "default-src 'none'; script-src 'self'; connect-src 'self'; img-src 'self' data:; "
    "base-uri 'none'; form-action 'self'; frame-ancestors 'none'; style-src 'self'"
)
# Named here because Windows takes them from its registry, where scripts are often plain text.
_MEDIA_TYPES = {"js": "text/javascript", "css": "text/css", "svg": "image/svg+xml", "json": "application/json"}


class Health(TypedDict):
    status: str


@routes(Operation("GET", "/health", "Whether the service is ready and reaches its database", Health))
def get_health() -> Response:
    service().sessions.ping()
    return answer({"status": "ok"})


@routes.blueprint.get("/")
@routes.blueprint.get("/stories")
@routes.blueprint.get("/s/<id>")
def page(id: str | None = None) -> Response:
    return _file(_WEB, "index.html")


@routes.blueprint.get("/web/<path:name>")
def page_file(name: str) -> Response:
    return _file(_WEB, name)


@routes.blueprint.get("/docs")
@routes.blueprint.get("/docs/")
def docs() -> Response:
    return _file(_DOCS, "index.html", f"{_POLICY} 'unsafe-inline'")


@routes.blueprint.get("/docs/<name>")
def docs_file(name: str) -> Response:
    return _file(_DOCS if name == "start.js" else _SWAGGER, name)


def _file(folder: str, name: str, policy: str = _POLICY) -> Response:
    response = send_from_directory(folder, name, mimetype=_MEDIA_TYPES.get(name.rpartition(".")[2]))
    response.headers.update({"Content-Security-Policy": policy, "Referrer-Policy": "no-referrer"})
    return response
