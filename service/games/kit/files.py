"""The files that come with a game: its wording, its bots' scenarios and its picture."""

import tomllib
from collections.abc import Mapping
from dataclasses import dataclass
from functools import cache
from importlib.resources import files
from typing import Any, Literal

from domain.table.events import Language

Topic = Literal["guide", "errors", "captions", "story", "prompt"]
Scenario = Mapping[str, Any]


@dataclass(frozen=True, eq=False)
class GameFiles:
    """What is read is kept and shared, so it must never be changed."""

    package: str
    base: "GameFiles | None" = None  # whose wording it adds to

    @cache
    def wording(self, topic: Topic, lang: Language) -> dict[str, Any]:
        own = self._read(f"wording/{topic}.{lang}.toml")
        return _merged(self.base.wording(topic, lang), own) if self.base else own

    @cache
    def any_story(self, lang: Language) -> Scenario:
        return self._read(f"scenarios/any_story.{lang}.toml")

    @cache
    def scenarios(self, lang: Language) -> tuple[Scenario, ...]:
        """Each file in `scenarios/LANG/`, over what they share in `scenarios/LANG.toml`."""
        names = sorted(each.name for each in files(self.package).joinpath(f"scenarios/{lang}").iterdir())
        shared = self._read(f"scenarios/{lang}.toml")
        return tuple(shared | self._read(f"scenarios/{lang}/{name}") for name in names if name.endswith(".toml"))

    def picture(self) -> bytes:
        return files(self.package).joinpath("picture.png").read_bytes()

    def _read(self, path: str) -> dict[str, Any]:
        return tomllib.loads(files(self.package).joinpath(path).read_text(encoding="utf-8"))


def _merged(under: dict[str, Any], over: dict[str, Any]) -> dict[str, Any]:
    both = {key for key in over if isinstance(under.get(key), dict)}
    return under | {key: _merged(under[key], value) if key in both else value for key, value in over.items()}
