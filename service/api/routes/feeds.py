"""The Atom feed, the sitemap and robots.txt."""

from flask import Response, request
from marshmallow import fields, validate

from service.api import queries
from service.api.context import query, services, site_url
from service.api.openapi.operations import Routes
from service.api.routes.stories import SHELF
from service.api.server.exchange import Handling
from service.projections.catalogue import listing
from service.reading import feeds

_LARGE_SITEMAP = 2000  # stories


def _counted_from_one() -> fields.Integer:
    return fields.Integer(validate=validate.Range(1, 10_000))


routes = Routes("feeds")

_FEED = queries.schema(**SHELF, page=(_counted_from_one(), "Which page; by default the first."))
_SITEMAP = queries.schema(part=(_counted_from_one(), "Which part of a sitemap that has several."))


@routes.page("/stories/feed.atom", Handling("feeds"))
def feed() -> Response:
    asked = query(_FEED)
    shelf = listing.Shelf(asked.get("game"), asked.get("tag"))
    response = _document(feeds.atom(services().catalogue, site_url(), shelf, asked.get("page", 1)), feeds.ATOM)
    response.add_etag()
    response.make_conditional(request)
    return response


@routes.page("/sitemap.xml", Handling("feeds", is_large=lambda: services().catalogue.count() > _LARGE_SITEMAP))
def sitemap() -> Response:
    part = query(_SITEMAP).get("part")
    return _document(feeds.sitemap(services().catalogue, site_url(), part), "application/xml")


@routes.page("/robots.txt", Handling("files"))
def robots() -> Response:
    return _document(feeds.robots(site_url()), "text/plain")


def _document(text: str, media_type: str) -> Response:
    # A cache must ask each time, since a retraction holds at once.
    return Response(text, headers={"Cache-Control": "no-cache"}, content_type=f"{media_type};charset=utf-8")
