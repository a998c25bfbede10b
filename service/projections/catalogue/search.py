"""Which stories hold every term. The index names candidates, and their passages decide."""

import re
from collections.abc import Iterator, Sequence
from contextlib import contextmanager

from sqlalchemy import ARRAY, Connection, Integer, Select, and_, cast, exists, func, literal_column, select, text

from service.log.database import Database
from service.projections.catalogue import grams
from service.projections.catalogue.tables import stories, story_grams, story_passages

TERMS_IN_BULK = 2  # each is sought in all the candidates by one statement
UNINDEXED = text("NOT is_indexed")  # worded as its partial index is

_AT_ONCE = 24  # candidates: a usual page, and the one more that shows there is a next
_MOST_GRAMS = 24  # more would hardly narrow what is read
_WINDOW = 100  # stories


def newest(shelf: Select[int], before: int, count: int) -> Select[int]:
    place = shelf.selected_columns.place
    return shelf.where(place < before).order_by(place.desc()).limit(count)


@contextmanager
def searching(database: Database) -> Iterator[Connection]:
    with database.connect() as connection:
        if not database.is_sqlite:
            # The planner takes long texts and arrays for cheap to read, and would read them all and then sort.
            settings = (f"SET LOCAL {name} = off" for name in ("enable_seqscan", "enable_sort", "jit"))
            connection.exec_driver_sql("; ".join(["BEGIN", *settings]))
        yield connection
        connection.commit()


def verdicts(
    connection: Connection, shelf: Select[int], terms: Sequence[str], before: int
) -> Iterator[tuple[int, bool]]:
    """Each candidate's place, newest first, and whether it matches. No story is read more than three times."""
    terms = sorted(terms, key=len, reverse=True)
    wanted = grams.of_query(terms)[:_MOST_GRAMS]
    while True:
        places = _candidates(connection, shelf, wanted, before)
        likely = _holding(connection, places, terms[:TERMS_IN_BULK])
        for place in places:
            yield place, place in likely and _holds_all(connection, place, terms[TERMS_IN_BULK:])
        if len(places) < _AT_ONCE:
            return
        before = places[-1]


def _candidates(connection: Connection, shelf: Select[int], wanted: list[int], before: int) -> list[int]:
    # Those outside the index come first: one that enters it between the two queries is then found twice, not never.
    places = set(connection.scalars(newest(shelf.where(UNINDEXED), before, _AT_ONCE)))
    look_up = _indexed_on_sqlite if connection.dialect.name == "sqlite" else _indexed_on_postgresql
    places.update(look_up(connection, shelf, wanted, before))
    return sorted(places, reverse=True)[:_AT_ONCE]


def _indexed_on_sqlite(connection: Connection, shelf: Select[int], wanted: list[int], before: int) -> Sequence[int]:
    place = story_grams.c.rowid
    matching = select(place).where(literal_column("story_grams").match(grams.as_words(wanted)), place < before)
    on_shelf = shelf.where(stories.c.place == place).exists()
    return connection.scalars(matching.where(on_shelf).order_by(place.desc()).limit(_AT_ONCE)).all()


def _indexed_on_postgresql(connection: Connection, shelf: Select[int], wanted: list[int], before: int) -> Sequence[int]:
    array = cast(wanted, ARRAY(Integer))
    # GIN finds every match before any can be sorted, so a common word is first sought among the newest stories.
    window = newest(shelf, before, _WINDOW).subquery()
    own = select(story_grams.c.grams).where(story_grams.c.rowid == window.c.place).scalar_subquery()
    first = select(window.c.place).where(own.bool_op("@>")(array)).order_by(window.c.place.desc()).limit(_AT_ONCE)
    if len(places := connection.scalars(first).all()) == _AT_ONCE:
        return places
    matching = select(story_grams.c.rowid).where(story_grams.c.grams.bool_op("@>")(array)).scalar_subquery()
    among = stories.c.place == func.any(func.array(matching))
    return connection.scalars(shelf.where(among, stories.c.place < before)).all()


def _holding(connection: Connection, places: Sequence[int], terms: Sequence[str]) -> set[int]:
    find = func.instr if connection.dialect.name == "sqlite" else func.strpos
    own = select(story_passages.c.seq).where(story_passages.c.place == stories.c.place)
    # OFFSET keeps PostgreSQL from making a join of it, which would read past the first passage that holds the term.
    holds = (exists(own.where(find(story_passages.c.folded, term) > 0).offset(0)) for term in terms)
    return set(connection.scalars(select(stories.c.place).where(stories.c.place.in_(places), and_(*holds))))


def _holds_all(connection: Connection, place: int, terms: Sequence[str]) -> bool:
    """In one pass, however many terms there are: on to the next passage that holds any of those still missing."""
    after = -1
    while terms:
        holds_any = story_passages.c.folded.regexp_match("|".join(map(re.escape, terms)))
        rest = select(story_passages.c.seq, story_passages.c.folded).where(story_passages.c.place == place)
        query = rest.where(story_passages.c.seq > after, holds_any).order_by(story_passages.c.seq).limit(1)
        if (found := connection.execute(query).first()) is None:
            return False
        after, terms = found.seq, [term for term in terms if term not in found.folded]
    return True
