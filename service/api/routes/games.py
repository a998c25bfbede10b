from typing import TypedDict

from flask import Response

from service.api import queries
from service.api.context import answer, query
from service.api.openapi.operations import Routes
from service.api.server.exchange import Handling
from service.games.registry import GAMES, plugin_of
from service.reading.guide import GameGuide, guide

routes = Routes("games", handling=Handling("files"))


class GameList(TypedDict):
    games: list[GameGuide]


@routes.get("/v1/games", "Every game's labels and guidance", GameList, query=queries.GUIDE)
def list_games() -> Response:
    language = query(queries.GUIDE).get("lang", "ja")
    return answer({"games": [guide(plugin, language) for plugin in GAMES.values()]})


@routes.get("/v1/games/{game}", "One game's labels and guidance", GameGuide, query=queries.GUIDE)
def get_game(game: str) -> Response:
    return answer(guide(plugin_of(game), query(queries.GUIDE).get("lang", "ja")))
