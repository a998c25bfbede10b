from typing import Any

import jsonpatch

from domain.table.events import Language
from service.games.captions import caption
from service.games.shelf import state_of
from service.log.chain import Json
from service.reading.viewing import Viewing, shown


def frames(viewing: Viewing, after: int, limit: int, language: Language | None) -> list[Json]:
    records = viewing.records(after, limit)
    if not records:
        return []
    table = viewing.table_at(after)
    before = state_of(viewing.session.id, table, viewing.reader) if after else {}
    told = []
    for record, moment in zip(records, viewing.moments(table, records), strict=True):
        sentence = caption(moment, language or viewing.session.table.language)
        told.append({"event": shown(record, viewing.reader), "caption": sentence, "patch": patch(before, moment.state)})
        before = moment.state
    return told


def patch(before: Any, after: Any) -> list[Json]:
    return list(jsonpatch.make_patch(before, after).patch)
