from domain.table.refusals import Refusal, TableRule
from domain.table.viewer import Viewer
from service.log.chain import canonical
from service.reading.viewing import shown
from service.sessions.repository import SessionRepository

FORMAT, VERSION = "kataribe-archive", 1
MEDIA_TYPE = "application/x-ndjson"


def export(repository: SessionRepository, session_id: str, *, chatter: bool) -> bytes:
    history, records = repository.snapshot(session_id)
    if not history.table.is_over:
        raise Refusal(TableRule.not_over, "The archive exists only then.")
    reader = history.reader(Viewer("all", hears_chatter=chatter))
    events = [shown(record, reader) for record in records]
    without_words = (event["seq"] for event in events if event["digest"] and event["words"] is None)
    whole = all((seq, "words") in history.words.erased for seq in without_words)
    header = {"format": FORMAT, "version": VERSION, "id": session_id, "head": len(events), "hash": history.hash}
    return b"".join(canonical(line) + b"\n" for line in ({**header, "chatter": whole}, *events))
