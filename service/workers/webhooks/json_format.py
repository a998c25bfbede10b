"""A batch for a program: the events as the API serves them to a spectator, or one seat's calls."""

import orjson

from service.games.registry import caption
from service.log.hooks import Hook
from service.reading.viewing import shown
from service.workers.webhooks.batches import Batch, Delivery


def next_message(batch: Batch, hook: Hook) -> Delivery | None:
    """None if there is nothing to tell."""
    message = _for_the_table(batch) if hook.seat is None else _for_a_seat(batch, hook.seat)
    return Delivery(orjson.dumps(message)) if message else None


def _for_the_table(batch: Batch) -> dict[str, object] | None:
    if not (batch.records or batch.called):
        return None
    table = batch.table
    events = [
        {**shown(record, moment.reader), "caption": caption(moment, table.language).line}
        for record, moment in zip(batch.records, batch.moments, strict=True)
    ]
    return {
        "type": "session.events" if events else "session.reminder",
        "session": batch.viewing.session.id,
        "events": events,
        "status": table.status,
        "waiting_for": table.waiting_for,
        "urgent": sorted(batch.urgent),
        "called": sorted(batch.called),
    }


def _for_a_seat(batch: Batch, seat: int) -> dict[str, object] | None:
    if seat not in batch.still_called():
        return None
    return {
        "type": "seat.called",
        "session": batch.viewing.session.id,
        "seat": seat,
        "reminder": batch.occasion == "reminder",
        "prompt": batch.prompt_for(seat),
    }
