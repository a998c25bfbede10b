"""Idempotency keys: how a repeated request is known."""

from collections.abc import Sequence

from sqlalchemy import Connection

from domain.table.events import WordsRetracted
from domain.table.message import Command
from domain.table.refusals import Refusal
from service.history.codec import plain_command
from service.log import store
from service.log.chain import Record, canonical, sha256
from service.problems import ServiceError


def remembered(key: str | None, command: Command, records: Sequence[Record]) -> store.StoredRequest | None:
    return store.StoredRequest(sha256(key), _fingerprint(command, records), len(records)) if key else None


def earlier_records(connection: Connection, session_id: str, seat: int, key: str, command: Command) -> list[Record]:
    """What this request appended the first time, if there was one."""
    if (found := store.find_request(connection, session_id, seat, sha256(key))) is None:
        return []
    stored, records = found
    written = _written(records)
    is_retracted = written.lacks("words") or written.lacks("secret")
    if stored != _fingerprint(command, records) and not (is_retracted and stored.split()[0] == command.name_in_log):
        raise Refusal(ServiceError.key_reused)
    return records


def _fingerprint(command: Command, records: Sequence[Record]) -> str:
    # It covers the text's salts, so once those are retracted it cannot be used to guess the text.
    written = _written(records)
    return f"{command.name_in_log} {sha256(canonical([plain_command(command), written.words, written.secret]))}"


def _written(records: Sequence[Record]) -> Record:
    """The record with the command's text. That is the first, but for a command that begins by erasing."""
    if records[0].type != WordsRetracted.name_in_log:
        return records[0]
    return next((record for record in reversed(records) if record.digest), records[-1])
