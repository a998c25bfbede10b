"""Keeps a session's entry in step with its log."""

import zlib
from collections.abc import Iterator, Sequence
from datetime import UTC, datetime, timedelta
from typing import TypedDict

from sqlalchemy import Connection, delete, insert, select, text

from domain.table.events import Language, LineSpoken, SessionFinished, VisibilitySet, WordsAmended
from domain.table.message import Event, layout
from domain.table.state import CREATED, Table
from domain.table.view import PlayerView, players
from domain.table.viewer import SPECTATOR
from service.history.fold import History
from service.log.chain import canonical
from service.log.tables import events, stories
from service.projections.catalogue.folding import story_grams, terms
from service.projections.projection import Projection


class ListedStory(TypedDict):
    id: str
    game: str
    title: str | None
    language: Language
    players: list[PlayerView]
    finished_at: str


def _is_affected(table: Table, news: Sequence[Event]) -> bool:
    """Whether these next events can change the session's entry."""
    if table.status != "finished":
        return table.visibility == "public" and isinstance(news[-1], SessionFinished)
    if isinstance(news[0], LineSpoken) and news[0].channel == "table":
        return False
    return table.visibility == "public" or isinstance(news[0], VisibilitySet)


def refresh(connection: Connection, history: History) -> None:
    remove(connection, history.id)
    if history.table.status == "finished" and history.table.visibility == "public":
        ending = events.c.session_id == history.id, events.c.type == SessionFinished.name_in_log
        _enter(connection, history, connection.execute(select(events.c.at).where(*ending)).scalar_one())


def _enter(connection: Connection, history: History, finished_at: str) -> None:
    table, reader = history.table, history.reader(SPECTATOR)
    story = ListedStory(
        id=history.id,
        game=table.game.id,
        title=reader.text(CREATED, "title"),
        language=table.language,
        players=players(table, reader),
        finished_at=finished_at,
    )
    folded = list(dict.fromkeys(term for passage in _passages(history) for term in terms(passage)))
    place, grams = _free_place(connection, story), story_grams(folded)
    row = {"place": place, "session_id": history.id, "game": table.game.id, "summary": canonical(story).decode()}
    connection.execute(insert(stories), {**row, "folded": "\n".join(folded)})
    stored = " ".join(map(str, grams)) if connection.dialect.name == "sqlite" else grams
    connection.execute(
        text("INSERT INTO story_grams (rowid, grams) VALUES (:at, :grams)"), {"at": place, "grams": stored}
    )


def remove(connection: Connection, session_id: str) -> None:
    for place in connection.scalars(select(stories.c.place).where(stories.c.session_id == session_id)).all():
        connection.execute(text("DELETE FROM story_grams WHERE rowid = :at"), {"at": place})
        connection.execute(delete(stories).where(stories.c.place == place))


def remove_strays(connection: Connection) -> None:
    connection.execute(text("DELETE FROM story_grams WHERE rowid NOT IN (SELECT place FROM stories)"))


def _passages(history: History) -> Iterator[str]:
    reader = history.reader(SPECTATOR)
    yield from history.table.game.supplied_text(history.table.board, history.table.language)
    for seq, event in history.words.written.items():
        if not isinstance(event, WordsAmended):
            yield from filter(None, (reader.text(seq, field) for field in layout(type(event)).words))


def _free_place(connection: Connection, story: ListedStory) -> int:
    """Orders stories by when they finished. As the index's own key, it lets a search stop at a full page."""
    since = datetime.fromisoformat(story["finished_at"]) - datetime(1, 1, 1, tzinfo=UTC)
    place = since // timedelta(milliseconds=1) << 14 | zlib.crc32(story["id"].encode()) & 0x3FFF
    while connection.scalar(select(stories.c.place).where(stories.c.place == place)):
        place += 1
    return place


CATALOGUE = Projection(_is_affected, lambda connection, change: refresh(connection, change.after))
