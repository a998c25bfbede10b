import time

from domain.table.events import Language
from domain.table.state import evolve
from service.games.kit.moments import Moment
from service.games.registry import state_of
from service.history.fold import decoded
from service.log.chain import Json
from service.narrative.options import Names
from service.reading.captions import caption
from service.reading.patches import patch
from service.reading.viewing import Viewing, shown

# A frame costs as much as the state is large, so a page of a huge board is cut short rather than hold a thread.
_MOST_CPU_SECONDS = 3


def frames(viewing: Viewing, after: int, limit: int, language: Language | None, names: Names = "both") -> list[Json]:
    records = viewing.records(after, limit)
    if not records:
        return []
    session_id, table, reader = viewing.session.id, viewing.table_at(after), viewing.reader
    before = state_of(session_id, table, reader) if after else {}
    told, deadline = [], time.thread_time() + _MOST_CPU_SECONDS
    for record, event in zip(records, decoded(table.game, records), strict=True):
        table = evolve(table, event)
        moment = Moment(session_id, record.at, event, table, reader)
        sentence = caption(moment, language or table.language, names)
        state = state_of(session_id, table, reader)
        told.append({"event": shown(record, reader), "caption": sentence, "patch": [*patch(before, state)]})
        before = state
        if time.thread_time() > deadline:
            break
    return told
