"""The games that this service referees, and what each makes of a table or a moment."""

from typing import Any

from domain.table.events import Language
from domain.table.reader import Reader
from domain.table.refusals import ErrorCode, Refusal, TableRule
from domain.table.state import Table
from domain.table.view import view
from service.games.bell.plugin import PLUGIN as BELL
from service.games.finale.plugin import PLUGIN as FINALE
from service.games.kit.captioner import Caption
from service.games.kit.moments import FoldedMoment
from service.games.kit.phrases import Phrases
from service.games.kit.specs import CommandSpec, OptionsSpec
from service.games.plugin import GamePlugin, unique
from service.games.table.commands import SPECS as TABLE_SPECS
from service.problems import ServiceError


class Registry:
    """The API has one namespace for all games' commands, events, codes and boards, so each name must mean one thing."""

    def __init__(self, *plugins: GamePlugin) -> None:
        plugins = tuple(sorted(plugins, key=lambda plugin: plugin.game.rules))
        set_options = OptionsSpec(*(plugin.game for plugin in plugins))
        specs = [*TABLE_SPECS, set_options, *(spec for plugin in plugins for spec in plugin.specs)]
        code_sets: list[type[ErrorCode]] = [ServiceError, TableRule, *(plugin.refusals for plugin in plugins)]
        unique("command", ((spec.name, spec.command) for spec in specs))
        unique("event", (entry for plugin in plugins for entry in plugin.event_types.items()))
        self.boards = unique("board", ((plugin.game.board_name, plugin.game.id) for plugin in plugins))
        self.plugins = unique("game", (((plugin.game.id, plugin.game.rules), plugin) for plugin in plugins))
        self.newest = {plugin.game.id: plugin for plugin in plugins}
        self.commands = {spec.name: spec for spec in specs}
        self.error_codes = unique("error code", ((code.name, code) for codes in code_sets for code in codes))


_REGISTRY = Registry(FINALE, BELL)
PLUGINS, GAMES = _REGISTRY.plugins, _REGISTRY.newest
COMMANDS, ERROR_CODES = _REGISTRY.commands, _REGISTRY.error_codes
_NO_BOARDS = dict.fromkeys(_REGISTRY.boards)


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
    board = table.board and reader.unless_same(state_of, table.board, lambda: table.game.view(table.board, reader))
    return {"id": session_id, **view(table, reader), **_NO_BOARDS, table.game.board_name: board}


def caption(moment: FoldedMoment, lang: Language) -> Caption:
    plugin = plugin_of(moment.table.game.id, moment.table.game.rules)
    return plugin.captioner(moment, Phrases(plugin.files, "captions", lang), plugin.specs).caption()
