"""The marshmallow fields that requests are made of."""

import unicodedata
from collections.abc import Iterator, Mapping
from functools import cache
from typing import Any, get_args
from zoneinfo import available_timezones

import regex
from marshmallow import Schema, ValidationError, fields, validate

from domain.table.refusals import ErrorCode
from domain.table.text import BadText, Limit
from service.problems import Invalid

LARGEST_NUMBER = 2**31 - 1
# U+2800 is the Braille cell with no dots, and U+1D159 a note with no head.
_VISIBLE = regex.compile(r"[^\s\p{Cf}\p{Default_Ignorable_Code_Point}\u2800\U0001d159]")


class Text(fields.String):
    def __init__(self, limit: Limit) -> None:
        about = "One line, trimmed." if limit.one_line else "Stored as typed, with LF line ends."
        super().__init__(required=True, metadata={"minLength": 1, "maxLength": limit.length, "description": about})
        self.limit = limit

    def _deserialize(self, value: Any, attr: str | None, data: Mapping[str, Any] | None, **kwargs: Any) -> str:
        try:
            text = self.limit.clean(super()._deserialize(value, attr, data, **kwargs))
        except BadText as error:
            raise ValidationError(str(error)) from error
        if not _VISIBLE.search(text):
            raise ValidationError("Must not be blank.")
        return text


class Flag(fields.Boolean):
    """True or false, and not the 1 or "yes" that marshmallow would take for them."""

    def _deserialize(self, value: Any, attr: str | None, data: Mapping[str, Any] | None, **kwargs: Any) -> bool:
        if not isinstance(value, bool):
            raise self.make_error("invalid")
        return value


class Code(fields.String):
    """Something that people copy or type, so read in either case and in full-width forms."""

    def _deserialize(self, value: Any, attr: str | None, data: Mapping[str, Any] | None, **kwargs: Any) -> str:
        typed = super()._deserialize(value, attr, data, **kwargs)
        return unicodedata.normalize("NFKC", typed).replace("\ufeff", "").strip().upper()


class Zone(fields.String):
    """`Etc/Unknown` is what a browser reports when it cannot tell."""

    def _deserialize(self, value: Any, attr: str | None, data: Mapping[str, Any] | None, **kwargs: Any) -> str:
        name = super()._deserialize(value, attr, data, **kwargs)
        if name not in known_zones() and name != "Etc/Unknown":
            raise ValidationError("Must be an IANA time zone, such as Asia/Tokyo.")
        return name if name in known_zones() else "UTC"


@cache
def known_zones() -> set[str]:
    return available_timezones() - {"localtime"}  # which is the server's own


class Members(fields.List[Any]):
    def __init__(self, member: fields.Field[Any], least: int = 0) -> None:
        super().__init__(member, required=True, validate=validate.Length(min=least) if least else None)

    def _deserialize(self, value: Any, attr: str | None, data: Mapping[str, Any] | None, **kwargs: Any) -> Any:
        return tuple(super()._deserialize(value, attr, data, **kwargs))


class Shaped(fields.Nested):
    """An object that loads as a dataclass."""

    def __init__(self, kind: type, schema: type[Schema]) -> None:
        super().__init__(schema, required=True)
        self.kind = kind

    def _deserialize(self, value: Any, attr: str | None, data: Any, *args: Any, **kwargs: Any) -> Any:
        return self.kind(**super()._deserialize(value, attr, data, *args, **kwargs))


def number(least: int = 0, most: int = LARGEST_NUMBER) -> fields.Integer:
    return fields.Integer(required=True, strict=True, validate=validate.Range(least, most))


def one_of(values: Any) -> fields.String:
    """One of a `Literal`'s values, or of a collection's."""
    return fields.String(required=True, validate=validate.OneOf(get_args(values) or tuple(values)))


def whole(pattern: str, error: str) -> validate.Regexp:
    """The spec shows the pattern, so it keeps to what JSON Schema shares with Python, whose `$` lets a final LF by."""
    return validate.Regexp(f"^({pattern})$(?!\\n)", error=error)


def optional(field: fields.Field[Any]) -> fields.Field[Any]:
    field.required, field.allow_none = False, True
    return field


def load(schema: Schema, given: object, rule: ErrorCode) -> dict[str, Any]:
    """The loaded values, without the null ones."""
    try:
        loaded = schema.load(given)  # type: ignore[arg-type]
    except ValidationError as error:
        raise Invalid(rule, dict(_flattened(error.messages, ""))) from error
    return {name: value for name, value in loaded.items() if value is not None}


def _flattened(messages: Any, path: str) -> Iterator[tuple[str, list[str]]]:
    if not isinstance(messages, dict):
        yield path or "body", messages
        return
    for name, inner in messages.items():
        step = "" if name == "_schema" else str(name)[:100].encode(errors="replace").decode()
        yield from _flattened(inner, ".".join(filter(None, (path, step))))
