"""The text that retractions take out of earlier events."""

from sqlalchemy import Connection

from domain.table.events import WordsRetracted
from domain.table.words import Place
from service.log import store
from service.projections.projection import Change, Projection, any_of


def _apply(connection: Connection, change: Change) -> None:
    erased: set[Place] = set()
    for event, record in zip(change.events, change.records, strict=True):
        if isinstance(event, WordsRetracted):
            places = change.before.words.left_to_erase(event.event, event.part) - erased
            store.retract(connection, change.before.id, record.seq, places)
            erased |= places


ERASURES = Projection(any_of(WordsRetracted), _apply)
