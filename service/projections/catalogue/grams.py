"""The index: each story's characters and pairs of characters. It only narrows down which stories a search reads."""

import zlib
from collections.abc import Iterable, Sequence

from sqlalchemy import Connection, delete, insert, update

from service.projections.catalogue.tables import stories, story_grams


def of_story(folded: Iterable[str]) -> list[int]:
    terms = (term for passage in folded for term in passage.split())
    return _hashed({term[at : at + size] for term in terms for at in range(len(term)) for size in (1, 2)})


def of_query(terms: Iterable[str]) -> list[int]:
    return _hashed({term[at : at + 2] for term in terms for at in range(max(1, len(term) - 1))})


def _hashed(grams: set[str]) -> list[int]:
    """To 20 bits, so that an index which keeps deleted terms for a while keeps no text."""
    return sorted({zlib.crc32(gram.encode()) % 2**20 for gram in grams})


def as_words(grams: Sequence[int]) -> str:
    """For SQLite's full-text table."""
    return " ".join(map(str, grams))


def write(connection: Connection, place: int, grams: Sequence[int] | None) -> None:
    """None takes the story out of the index, so that every search reads it."""
    remove(connection, place)
    if grams is not None:
        stored = as_words(grams) if connection.dialect.name == "sqlite" else grams
        connection.execute(insert(story_grams), {"rowid": place, "grams": stored})
    connection.execute(update(stories).where(stories.c.place == place).values(is_indexed=grams is not None))


def remove(connection: Connection, place: int) -> None:
    connection.execute(delete(story_grams).where(story_grams.c.rowid == place))
