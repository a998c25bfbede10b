"""Prints the OpenAPI document, for `make spec`."""

from service.api.openapi.spec import render
from service.api.routes import ROUTES

print(render(ROUTES), end="")
