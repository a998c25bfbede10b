"""Stores a verified archive in short transactions, unseen until the last, so that no other writer waits long."""

from collections.abc import Iterator
from datetime import UTC, datetime, timedelta

from domain.table.refusals import Refusal
from service.archive.verify import Verified, verify
from service.history.fold import History
from service.log import origins, store
from service.log.bulk_read import size_of
from service.log.chain import Record
from service.log.database import Conflict, Database
from service.problems import ServiceError
from service.projections.catalogue import index
from service.projections.tokens import set_token
from service.sessions import credentials
from service.sessions.credentials import Seat

_EVENTS_AT_ONCE, _BYTES_AT_ONCE = 200, 2**17


def import_archive(database: Database, archive: bytes) -> Seat:
    """Only the last host gets a token, and can reissue the other seats."""
    verified, token = verify_for_import(archive), credentials.new_token()
    store_archive(database, verified, token=token)
    return {"id": verified.id, "seat": verified.table.host, "token": token}


def verify_for_import(archive: bytes) -> Verified:
    # A story from the future would head the listing until then.
    return verify(archive, latest=(datetime.now(UTC) + timedelta(days=1)).isoformat())


def store_archive(
    database: Database, verified: Verified, *, token: str | None = None, source: str | None = None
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
        history = History(session_id, verified.table, verified.words, follows, verified.records[-1].at)
        prepared = index.prepare(history) if index.is_listed(history.table) else None
        with database.writing() as connection:
            origins.resume_import(connection, session_id, origin)
            origins.set_origin(connection, session_id, origin._replace(importing=None))
            set_token(connection, session_id, history.table.host, token)
            if prepared:
                index.enter(connection, prepared)
    except Conflict:
        raise Refusal(ServiceError.id_taken, f"The id is {session_id}.") from None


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
