"""A route is declared once, for Flask and for the OpenAPI document."""

import re
from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from functools import partial
from typing import Any, Literal

from flask import Blueprint, Flask, Response
from marshmallow import Schema

from service.api.server.exchange import Handling

View = Callable[..., Response]


@dataclass(frozen=True)
class Operation:
    method: str
    path: str
    summary: str
    answers: Any = None  # a type for JSON, a tuple of media types, or None for no body
    status: int = 200
    refusals: tuple[int, ...] = ()
    token: Literal["none", "optional", "seat", "invite", "operator"] = "none"
    query: Schema | None = None
    body: Schema | tuple[str, ...] | None = None
    example: Mapping[str, Any] | None = None
    headers: Mapping[str, str] = field(default_factory=dict)
    handling: Handling | None = None
    body_type: str = "application/json"  # of a body that is a schema


class Routes:
    def __init__(self, name: str, tag: str | None = None, handling: Handling | None = None) -> None:
        """`handling` is for those of its routes that declare none."""
        self._handling = handling or Handling()
        self.blueprint, self.tag = Blueprint(name, __name__), tag or name
        self.operations: dict[str, Operation] = {}
        self._pages: dict[str, Handling] = {}
        # Decorators, which take the fields of an `Operation` after its method.
        self.get, self.post, self.delete = (partial(self._route, method) for method in ("GET", "POST", "DELETE"))

    def _route(self, method: str, path: str, *fields: Any, **named: Any) -> Callable[[View], View]:
        def register(view: View) -> View:
            self.operations[view.__name__] = Operation(method, path, *fields, **named)
            return self.blueprint.route(re.sub(r"{(\w+)}", r"<\1>", path), methods=[method])(view)

        return register

    def page(self, path: str, handling: Handling) -> Callable[[View], View]:
        """For a GET that is no part of the API, and is not handled as the other routes are."""

        def register(view: View) -> View:
            self._pages[view.__name__] = handling
            return self.blueprint.get(path)(view)

        return register

    def handling(self, app: Flask) -> dict[str, Handling]:
        """By endpoint, for each of its routes, pages too."""
        prefix = f"{self.blueprint.name}."
        own = {prefix + name: operation.handling for name, operation in self.operations.items()}
        own |= {prefix + name: handling for name, handling in self._pages.items()}
        return {each: own.get(each) or self._handling for each in app.view_functions if each.startswith(prefix)}
