"""A `multipart/form-data` body, as browsers and curl send it."""

from collections.abc import Mapping
from io import BytesIO
from typing import Any

from flask import request
from marshmallow import Schema, ValidationError, fields
from werkzeug.exceptions import RequestEntityTooLarge
from werkzeug.formparser import FormDataParser

from domain.table.refusals import Refusal
from service.api.context import raw_body
from service.fields import load
from service.problems import Invalid, ServiceError

MEDIA_TYPE = "multipart/form-data"
_MOST_PARTS = 32


class File(fields.Raw):
    def __init__(self, about: str) -> None:
        super().__init__(required=True, metadata={"type": "string", "format": "binary", "description": about})

    def _deserialize(self, value: Any, attr: str | None, data: Mapping[str, Any] | None, **kwargs: Any) -> bytes:
        if not isinstance(value, bytes):
            raise ValidationError(f"Must be a file, with a file name. With curl, write -F {attr}=@NAME.")
        return value


def form_body(schema: Schema) -> dict[str, Any]:
    """A box that was left empty is sent all the same, and is taken as not given."""
    body = BytesIO(raw_body(MEDIA_TYPE))
    parser = FormDataParser(_in_memory, silent=False, max_form_parts=_MOST_PARTS)
    try:
        _, texts, files = parser.parse(body, request.mimetype, None, request.mimetype_params)
    except (ValueError, RequestEntityTooLarge):
        more = "The form is cut short, is not in UTF-8, has too many parts, or lacks the boundary that its type names."
        raise Refusal(ServiceError.bad_request, more) from None
    parts: list[tuple[str, str | bytes]] = [(name, text) for name, text in texts.items(multi=True) if text.strip()]
    parts += ((name, file.read()) for name, file in files.items(multi=True))
    given: dict[str, str | bytes] = {}
    for name, value in parts:
        if name in given:
            raise Invalid(ServiceError.invalid_body, {str(name)[:100]: ["Must be sent once."]})
        if isinstance(value, str) and "\N{REPLACEMENT CHARACTER}" in value and name in _texts_of(schema):
            raise Invalid(ServiceError.invalid_body, {name: ["Must be in UTF-8."]})
        given[name] = value
    return load(schema, given, ServiceError.invalid_body)


def _texts_of(schema: Schema) -> list[str]:
    return [name for name, field in schema.fields.items() if not isinstance(field, File)]


def _in_memory(*_: object, **__: object) -> BytesIO:
    return BytesIO()
