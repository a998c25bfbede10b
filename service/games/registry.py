"""The games that this service referees."""

from collections.abc import Iterable
from typing import Any

from domain.table.refusals import ErrorCode, Refusal, TableRule
from domain.table.state import Table
from domain.table.view import view
from domain.table.words import Reader
from service.games.bell.plugin import PLUGIN as BELL
from service.games.finale.plugin import PLUGIN as FINALE
from service.games.plugin import GamePlugin
from service.games.table.commands import SPECS as TABLE_SPECS
from service.games.table.specs import CommandSpec
from service.problems import ServiceError

PLUGINS = {(plugin.game.id, plugin.game.rules): plugin for plugin in (FINALE, BELL)}
GAMES = {plugin.game.id: plugin for plugin in PLUGINS.values()}
COMMANDS = {spec.name: spec for specs in (TABLE_SPECS, *(plugin.specs for plugin in GAMES.values())) for spec in specs}

_CODE_SETS: Iterable[type[ErrorCode]] = (ServiceError, TableRule, *(plugin.refusals for plugin in GAMES.values()))
ERROR_CODES = {rule.name: rule for rules in _CODE_SETS for rule in rules}

_NO_BOARDS = dict.fromkeys(plugin.game.board_name for plugin in GAMES.values())


def plugin_of(game: str, rules: int | None = None) -> GamePlugin:
    """Under the rules that a log names, or else the newest, which new sessions get."""
    if game not in GAMES:
        raise Refusal(ServiceError.game_not_found, f"The games are: {', '.join(GAMES)}.")
    if rules is not None and (game, rules) not in PLUGINS:
        raise Refusal(ServiceError.game_not_found, f"Rules {rules} of {game} come from a newer release.")
    return GAMES[game] if rules is None else PLUGINS[game, rules]


def spec_of(command: str) -> CommandSpec:
    if command not in COMMANDS:
        raise Refusal(ServiceError.command_not_found, "See /v1/games.")
    return COMMANDS[command]


def state_of(session_id: str, table: Table, reader: Reader) -> dict[str, Any]:
    """The state as the API serves it."""
    board = None if table.board is None else table.game.view(table.board, reader)
    return {"id": session_id, **view(table, reader), **_NO_BOARDS, table.game.board_name: board}
