"""A page of the listing, newest first."""

from collections.abc import Sequence
from typing import Any, NamedTuple

from sqlalchemy import Connection, Row, text

from service.log.database import Database
from service.projections.catalogue.folding import ANYTHING, query_grams, terms

NEWEST = 2**63 - 1
_MOST_GRAMS = 24  # more would hardly narrow what the recheck reads
_WINDOW = 5  # in pages


class Page(NamedTuple):
    summaries: list[str]  # each a `ListedStory`, as JSON
    next: int | None


def search(database: Database, query: str, game: str | None, before: int, limit: int) -> Page:
    wanted = list(dict.fromkeys(terms(query)))
    values: dict[str, Any] = {"game": game, "before": before, "limit": limit + 1}
    values.update((f"term{n}", term) for n, term in enumerate(wanted))
    find = "instr" if database.is_sqlite else "strpos"
    checks = [f"{find}(folded, :term{n}) > 0" for n in range(len(wanted))]
    where = " AND ".join(["place < :before", *(["game = :game"] if game else []), *checks])
    grams = query_grams(wanted)[:_MOST_GRAMS]
    with database.connect() as connection:
        if not wanted:
            rows = _newest(connection, "stories", where, values)
        elif database.is_sqlite:
            rows = _search_sqlite(
                connection, where, {**values, "grams": f"({' '.join(map(str, grams))}) OR {ANYTHING}"}
            )
        else:
            rows = _search_postgresql(connection, where, {**values, "grams": grams})
    return Page([row.summary for row in rows[:limit]], rows[limit - 1].place if len(rows) > limit else None)


def _newest(connection: Connection, source: str, where: str, values: dict[str, Any]) -> Sequence[Row[Any]]:
    query = f"SELECT place, summary FROM {source} WHERE {where} ORDER BY place DESC LIMIT :limit"
    return connection.execute(text(query), values).all()


def _search_sqlite(connection: Connection, where: str, values: dict[str, Any]) -> Sequence[Row[Any]]:
    query = f"""SELECT place, summary FROM story_grams AS g CROSS JOIN stories ON place = g.rowid
        WHERE story_grams MATCH :grams AND g.rowid < :before AND {where} ORDER BY g.rowid DESC LIMIT :limit"""
    return connection.execute(text(query), values).all()


def _search_postgresql(connection: Connection, where: str, values: dict[str, Any]) -> Sequence[Row[Any]]:
    # GIN finds every match before any can be sorted, so a common word is first sought among the newest stories.
    window = f"(SELECT * FROM stories WHERE place < :before ORDER BY place DESC LIMIT :limit * {_WINDOW}) AS newest"
    rows = _newest(connection, window, where, values)
    if len(rows) == values["limit"]:
        return rows
    # The planner takes the arrays for cheap to read, and would pass the index over.
    connection.exec_driver_sql("BEGIN; SET LOCAL enable_seqscan = off")
    matches = f"ARRAY(SELECT rowid FROM story_grams WHERE grams @> CAST(:grams AS int[]) OR grams @> ARRAY[{ANYTHING}])"
    source = f"(SELECT * FROM stories WHERE place = ANY({matches}) ORDER BY place DESC OFFSET 0) AS matching"
    rows = _newest(connection, source, where, values)
    connection.commit()
    return rows
