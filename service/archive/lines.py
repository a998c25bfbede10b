"""Reads an archive however it was last saved, into a header, records and the pieces of pictures."""

import io
import json
import re
from base64 import b64decode
from collections.abc import Callable, Iterator, Mapping
from contextlib import suppress
from datetime import datetime
from functools import partial
from types import NoneType
from typing import Any, NamedTuple

import orjson

from domain.table.refusals import Refusal
from service import jsontext
from service.archive.export import FORMAT, ILLUSTRATED, PLAIN
from service.log.chain import Record, canonical
from service.problems import ServiceError
from service.sessions.credentials import SESSION_ID

MOST_ARCHIVE_BYTES, _MOST_PLAIN_BYTES = 96 * 2**20, 64 * 2**20
_LONGEST_LINE = 2**20
_MOST_LINES = 10**6  # blank ones too
_LINE_END = re.compile(r"\r\n?|\n")
_TIME = re.compile(r"(?a)\d{4}-\d\d-\d\dT\d\d:\d\d:\d\d\.\d{3}Z")

_Check = Callable[[Any], object]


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
    version: int


class PicturePiece(NamedTuple):
    picture: int  # its event's seq
    body: bytes


def _of(*kinds: type) -> _Check:
    return lambda value: type(value) in kinds


def _like(pattern: str | re.Pattern[str], *, or_null: bool = False) -> _Check:
    matches = re.compile(pattern).fullmatch
    return lambda value: matches(value) if isinstance(value, str) else or_null and value is None


def _is_time(value: Any) -> object:
    with suppress(TypeError, ValueError):
        return _TIME.fullmatch(value) and datetime.fromisoformat(value)
    return False


# Not marshmallow schemas, which would take a third of the time that verifying does.
_HEADER = {
    "format": _of(str),
    "version": lambda value: type(value) is int and value in (PLAIN, ILLUSTRATED),
    "id": _like(SESSION_ID),
    "head": _of(int),
    "hash": _of(str),
    "chatter": _of(bool),
}
_EVENT = {
    "seq": _of(int),
    "type": _of(str),
    "v": _of(int),
    "at": _is_time,
    "seat": _of(int, NoneType),
    "data": _of(dict),
    **dict.fromkeys(("words", "secret"), _of(dict, NoneType)),
    **dict.fromkeys(("digest", "seal"), _like("[0-9a-f]{64}", or_null=True)),
    "hash": _of(str),
}
_PIECE = {"picture": _of(int), "base64": _of(str)}


def read(archive: bytes) -> tuple[Header, Iterator[tuple[int, Record | PicturePiece]]]:
    """What follows the header is read as it is asked for, each with the number of its line."""
    lines = _objects(archive)
    number, header = next(lines, (1, {}))
    if header.get("format") != FORMAT:
        raise BadArchive(number, f'the first line must be a header with "format": "{FORMAT}".')
    if isinstance(header.get("version"), int) and header["version"] > ILLUSTRATED:
        raise BadArchive(number, f"it comes from a newer release. This one reads archives up to version {ILLUSTRATED}.")
    _require_shape(number, header, _HEADER)
    if header["version"] == PLAIN and len(archive) > _MOST_PLAIN_BYTES:
        raise BadArchive(1, f"an archive without pictures is {_MOST_PLAIN_BYTES >> 20} MiB at most.")
    rest = ((number, (_piece if "picture" in line else _record)(number, line)) for number, line in lines)
    return Header(number, *(header[name] for name in Header._fields[1:])), rest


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


def _require_shape(number: int, line: dict[str, Any], shape: Mapping[str, _Check]) -> None:
    if unknown := line.keys() - shape.keys():
        raise BadArchive(number, f"it has an unknown field, {min(unknown)[:40]!r}.")
    for name, check in shape.items():
        if not (name in line and check(line[name])):
            raise BadArchive(number, f"its {name} is missing or malformed.")


def _piece(number: int, line: dict[str, Any]) -> PicturePiece:
    _require_shape(number, line, _PIECE)
    try:
        return PicturePiece(line["picture"], b64decode(line["base64"], validate=True))
    except ValueError:
        raise BadArchive(number, "its base64 is malformed.") from None


def _record(number: int, event: dict[str, Any]) -> Record:
    _require_shape(number, event, _EVENT)
    parts = {name: canonical(event[name]).decode() for name in ("data", "words", "secret") if event[name] is not None}
    return Record(**{**event, **parts})
