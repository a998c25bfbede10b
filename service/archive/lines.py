"""Reads an archive however it was last saved, into a header and records."""

import codecs
import re
from collections.abc import Callable, Iterator, Mapping
from datetime import datetime
from typing import Any, NamedTuple

import orjson

from domain.table.refusals import Refusal
from service import jsontext
from service.archive.export import FORMAT, VERSION
from service.log.chain import Record, canonical
from service.problems import ServiceError
from service.sessions.credentials import SESSION_ID

MOST_ARCHIVE_BYTES = 64 * 2**20
_LONGEST_LINE = 2**20
_LINE = re.compile(rb"\S[^\r\n]*")
_HASH = re.compile(r"[0-9a-f]{64}")
_TIME = re.compile(r"\d{4}-\d\d-\d\dT\d\d:\d\d:\d\d\.\d{3}Z", re.ASCII)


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


def _of(*kinds: type | None) -> Callable[[Any], bool]:
    return lambda value: (None if value is None else type(value)) in kinds


def _is_time(value: Any) -> bool:
    try:
        return bool(_TIME.fullmatch(value) and datetime.fromisoformat(value))
    except (TypeError, ValueError):
        return False


_HEADER: Mapping[str, Callable[[Any], object]] = {
    "format": _of(str),
    "version": _of(int),
    "id": lambda value: isinstance(value, str) and SESSION_ID.fullmatch(value),
    "head": _of(int),
    "hash": _of(str),
    "chatter": _of(bool),
}
_EVENT: Mapping[str, Callable[[Any], object]] = {
    **dict.fromkeys(("seq", "v"), _of(int)),
    **dict.fromkeys(("type", "hash"), _of(str)),
    **dict.fromkeys(("words", "secret"), _of(dict, None)),
    **dict.fromkeys(
        ("digest", "seal"), lambda value: value is None or (isinstance(value, str) and _HASH.fullmatch(value))
    ),
    "at": _is_time,
    "seat": _of(int, None),
    "data": _of(dict),
}


def read(archive: bytes) -> tuple[Header, Iterator[tuple[int, Record]]]:
    """The records are read as they are asked for, each with the number of its line."""
    lines = _objects(archive)
    number, header = next(lines, (1, {}))
    if header.get("format") != FORMAT:
        raise BadArchive(number, f'the first line must be a header with "format": "{FORMAT}".')
    if header.get("version") != VERSION:
        raise BadArchive(number, f"this release reads archives of version {VERSION} only.")
    _require_shape(number, header, _HEADER)
    records = ((number, _record(number, event)) for number, event in lines)
    return Header(number, header["id"], header["head"], header["hash"], header["chatter"]), records


def _objects(archive: bytes) -> Iterator[tuple[int, dict[str, Any]]]:
    if len(archive) > MOST_ARCHIVE_BYTES:
        raise BadArchive(1, f"an archive is {MOST_ARCHIVE_BYTES >> 20} MiB at most.")
    if archive.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)):
        archive = archive.decode("utf-16", errors="replace").encode()
    archive = archive.removeprefix(codecs.BOM_UTF8)
    line_end, number, counted = b"\n" if b"\n" in archive else b"\r", 1, 0
    for found in _LINE.finditer(archive):
        number, counted = number + archive.count(line_end, counted, found.start()), found.start()
        if found.end() - found.start() > _LONGEST_LINE:
            raise BadArchive(number, "it is longer than any event can be.")
        try:
            value = jsontext.parse(found.group())
            canonical(value)
        except Refusal as refusal:
            raise BadArchive(number, f"it is not one whole JSON object. {refusal.more}") from None
        except orjson.JSONEncodeError:
            raise BadArchive(number, "it holds a lone surrogate or too large a number.") from None
        if not isinstance(value, dict):
            raise BadArchive(number, "it is not a JSON object.")
        yield number, value


def _require_shape(number: int, value: dict[str, Any], shape: Mapping[str, Callable[[Any], object]]) -> None:
    if unknown := value.keys() - shape.keys():
        raise BadArchive(number, f"it has an unknown field, {min(unknown)[:40]!r}.")
    for name, fits in shape.items():
        if name not in value or not fits(value[name]):
            raise BadArchive(number, f"its {name} is missing or malformed.")


def _record(number: int, event: dict[str, Any]) -> Record:
    _require_shape(number, event, _EVENT)
    parts = {name: canonical(event[name]).decode() for name in ("data", "words", "secret") if event[name] is not None}
    return Record(**{**event, **parts})
