"""A route is declared once, for Flask and for the OpenAPI document."""

import re
from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from typing import Any, Literal

from flask import Blueprint, Response
from marshmallow import Schema

View = Callable[..., Response]


@dataclass(frozen=True)
class Operation:
    method: str
    path: str
    summary: str
    answers: Any = None  # a type for JSON, a tuple of media types, or None for no body
    status: int = 200
    refusals: tuple[int, ...] = ()
    token: Literal["none", "optional", "seat", "operator"] = "none"
    query: Schema | None = None
    body: Schema | tuple[str, ...] | None = None
    example: Mapping[str, Any] | None = None
    headers: Mapping[str, str] = field(default_factory=dict)


class Routes:
    def __init__(self, name: str, tag: str | None = None) -> None:
        self.blueprint, self.tag = Blueprint(name, __name__), tag or name
        self.operations: dict[str, Operation] = {}

    def __call__(self, operation: Operation) -> Callable[[View], View]:
        def register(view: View) -> View:
            self.operations[view.__name__] = operation
            rule = re.sub(r"{(\w+)}", r"<\1>", operation.path)
            return self.blueprint.route(rule, methods=[operation.method])(view)

        return register
