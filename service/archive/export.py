from domain.table.refusals import Refusal
from domain.table.viewer import Viewer
from service.history import folded
from service.log.chain import canonical
from service.problems import Problem
from service.reading.viewing import shown
from service.sessions.desk import Desk
from service.sessions.session import stored_records

FORMAT, VERSION = "kataribe-archive", 1
MEDIA_TYPE = "application/x-ndjson"


def export(desk: Desk, session_id: str, *, chatter: bool) -> bytes:
    # One read and no cache, so that a retraction cannot fall between the events and what is known of them.
    with desk.database.connect() as connection:
        records = stored_records(connection, session_id)
    history = folded(session_id, records)
    if not history.table.is_over:
        raise Refusal(Problem.not_over)
    reader = history.reader(Viewer("all", hears_chatter=chatter))
    events = [shown(record, reader) for record in records]
    without_words = (event["seq"] for event in events if event["digest"] and event["words"] is None)
    whole = all((seq, "words") in history.words.erased for seq in without_words)
    header = {"format": FORMAT, "version": VERSION, "id": session_id, "head": len(events), "hash": history.hash}
    return b"".join(canonical(line) + b"\n" for line in ({**header, "chatter": whole}, *events))
