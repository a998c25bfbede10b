"""Idempotency keys: how a repeated request is known."""

from collections.abc import Sequence

from sqlalchemy import Connection

from domain.table.message import Command
from domain.table.refusals import Refusal
from service.history.codec import plain
from service.log import store
from service.log.chain import Record, canonical, sha256
from service.problems import ServiceError


def remembered(key: str | None, command: Command, records: Sequence[Record]) -> store.StoredRequest | None:
    return store.StoredRequest(sha256(key), _fingerprint(command, records[0]), len(records)) if key else None


def earlier_records(connection: Connection, session_id: str, seat: int, key: str, command: Command) -> list[Record]:
    """What this request appended the first time, if there was one."""
    if (found := store.find_request(connection, session_id, seat, sha256(key))) is None:
        return []
    stored, records = found
    first, fingerprint = records[0], _fingerprint(command, records[0])
    retracted = first.lacks("words") or first.lacks("secret")
    if stored != fingerprint and not (retracted and stored.split()[0] == command.name_in_log):
        raise Refusal(ServiceError.key_reused)
    return records


def _fingerprint(command: Command, first: Record) -> str:
    # It covers the event's salts, so once those are retracted it cannot be used to guess the text.
    return f"{command.name_in_log} {sha256(canonical([plain(command), first.words, first.secret]))}"
