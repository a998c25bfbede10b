"""What the product says, read from the TOML files in each game's `wording` folder."""

import tomllib
from functools import cache
from importlib.resources import files
from typing import Any, Literal

from domain.table.events import Language

Topic = Literal["guide", "errors", "captions", "story", "prompt"]


@cache
def wording(game: str, topic: Topic, lang: Language) -> dict[str, Any]:
    """The table's wording with the game's own laid over it. Shared, so never changed."""
    return _merged(read("table", f"wording/{topic}.{lang}.toml"), read(game, f"wording/{topic}.{lang}.toml"))


def read(folder: str, path: str) -> dict[str, Any]:
    return tomllib.loads(files("service.games").joinpath(f"{folder}/{path}").read_text(encoding="utf-8"))


def _merged(under: dict[str, Any], over: dict[str, Any]) -> dict[str, Any]:
    both = {key for key in over if isinstance(under.get(key), dict)}
    return under | {key: _merged(under[key], value) if key in both else value for key, value in over.items()}
