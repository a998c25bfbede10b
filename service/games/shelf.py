"""The games that this service referees."""

from collections.abc import Iterable
from typing import Any

from domain.table.refusals import Refusal, Rule, TableRule
from domain.table.state import Table
from domain.table.view import view
from domain.table.words import Reader
from service.games.bell.box import BOX as BELL
from service.games.box import Box
from service.games.finale.box import BOX as FINALE
from service.games.rows import Row
from service.games.table.commands import ROWS as TABLE_ROWS
from service.problems import Problem

BOXES = {box.game.id: box for box in (FINALE, BELL)}
COMMANDS = {row.name: row for rows in (TABLE_ROWS, *(box.rows for box in BOXES.values())) for row in rows}

_RULE_SETS: Iterable[type[Rule]] = (Problem, TableRule, *(box.refusals for box in BOXES.values()))
RULES = {rule.name: rule for rules in _RULE_SETS for rule in rules}

_NO_BOARDS = dict.fromkeys(box.game.board_name for box in BOXES.values())


def box_of(game: str) -> Box:
    if game not in BOXES:
        raise Refusal(Problem.game_not_found, f"The games are: {', '.join(BOXES)}.")
    return BOXES[game]


def row_of(command: str) -> Row:
    if command not in COMMANDS:
        raise Refusal(Problem.command_not_found, "See /v1/games.")
    return COMMANDS[command]


def state_of(session_id: str, table: Table, reader: Reader) -> dict[str, Any]:
    """The state as the API serves it."""
    board = None if table.board is None else table.game.view(table.board, reader)
    return {"id": session_id, **view(table, reader), **_NO_BOARDS, table.game.board_name: board}
