from domain.table.refusals import Refusal
from domain.table.viewer import Viewer
from service.log import store
from service.log.chain import canonical
from service.problems import ServiceError
from service.reading.viewing import shown
from service.sessions.service import SessionService
from service.sessions.session import load

FORMAT, VERSION = "kataribe-archive", 1
MEDIA_TYPE = "application/x-ndjson"


def export(sessions: SessionService, session_id: str, *, chatter: bool) -> bytes:
    # One snapshot and no cache, so that a retraction cannot fall between the events and what is known of them.
    with sessions.database.snapshot() as connection:
        history, records = load(connection, session_id), store.read(connection, session_id)
    if not history.table.is_over:
        raise Refusal(ServiceError.not_over)
    reader = history.reader(Viewer("all", hears_chatter=chatter))
    events = [shown(record, reader) for record in records]
    without_words = (event["seq"] for event in events if event["digest"] and event["words"] is None)
    whole = all((seq, "words") in history.words.erased for seq in without_words)
    header = {"format": FORMAT, "version": VERSION, "id": session_id, "head": len(events), "hash": history.hash}
    return b"".join(canonical(line) + b"\n" for line in ({**header, "chatter": whole}, *events))
