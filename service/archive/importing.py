from datetime import UTC, datetime, timedelta

from domain.table.refusals import Refusal
from domain.table.state import HOST
from service.archive.verify import verify
from service.log import store
from service.log.database import Conflict
from service.problems import ServiceError
from service.projections.catalogue import index
from service.projections.tokens import set_token
from service.sessions import credentials
from service.sessions.credentials import Seat
from service.sessions.loading import load
from service.sessions.service import SessionService


def import_archive(sessions: SessionService, archive: bytes) -> Seat:
    """Stores all of it or nothing. Only the host gets a token, and can reissue the other seats."""
    # A story from the future would head the listing until then.
    tomorrow = (datetime.now(UTC) + timedelta(days=1)).isoformat()
    verified, token = verify(archive, latest=tomorrow), credentials.new_token()
    try:
        with sessions.database.writing() as connection:
            store.open_log(connection, verified.id)
            store.append(connection, verified.id, verified.id, verified.records)
            set_token(connection, verified.id, HOST, token)
            index.refresh(connection, load(connection, verified.id))
    except Conflict:
        raise Refusal(ServiceError.id_taken, f"The id is {verified.id}.") from None
    return {"id": verified.id, "seat": HOST, "token": token}
