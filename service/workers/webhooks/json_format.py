"""A batch for a program: the events as the API serves them to a spectator."""

import orjson

from service.games.registry import caption
from service.log.hooks import Hook
from service.reading.viewing import shown
from service.workers.webhooks.batches import Batch, Delivery


def next_message(batch: Batch, hook: Hook) -> Delivery:
    table = batch.moments[-1].table
    events = [
        {**shown(record, moment.reader), "caption": caption(moment, table.language).line}
        for record, moment in zip(batch.records, batch.moments, strict=True)
    ]
    standing = {"status": table.status, "waiting_for": table.board.waiting_for if table.status == "playing" else ()}
    return Delivery(orjson.dumps({"type": "session.events", "session": hook.session_id, "events": events, **standing}))
