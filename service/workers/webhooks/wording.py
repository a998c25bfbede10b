"""What hooks say in their own words: to a channel, and to their owner."""

import tomllib
from functools import cache
from importlib.resources import files

from domain.table.events import Language


def said(lang: Language, key: str, /, **blanks: object) -> str:
    return _wording(lang)[key].format_map(blanks)


@cache
def _wording(lang: Language) -> dict[str, str]:
    return tomllib.loads(files(__package__).joinpath(f"wording.{lang}.toml").read_text(encoding="utf-8"))
