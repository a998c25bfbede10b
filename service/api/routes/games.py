from typing import TypedDict

from flask import Response

from service.api import queries
from service.api.context import answer, query
from service.api.operations import Operation, Routes
from service.games.guide import GameGuide, guide
from service.games.shelf import BOXES, box_of

routes = Routes("games")


class GameList(TypedDict):
    games: list[GameGuide]


@routes(Operation("GET", "/v1/games", "Every game's labels and guidance", GameList, query=queries.GAMES))
def list_games() -> Response:
    language = query(queries.GAMES).get("lang", "ja")
    return answer({"games": [guide(box, language) for box in BOXES.values()]})


@routes(Operation("GET", "/v1/games/{game}", "One game's labels and guidance", GameGuide, query=queries.GAMES))
def get_game(game: str) -> Response:
    return answer(guide(box_of(game), query(queries.GAMES).get("lang", "ja")))
