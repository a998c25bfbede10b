"""The OpenAPI document, built from the routes and the command specs. `openapi.yaml` is its checked copy."""

import json
import re
from collections.abc import Iterator
from dataclasses import replace
from functools import cache
from importlib.metadata import version
from typing import Any

import yaml
from apispec import APISpec
from apispec.ext.marshmallow import MarshmallowPlugin
from marshmallow import INCLUDE, Schema

from service.api import errors
from service.api.openapi.operations import Operation, Routes
from service.api.openapi.shapes import Shape, Shapes
from service.games.registry import COMMANDS, ERROR_CODES, GAMES
from service.narrative.export import FORMATS
from service.problems import status_of, title_of
from service.sessions.credentials import SESSION_ID

_ABOUT = """A referee, log and replay service for storytelling games.

Ignore fields, event types, commands and error codes that you do not know: later releases add them.
A state's `actions` lists exactly what its seat may send, so a client needs no rules of its own.
The prompt gives the same moves with labels and reasons, for a client that people use."""

_IN_PATHS: dict[str, Shape] = {
    "id": {"type": "string", "pattern": f"^{SESSION_ID.pattern}$"},
    "seat": {"type": "integer", "minimum": 0},
    "seq": {"type": "integer", "minimum": 1},
    "hook": {"type": "string"},
    "game": {"type": "string", "enum": list(GAMES)},
    "command": {"type": "string", "description": "As `actions` or the prompt names it.", "example": "say"},
    "format": {"type": "string", "enum": [*FORMATS, "archive"]},
}
_BINARY = {"schema": {"type": "string", "format": "binary"}}
_ANY_BODY = Schema.from_dict({}, name="CommandBody")(unknown=INCLUDE)
_SECURITY: dict[str, list[dict[str, list[str]]]] = {
    "none": [],
    "optional": [{"seatToken": []}, {}],
    "seat": [{"seatToken": []}],
    "invite": [{"invite": []}],
    "operator": [{"operatorKey": []}, {}],
}
_BEARERS = {
    "seatToken": "A seat's token.",
    "operatorKey": "Only where the operator has set one.",
    "invite": "A table's invite.",
}
_TOKEN_REFUSALS = {
    "none": (),
    "optional": (401, 403),
    "seat": (401, 403, 429),
    "invite": (401, 403, 429),
    "operator": (401,),
}


@cache
def render(all_routes: tuple[Routes, ...], server: str = "/") -> str:
    plugin, shapes = (
        MarshmallowPlugin(lambda schema: (schema if isinstance(schema, type) else type(schema)).__name__),
        Shapes(),
    )
    spec = APISpec(
        "Kataribe", version("kataribe"), "3.1.0", [plugin], info={"description": _ABOUT}, servers=[{"url": server}]
    )
    for name, about in _BEARERS.items():
        spec.components.security_scheme(name, {"type": "http", "scheme": "bearer", "description": about})
    for tag, name, operation in _operations(all_routes):
        described = {"operationId": name, "tags": [tag], **_described(operation, shapes)}
        spec.path(operation.path, operations={operation.method.lower(): described})
    for status in sorted({status_of(rule) for rule in ERROR_CODES.values()}):
        codes = "".join(f"\n- `{code}`: {why.value}" for code, why in ERROR_CODES.items() if status_of(why) == status)
        response: Shape = {"description": f"{title_of(status)}. The `code` is one of:\n{codes}"}
        response["content"] = {errors.MEDIA_TYPE: {"schema": shapes.of(errors.ProblemDetails)}}
        if status in (409, 429, 503):  # of the 409s, only those that end a wait have it
            response["headers"] = {"Retry-After": {"required": status != 409, "schema": {"type": "integer"}}}
        spec.components.response(f"Problem{status}", response)
    document = spec.to_dict()
    document["components"]["schemas"].update(sorted(shapes.named.items()))
    # Through JSON, so that no shared object becomes a YAML alias.
    return yaml.safe_dump(json.loads(json.dumps(document)), allow_unicode=True, sort_keys=False, width=120)


def _operations(all_routes: tuple[Routes, ...]) -> Iterator[tuple[str, str, Operation]]:
    games = {command.name: game for game, plugin in GAMES.items() for command in plugin.specs}
    for routes in all_routes:
        for name, operation in routes.operations.items():
            if "{command}" not in operation.path:
                yield routes.tag, name, operation
                continue
            for command in COMMANDS.values():
                path, first = operation.path.replace("{command}", command.name), command.first_event.name_in_log
                summary = f"{command.name}, recorded as {first}"
                one = replace(operation, path=path, summary=summary, body=command.schema, example=command.example)
                yield games.get(command.name, "table"), command.name, one
            yield routes.tag, name, replace(operation, body=_ANY_BODY, example=COMMANDS["say"].example)


def _described(operation: Operation, shapes: Shapes) -> Shape:
    in_path = re.findall(r"{(\w+)}", operation.path)
    parameters: list[Shape] = [
        {"in": "path", "name": name, "required": True, "schema": _IN_PATHS[name]} for name in in_path
    ]
    for name, about in operation.headers.items():
        parameters.append({"in": "header", "name": name, "description": about, "schema": {"type": "string"}})
    refusals = {500, 503, *operation.refusals, *_TOKEN_REFUSALS[operation.token]}
    refusals.update((404,) if in_path else (), (410,) if "id" in in_path else ())
    if operation.query:
        parameters.append({"in": "query", "schema": operation.query})
        refusals.add(422)
    described: Shape = {"summary": operation.summary, "security": _SECURITY[operation.token], "parameters": parameters}
    if operation.body:
        described["requestBody"] = _body(operation)
        refusals.update((400, 408, 413, 415, 422, 429))
    answer: Shape = {"description": title_of(operation.status)}
    if operation.answers:
        answers = operation.answers if isinstance(operation.answers, tuple) else (operation.answers,)
        answer["content"] = dict(_content(each, shapes) for each in answers)
    others: dict[int, Any] = {
        each: f"Problem{each}" if each > 304 else {"description": "Not Modified"} for each in sorted(refusals)
    }
    return {**described, "responses": {operation.status: answer, **others}}


def _body(operation: Operation) -> Shape:
    if isinstance(operation.body, tuple):
        # openapi-python-client warns of any type of upload but this one.
        about = f"Send it as {' or '.join(operation.body)}."
        return {"required": True, "description": about, "content": {"application/octet-stream": _BINARY}}
    assert operation.body
    required = any(field.required for field in operation.body.fields.values())
    example = {} if operation.example is None else {"example": operation.example}
    return {"required": required, "content": {operation.body_type: {"schema": operation.body, **example}}}


def _content(answer: Any, shapes: Shapes) -> tuple[str, Shape]:
    """For a media type, or for a type that is sent as JSON."""
    if not isinstance(answer, str):
        return "application/json", {"schema": shapes.of(answer)}
    return answer, {"schema": {"type": "string"}} if answer.startswith("text/") else _BINARY
