"""What the listing says of a story. Nothing here may give its outcome away."""

from typing import TypedDict

from domain.table.events import ContentWarning, Language
from domain.table.reader import Reader
from domain.table.state import CREATED, Table
from domain.table.view import PlayerView, players
from domain.table.viewer import SPECTATOR
from service.games.kit.edits import cover_of, front_matter
from service.games.kit.phrases import Phrases
from service.games.registry import plugin_of
from service.history.fold import History
from service.narrative.options import Options
from service.narrative.styling import Stylist


class Details(TypedDict):
    """The part that a history alone gives."""

    title: str | None
    language: Language
    players: list[PlayerView]
    bot_played: list[int]
    cast: list[str]
    summary: str | None
    tags: list[str]
    warnings: list[ContentWarning] | None
    cover: int | None


class ListedStory(Details):
    id: str
    game: str
    length: int
    finished_at: str
    published_at: str
    updated_at: str


def public_reader(history: History) -> Reader:
    """A spectator, who is given the story in its own style."""
    return Reader(history.words, SPECTATOR, hides_players=history.table.style["names"] == "character")


def details_of(history: History) -> Details:
    table, reader = history.table, public_reader(history)
    matter, cover = front_matter(reader), cover_of(reader)
    cast = _cast(table, reader)
    stylist = Stylist(Options(tidy=table.style["tidy"]), table.language, table.language, cast)
    return Details(
        title=reader.text(CREATED, "title"),
        language=table.language,
        players=players(table, reader),
        bot_played=list(table.bot_played),
        cast=cast,
        summary=matter.summary and stylist.text(matter.summary),
        tags=list(matter.tags),
        warnings=None if matter.warnings is None else list(matter.warnings),
        cover=cover.seq if cover else None,
    )


def shown_title(game: str, details: Details) -> str:
    return Phrases(plugin_of(game).files, "story", details["language"]).title(details["title"])


def _cast(table: Table, reader: Reader) -> list[str]:
    """In seating order, without a name that was retracted."""
    introductions = table.game.introductions(table.board)
    return [name for seat in table.seats if (name := reader.text(introductions[seat], "name"))]
