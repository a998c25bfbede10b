"""The bytes of the pictures that stand. They come with their events, and go with the words that hold their hashes."""

from sqlalchemy import Connection

from domain.table.events import PictureSet, WordsRetracted
from domain.table.refusals import Refusal, TableRule
from service.log import pictures
from service.pictures.kinds import MOST_SESSION_BYTES
from service.projections.projection import Change, Projection, any_of


def _apply(connection: Connection, change: Change) -> None:
    session_id, before, after = change.before.id, change.before.words.pictures(), change.after.words.pictures()
    pictures.remove(connection, session_id, before.keys() - after.keys())
    for seq in after.keys() - before.keys():
        if pictures.sizes(connection, [session_id])[session_id] + len(change.pictures[seq]) > MOST_SESSION_BYTES:
            raise Refusal(TableRule.too_many_pictures, f"They may take {MOST_SESSION_BYTES >> 20} MiB in all.")
        pictures.add(connection, session_id, seq, change.pictures[seq])


PICTURES = Projection(any_of(PictureSet, WordsRetracted), _apply)
