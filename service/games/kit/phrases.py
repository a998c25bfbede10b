"""Sentences made from the wording and from what players wrote."""

from collections.abc import Collection, Iterable, Sequence
from typing import Any
from unicodedata import category

from domain.table.events import Language
from domain.table.message import Event
from service.games.kit.files import GameFiles, Topic
from service.games.kit.specs import CommandSpec
from service.narrative import notation

# Which entry of the wording speaks for something just now, and the blanks that it needs.
Variant = tuple[str, dict[str, Any]]


class Phrases:
    def __init__(self, files: GameFiles, topic: Topic, lang: Language) -> None:
        self.lang = lang
        self._said, self._guide = files.wording(topic, lang), files.wording("guide", lang)
        self.game_title: str = self._guide["title"]
        self.marks: dict[str, str] = self._guide["marks"]
        # How much of a text fits in a sentence, and how much in a label that holds two. Japanese is twice as dense.
        self.long, self.short = (60, 14) if lang == "ja" else (120, 24)

    def __call__(self, key: str, turn: int = 0, /, **blanks: object) -> str:
        return self.template(key, turn).format_map(blanks)

    def template(self, key: str, turn: int = 0) -> str:
        """Where the wording offers several ways to say it, they are taken by `turn`."""
        ways: str | list[str] = self._said[key]
        return ways if isinstance(ways, str) else ways[turn % len(ways)]

    def entry(self, section: str, key: str, /, **blanks: object) -> dict[str, str]:
        """All that a section of the wording says under a key, which may be nothing."""
        return {name: template.format_map(blanks) for name, template in self._said[section].get(key, {}).items()}

    def title(self, given: str | None) -> str:
        """A story's, in the wording for stories."""
        return given or self("untitled", game=self.game_title)

    def term(self, kind: str, value: object) -> str:
        return str(self._guide["terms"][kind][str(value)]["label"])

    def term_guidance(self, kind: str, value: object) -> str | None:
        guidance: str | None = self._guide["terms"][kind][str(value)].get("guidance")
        return guidance

    def phase(self, phase: str) -> str:
        return str(self._guide["phases"][phase]["label"])

    def option(self, name: str) -> str:
        return str(self._guide["commands"]["set_options"][name][0])

    def move(self, specs: Iterable[CommandSpec], first_event: type[Event]) -> str:
        """The label of the command that this event records."""
        command = next(spec.name for spec in specs if spec.first_event is first_event)
        return str(self._guide["commands"][command]["label"])

    def listed(self, items: Sequence[str]) -> str:
        if len(items) < 2:
            return "".join(items)
        return self.marks["comma"].join(items[:-1]) + self.marks["and"] + items[-1]

    def marked(self, text: str | None) -> str:
        return self.marks["withheld"] if text is None else text

    def brief(self, text: str | None, most: int | None = None) -> str:
        """On one line, without notation, and unable to reorder the sentence that it is put in."""
        return notation.isolated(self._cut(text, most))

    def quoted(self, text: str | None, most: int | None = None) -> str:
        """Brief, and in one pair of quotation marks. The mark for withheld words is nobody's quotation."""
        if text is None:
            return self.marks["withheld"]
        line = notation.quoted(self._cut(text, most).removesuffix("。"), self.marks["quotes"])
        return line[0] + notation.isolated(line[1:-1]) + line[-1]

    def narration(self, text: str | None) -> str:
        """Brief, and ending as a sentence does. Nobody spoke it, so it has no quotation marks."""
        line = self._cut(text, None)
        stop = "。" if self.lang == "ja" else "."
        return notation.isolated(line) + ("" if category(line[-1]).startswith("P") else stop)

    def distinct(self, text: str | None, among: Collection[str | None], most: int) -> str | None:
        """Cut so as to keep the place where it parts from texts that begin as it does, if it is `among` them."""
        if text is None:
            return None
        line, others = self._line(text), map(self._line, among if text in among else ())
        shared = max((_alike_for(line, other) for other in others if other != line), default=0)
        if len(line) > most and shared > most // 2:
            head = notation.cut(line, most // 3)
            alike = notation.graphemes(line[: min(shared, len(line) - most // 2)])
            lead_in = "".join(alike[-most // 4 :]).rpartition(" ")[2]
            line = head + line[len("".join(alike)) - len(lead_in) :].lstrip()
        return notation.literal(notation.cut(line, most)) or "…"

    def _cut(self, text: str | None, most: int | None) -> str:
        return notation.cut(self._line(text), most or self.long) or "…"

    def _line(self, text: str | None) -> str:
        """Empty if all of it was a reading set over a space."""
        return " ".join(notation.plain(self.marked(text)).split())


def _alike_for(one: str, other: str) -> int:
    """How many characters they begin with in common."""
    return next((n for n, (a, b) in enumerate(zip(one, other, strict=False)) if a != b), min(len(one), len(other)))
