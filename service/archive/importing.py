"""Stores a verified archive in short transactions, unseen until the last, so that no other writer waits long."""

from collections.abc import Iterator
from datetime import UTC, datetime, timedelta

from domain.table.refusals import Refusal
from service.archive.verify import Verified, verify
from service.history.fold import History
from service.log import origins, pictures, store
from service.log.bulk_read import size_of
from service.log.chain import Record
from service.log.database import Conflict, Database
from service.problems import ServiceError
from service.projections.catalogue import index
from service.projections.tokens import set_token
from service.sessions import receipts
from service.sessions.credentials import Seat
from service.sessions.receipts import Grant, Receipt
from service.sessions.repository import SessionRepository

_EVENTS_AT_ONCE, _BYTES_AT_ONCE = 200, 2**17


class IdTaken(Refusal):
    def __init__(self, session_id: str, *, is_here: bool) -> None:
        super().__init__(ServiceError.id_taken, f"The id is {session_id}.")
        self.story = session_id if is_here else None


def import_archive(
    database: Database, repository: SessionRepository, archive: bytes, grant: Grant | None = None
) -> Seat:
    """Only the last host gets a token, and can reissue the other seats."""
    verified, grant = verify_for_import(archive), grant or Grant()
    with repository.turn(verified.id):  # or a repeat would take over from a first try that is about to succeed
        store_archive(database, verified, grant=grant)
    return {"id": verified.id, "seat": verified.table.host, "token": grant.token}


def verify_for_import(archive: bytes) -> Verified:
    # A story from the future would head the listing until then.
    return verify(archive, latest=(datetime.now(UTC) + timedelta(days=1)).isoformat(), decoding=True)


def store_archive(
    database: Database, verified: Verified, *, grant: Grant | None = None, source: str | None = None
) -> None:
    session_id, follows = verified.id, verified.id
    try:
        with database.writing() as connection:
            origin = origins.begin_import(connection, session_id, source)
        for records in _batches(verified.records):
            with database.writing() as connection:
                origins.resume_import(connection, session_id, origin)
                store.append(connection, session_id, follows, records)
            follows = records[-1].hash
        for seq, body in verified.pictures.items():
            with database.writing() as connection:
                origins.resume_import(connection, session_id, origin)
                pictures.add(connection, session_id, seq, body)
        history = History(session_id, verified.table, verified.words, follows, verified.records[-1].at)
        prepared = index.prepare(history) if index.is_listed(history.table) else None
        with database.writing() as connection:
            origins.resume_import(connection, session_id, origin)
            origins.set_origin(connection, session_id, origin._replace(importing=None))
            if grant:
                set_token(connection, session_id, history.table.host, grant.token)
                receipts.keep(connection, Receipt(session_id, history.table.host, grant))
            if prepared:
                index.enter(connection, prepared)
    except Conflict:
        with database.connect() as connection:
            is_erased = store.is_erased(connection, session_id)
        raise IdTaken(session_id, is_here=not is_erased) from None


def _batches(records: list[Record]) -> Iterator[list[Record]]:
    batch: list[Record] = []
    size = 0
    for record in records:
        if len(batch) == _EVENTS_AT_ONCE or size > _BYTES_AT_ONCE:
            yield batch
            batch, size = [], 0
        batch.append(record)
        size += size_of([record])
    yield batch
