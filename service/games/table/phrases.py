"""Sentences made from the wording and from what players wrote."""

from collections.abc import Sequence

from domain.table.events import Language
from domain.table.text import without_ruby
from service.games.table.translations import Topic, wording


class Phrases:
    def __init__(self, game: str, topic: Topic, lang: Language) -> None:
        self.lang = lang
        self._said, self._guide = wording(game, topic, lang), wording(game, "guide", lang)
        self.game_title: str = self._guide["title"]
        self.marks: dict[str, str] = self._guide["marks"]

    def __call__(self, key: str, turn: int = 0, /, **blanks: object) -> str:
        """Where the wording offers several ways to say it, they are taken by `turn`."""
        ways = self._said[key]
        template: str = ways if isinstance(ways, str) else ways[turn % len(ways)]
        return template.format_map(blanks)

    def term(self, kind: str, value: object) -> str:
        return str(self._guide["terms"][kind][str(value)]["label"])

    def phase(self, phase: str) -> str:
        return str(self._guide["phases"][phase]["label"])

    def listed(self, items: Sequence[str]) -> str:
        if len(items) < 2:
            return "".join(items)
        return self.marks["comma"].join(items[:-1]) + self.marks["and"] + items[-1]

    def marked(self, text: str | None) -> str:
        return self.marks["withheld"] if text is None else text

    def brief(self, text: str | None, most: int = 60) -> str:
        """On one line and without ruby, to be quoted inside a sentence."""
        line = " ".join(without_ruby(self.marked(text)).split())
        return line if len(line) <= most else line[: most - 1] + "…"

    def quoted(self, text: str | None) -> str:
        """Brief, and in one pair of quotation marks. The mark for withheld words is nobody's quotation."""
        if text is None:
            return self.marks["withheld"]
        opening, closing = self.marks["quotes"][0], self.marks["quotes"][1]
        line = self.brief(text, 60 if self.lang == "ja" else 120)
        if line.startswith(opening) and line.find(closing) == len(line) - 1:
            return line
        return opening + line.removesuffix("。") + closing
