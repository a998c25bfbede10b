import time

from domain.table.events import Language
from service.games.registry import caption, state_of
from service.log.chain import Json
from service.narrative.options import Names
from service.reading.patches import patch
from service.reading.viewing import Viewing, shown

# Some frames show much of the board anew, as a return to a long sheet does. A page of those is cut short.
_MOST_CPU_SECONDS = 3


def frames(viewing: Viewing, after: int, limit: int, language: Language | None, names: Names = "both") -> list[Json]:
    records = viewing.records(after, limit)
    if not records:
        return []
    session_id, table, reader = viewing.session.id, viewing.table_at(after), viewing.reader.afresh()
    before = state_of(session_id, table, reader) if after else {}
    told, deadline = [], time.thread_time() + _MOST_CPU_SECONDS
    for record, moment in zip(records, viewing.moments(records, names, table), strict=True):
        sentence = caption(moment, language or moment.table.language).line
        state = state_of(session_id, moment.table, reader)
        told.append({"event": shown(record, reader), "caption": sentence, "patch": [*patch(before, state)]})
        before = state
        if time.thread_time() > deadline:
            break
    return told
