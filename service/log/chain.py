"""Stored events, and the hashes that bind them."""

import hashlib
import secrets
import time
from datetime import UTC, datetime
from typing import Any, Literal, NamedTuple

import orjson

Json = dict[str, Any]


class Head(NamedTuple):
    """A place in one log. A seq alone names none, since a restored database gives lost seqs to other events."""

    seq: int
    hash: str  # before the first event, the session's id


class Record(NamedTuple):
    """An event as stored. Its three parts are canonical JSON text."""

    seq: int
    type: str
    v: int
    at: str
    seat: int | None
    data: str
    words: str | None
    secret: str | None
    digest: str | None
    seal: str | None
    hash: str

    @property
    def head(self) -> Head:
        return Head(self.seq, self.hash)

    def lacks(self, part: Literal["words", "secret"]) -> bool:
        """Whether it was written with this part, and no longer holds it."""
        proof, text = (self.digest, self.words) if part == "words" else (self.seal, self.secret)
        return bool(proof) and not text


def canonical(value: object) -> bytes:
    """RFC 8785, given ASCII keys and no numbers but safe integers, which is all that an event holds."""
    return orjson.dumps(value, option=orjson.OPT_SORT_KEYS)


def sha256(text: str | bytes) -> str:
    return hashlib.sha256(text.encode(errors="replace") if isinstance(text, str) else text).hexdigest()


def now() -> str:
    return datetime.now(UTC).isoformat(timespec="milliseconds").replace("+00:00", "Z")


def epoch_ms() -> int:
    return time.time_ns() // 1_000_000


def seconds_since(at: str) -> float:
    return (datetime.now(UTC) - datetime.fromisoformat(at)).total_seconds()


def salted(part: Json | None) -> str | None:
    return None if part is None else canonical({**part, "salt": secrets.token_hex(16)}).decode()


def hash_after(previous: str, record: Record) -> str:
    seq, kind, version, at, seat, data, _, _, digest, seal, _ = record
    covered = {"seq": seq, "type": kind, "v": version, "at": at, "seat": seat, "digest": digest, "seal": seal}
    return sha256(canonical({**covered, "prev": previous, "data": orjson.Fragment(data)}))


def linked(previous: str, record: Record) -> Record:
    """The record with its digest, seal and hash filled in."""
    digest, seal = (None if part is None else sha256(part) for part in (record.words, record.secret))
    sealed = record._replace(digest=digest, seal=seal)
    return sealed._replace(hash=hash_after(previous, sealed))


def served(record: Record, *, words: bool = True, secret: bool = True) -> Json:
    """Ready for orjson, which copies the stored parts out as they are."""
    event = record._asdict()
    event["data"] = orjson.Fragment(record.data)
    event["words"] = orjson.Fragment(record.words) if words and record.words else None
    event["secret"] = orjson.Fragment(record.secret) if secret and record.secret else None
    return event
