"""Reads an archive however it was last saved, into a header and records."""

import io
import json
import re
from collections.abc import Iterator
from datetime import datetime
from functools import partial
from typing import Any, NamedTuple

import orjson
from marshmallow import Schema, ValidationError, fields, validate

from domain.table.refusals import Refusal
from service import jsontext
from service.archive.export import FORMAT, VERSION
from service.fields import Flag
from service.log.chain import Record, canonical
from service.problems import ServiceError
from service.sessions.credentials import SESSION_ID

MOST_ARCHIVE_BYTES = 64 * 2**20
_LONGEST_LINE = 2**20
_MOST_LINES = 10**6  # blank ones too
_LINE_END = re.compile(r"\r\n?|\n")


class BadArchive(Refusal):
    def __init__(self, line: int, reason: str) -> None:
        self.line, self.reason = line, reason.encode(errors="replace").decode()
        super().__init__(ServiceError.invalid_archive, f"At line {line}: {self.reason}")


class Header(NamedTuple):
    line: int
    id: str
    head: int
    hash: str
    chatter: bool


def _is_time(value: str) -> None:
    try:
        datetime.fromisoformat(value)
    except ValueError as error:
        raise ValidationError("Not a time.") from error


def _proof() -> fields.String:
    return fields.String(required=True, allow_none=True, validate=validate.Regexp(r"[0-9a-f]{64}\Z"))


class _HeaderLine(Schema):
    format = fields.String(required=True)
    version = fields.Integer(required=True, strict=True, validate=validate.Equal(VERSION))
    id = fields.String(required=True, validate=validate.Regexp(rf"({SESSION_ID.pattern})\Z"))
    head = fields.Integer(required=True, strict=True)
    hash = fields.String(required=True)
    chatter = Flag(required=True)


class _EventLine(Schema):
    seq = fields.Integer(required=True, strict=True)
    type = fields.String(required=True)
    v = fields.Integer(required=True, strict=True)
    at = fields.String(
        required=True, validate=[validate.Regexp(r"(?a)\d{4}-\d\d-\d\dT\d\d:\d\d:\d\d\.\d{3}Z\Z"), _is_time]
    )
    seat = fields.Integer(required=True, strict=True, allow_none=True)
    data = fields.Dict(required=True)
    words = fields.Dict(required=True, allow_none=True)
    secret = fields.Dict(required=True, allow_none=True)
    digest = _proof()
    seal = _proof()
    hash = fields.String(required=True)


_HEADER, _EVENT = _HeaderLine(), _EventLine()


def read(archive: bytes) -> tuple[Header, Iterator[tuple[int, Record]]]:
    """The records are read as they are asked for, each with the number of its line."""
    lines = _objects(archive)
    number, header = next(lines, (1, {}))
    if header.get("format") != FORMAT:
        raise BadArchive(number, f'the first line must be a header with "format": "{FORMAT}".')
    if isinstance(header.get("version"), int) and header["version"] > VERSION:
        raise BadArchive(number, f"it comes from a newer release. This one reads archives of version {VERSION} only.")
    _require_shape(number, header, _HEADER)
    records = ((number, _record(number, event)) for number, event in lines)
    return Header(number, header["id"], header["head"], header["hash"], header["chatter"]), records


def _lines(archive: bytes) -> Iterator[tuple[int, str]]:
    """Those that are not blank, with their numbers."""
    if len(archive) > MOST_ARCHIVE_BYTES:
        raise BadArchive(1, f"an archive is {MOST_ARCHIVE_BYTES >> 20} MiB at most.")
    text, number = io.TextIOWrapper(io.BytesIO(archive), encoding=json.detect_encoding(archive)), 0
    try:
        for number, line in enumerate(iter(partial(text.readline, _LONGEST_LINE), ""), 1):
            if len(line) == _LONGEST_LINE:
                raise BadArchive(number, "it is longer than any event can be.")
            if number > _MOST_LINES:
                raise BadArchive(number, f"an archive has {_MOST_LINES:,} lines at most.")
            if not line.isspace():
                yield number, line.strip()
    except UnicodeDecodeError as error:
        unread = error.object[: error.start].decode(error.encoding)
        reason = f"it is not whole {error.encoding.upper()} text. The file was cut, or saved in another encoding."
        raise BadArchive(number + 1 + len(_LINE_END.findall(unread)), reason) from None


def _objects(archive: bytes) -> Iterator[tuple[int, dict[str, Any]]]:
    for number, line in _lines(archive):
        try:
            value = jsontext.parse(line.encode())
            canonical(value)
        except Refusal as refusal:
            raise BadArchive(number, f"it is not one whole JSON object. {refusal.more}") from None
        except orjson.JSONEncodeError:
            raise BadArchive(number, "it holds a lone surrogate or too large a number.") from None
        if not isinstance(value, dict):
            raise BadArchive(number, "it is not a JSON object.")
        yield number, value


def _require_shape(number: int, value: dict[str, Any], shape: Schema) -> None:
    if faults := shape.validate(value):
        if unknown := faults.keys() - shape.fields.keys():
            raise BadArchive(number, f"it has an unknown field, {min(unknown)[:40]!r}.")
        raise BadArchive(number, f"its {next(iter(faults))} is missing or malformed.")


def _record(number: int, event: dict[str, Any]) -> Record:
    _require_shape(number, event, _EVENT)
    parts = {name: canonical(event[name]).decode() for name in ("data", "words", "secret") if event[name] is not None}
    return Record(**{**event, **parts})
