"""The table as one viewer sees it."""

from typing import TypedDict

from domain.table.decide import actions, table_actions
from domain.table.events import Language, PictureRole, Visibility
from domain.table.moves import Action, Offer
from domain.table.options import options_of
from domain.table.reader import Reader
from domain.table.state import CREATED, Status, Table
from domain.table.style import Style
from domain.table.table_moves import may_take_back
from domain.table.viewer import Perspective


class PlayerView(TypedDict):
    seat: int
    name: str | None
    bot: bool


class HostClaim(TypedDict):
    seat: int
    target: int


class PictureView(TypedDict):
    seq: int
    role: PictureRole
    target: int | None
    speaker: str | None
    event: int | None
    alt: str | None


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
    table_actions: list[Action]
    host_claims: list[HostClaim]
    bot_played: list[int]
    locked: bool
    vetoes: list[int]
    options: dict[str, str | None]
    style: Style
    pictures: list[PictureView]


def players(table: Table, reader: Reader) -> list[PlayerView]:
    return [
        {"seat": seat, "name": reader.text(table.names[seat], "name"), "bot": seat in table.bots}
        for seat in table.seats
    ]


def view(table: Table, reader: Reader) -> TableView:
    seat, playing = reader.viewer.seat, table.status == "playing"
    plays = reader.viewer.is_bot or seat not in table.bots
    # All that the players and the table's actions depend on. In a replay it seldom differs from the frame before.
    can_undo = seat is not None and isinstance(may_take_back(table, seat), Offer)
    seating = table.status, table.locked, table.host, table.seats, table.names, table.bots, can_undo
    seated, of_table = reader.once(seating, lambda: (players(table, reader), table_actions(table, seat)))
    waiting_for, of_game = reader.unless_same(view, table.board if playing else table, lambda: _turn(table, seat))
    in_lobby = table if table.status == "lobby" else None  # after which the options stay as they are
    options = reader.unless_same(options_of, in_lobby, lambda: options_of(table, reader))
    return {
        "game": table.game.id,
        "title": reader.text(CREATED, "title"),
        "language": table.language,
        "visibility": table.visibility,
        "status": table.status,
        "seq": table.seq,
        "perspective": reader.viewer.perspective,
        "seat": seat,
        "host": table.host,
        "players": seated,
        "phase": table.board.phase if playing else None,
        "step": table.board.step if playing else None,
        "waiting_for": waiting_for,
        "actions": of_game if plays else [],
        "table_actions": of_table,
        "host_claims": [{"seat": claim.seat, "target": claim.target} for claim in table.claims],
        "bot_played": list(table.bot_played),
        "locked": table.locked,
        "vetoes": sorted(table.vetoes),
        "options": options,
        "style": table.style,
        "pictures": _pictures(table, reader),
    }


def _pictures(table: Table, reader: Reader) -> list[PictureView]:
    return [
        PictureView(seq=seq, role=each.role, target=each.target, speaker=each.speaker, event=each.event, alt=each.alt)
        for seq, each in reader.pictures().items()
        if seq <= table.seq
    ]


def _turn(table: Table, seat: int | None) -> tuple[list[int], list[Action]]:
    return list(table.waiting_for), actions(table, seat) if seat in table.seats else []
