"""Readiness, the browsable docs, and the pages of the table and the reading room."""

from typing import TypedDict
from urllib.parse import quote, urlencode, urlsplit

from flask import Response, abort, current_app, request
from jinja2 import Environment, PackageLoader

from service.api import errors
from service.api.assets import THEATRE_SHEET, Asset, assets, docs_asset
from service.api.conditional import conditional
from service.api.context import answer, exchange, services, site
from service.api.openapi.operations import Routes
from service.api.routes.stories import SHELF
from service.api.server.exchange import Handling
from service.problems import NotYet, ServiceError

routes = Routes("service", handling=Handling("files"))

_SHELLS = Environment(loader=PackageLoader("service", "."), autoescape=True, auto_reload=False)
_PAGE = "web/index.html"
_POLICY = (
    "default-src 'none'; script-src 'self'; connect-src 'self'; img-src 'self' data:; "
    "base-uri 'self'; form-action 'self'; frame-ancestors 'none'; style-src 'self'"
)
_FOR_EVER = "public, max-age=31536000, immutable"


class Health(TypedDict):
    status: str


@routes.get("/health", "Whether the service is ready and reaches its database", Health, handling=Handling("health"))
def get_health() -> Response:
    services().repository.ping()
    if (runner := site().runner) and not runner.is_working():
        raise NotYet(ServiceError.workers_stopped, "", 5)
    return answer({"status": "ok"})


@routes.blueprint.get("/s/<id>")
@routes.blueprint.get("/s/<id>/edit")
@routes.blueprint.get("/web/index.html")
def page(id: str | None = None) -> Response:
    return _shell(_PAGE, _POLICY)


@routes.blueprint.get("/")
@routes.blueprint.get("/stories")
def page_with_feed() -> Response:
    shelf = urlencode({name: request.args[name] for name in SHELF if request.args.get(name)})
    return _shell(_PAGE, _POLICY, feed=f"stories/feed.atom?{shelf}".removesuffix("?"))


@routes.blueprint.get("/stories/<id>/watch")
def theatre(id: str) -> Response:
    return _shell(_PAGE, _POLICY, own_sheet=THEATRE_SHEET)


@routes.blueprint.after_app_request
def page_for_problem(response: Response) -> Response:
    """Outside the API, a browser gets the page that it meant, or one that leads home, in place of a JSON problem."""
    if response.mimetype != errors.MEDIA_TYPE or request.path.startswith("/v1/") or request.path == "/health":
        return response
    response.vary.add("Accept")
    accepted = request.accept_mimetypes
    if request.method not in ("GET", "HEAD") or accepted["text/html"] <= accepted["application/json"]:
        return response
    meant = request.path.rstrip("/")
    if not request.url_rule and meant != request.path and current_app.url_map.bind("").test(meant):
        query = quote(request.query_string, safe="=&%+")
        response.status_code, response.location = 308, f"{_root()}{quote(meant)}?{query}".removesuffix("?")
    if response.status_code == 503:
        response.headers["Refresh"] = str(int(response.headers["Retry-After"]) + 2)
    response.data, response.mimetype = _html(_PAGE, problem=exchange().code), "text/html"
    return _guarded(response, _POLICY)


@routes.blueprint.get("/web/<path:name>")
@routes.blueprint.get("/assets/<digest>/<path:name>")
def page_file(name: str, digest: str | None = None) -> Response:
    # During an upgrade a page may come from a server of another release. It gets today's file, but may not keep it.
    return _file(assets().by_name.get(name) or abort(404), _FOR_EVER if digest == assets().digest else "no-cache")


@routes.blueprint.get("/docs")
@routes.blueprint.get("/docs/")
def docs() -> Response:
    return _shell("api/docs/index.html", f"{_POLICY} 'unsafe-inline'")


@routes.blueprint.get("/docs/<name>")
def docs_file(name: str) -> Response:
    return _guarded(_file(docs_asset(name) or abort(404), "no-cache"), _POLICY)


def read_ahead() -> None:
    """The page that tells of a problem must need no file, since the problem may be that none can be opened."""
    _SHELLS.get_template(_PAGE)
    assets()


def _file(asset: Asset, cache_control: str) -> Response:
    compress = request.accept_encodings["gzip"] > 0 and "Range" not in request.headers
    response = Response(asset.gzipped if compress else asset.body, mimetype=asset.media_type)
    response.vary.add("Accept-Encoding")
    if compress:
        response.content_encoding = "gzip"
    return conditional(response, cache_control)


def _shell(name: str, policy: str, **blanks: str) -> Response:
    return _guarded(conditional(Response(_html(name, **blanks)), "no-cache"), policy)


def _html(name: str, **blanks: str | None) -> str:
    shared = {"root": _root(), "assets": f"{_root()}/assets/{assets().digest}", "contact": site().settings.contact}
    return _SHELLS.get_template(name).render(shared | blanks)


def _root() -> str:
    return urlsplit(site().settings.public_url or "").path


def _guarded(response: Response, policy: str) -> Response:
    response.headers.update({"Content-Security-Policy": policy, "Referrer-Policy": "no-referrer"})
    return response
