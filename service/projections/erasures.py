"""The text that retractions take out of earlier events."""

from sqlalchemy import Connection

from domain.table.events import WordsRetracted
from service.log import store
from service.projections.projection import Change, Projection, any_of


def _apply(connection: Connection, change: Change) -> None:
    # A mirror appends many commands at once, and the new events among them arrive with their parts already erased.
    stored = change.before.table.seq
    erased = change.after.words.erased.items()
    store.retract(connection, change.before.id, {(seq, part): by for (seq, part), by in erased if seq <= stored < by})


ERASURES = Projection(any_of(WordsRetracted), _apply)
