"""The table as one viewer sees it."""

from typing import TypedDict

from domain.table.decide import actions
from domain.table.events import Language, Visibility
from domain.table.moves import Action
from domain.table.state import CREATED, HOST, Status, Table
from domain.table.viewer import Perspective
from domain.table.words import Reader


class PlayerView(TypedDict):
    seat: int
    name: str | None


class TableView(TypedDict):
    game: str
    title: str | None
    language: Language
    visibility: Visibility
    status: Status
    seq: int
    perspective: Perspective
    seat: int | None
    host: int
    players: list[PlayerView]
    phase: str | None
    step: str | None
    waiting_for: list[int]
    actions: list[Action]


def players(table: Table, reader: Reader) -> list[PlayerView]:
    return [{"seat": seat, "name": reader.text(table.names[seat], "name")} for seat in table.seats]


def view(table: Table, reader: Reader) -> TableView:
    seat, playing = reader.viewer.seat, table.status == "playing"
    return {
        "game": table.game.id,
        "title": reader.text(CREATED, "title"),
        "language": table.language,
        "visibility": table.visibility,
        "status": table.status,
        "seq": table.seq,
        "perspective": reader.viewer.perspective,
        "seat": seat,
        "host": HOST,
        "players": players(table, reader),
        "phase": table.board.phase if playing else None,
        "step": table.board.step if playing else None,
        "waiting_for": list(table.board.waiting_for) if playing else [],
        "actions": actions(table, seat) if seat in table.seats else [],
    }
