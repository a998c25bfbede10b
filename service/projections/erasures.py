"""The text that retractions take out of earlier events."""

from sqlalchemy import Connection

from domain.table.events import WordsRetracted
from service.log import store
from service.projections.projection import Change, Projection, any_of


def _apply(connection: Connection, change: Change) -> None:
    # A mirror appends many commands at once, so a secret may be opened and then retracted within one change.
    words, stored = change.before.words.copy(), change.before.table.seq
    for event, record in zip(change.events, change.records, strict=True):
        if isinstance(event, WordsRetracted):
            parts = [(seq, part) for seq, part in words.left_to_erase(event.event, event.part) if seq <= stored]
            store.retract(connection, change.before.id, record.seq, parts)
        words.note(record.seq, event)


ERASURES = Projection(any_of(WordsRetracted), _apply)
