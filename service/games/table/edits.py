"""How the table has edited its story: what stands once every edit in the log has been applied."""

from collections.abc import Sequence

from service.games.table.moments import Moment
from service.narrative.story import FrontMatter, Voice


class Edits:
    def __init__(self, moments: Sequence[Moment]) -> None:
        self.omitted: set[int] = set()
        self.taken_back: set[int] = set()
        self.voices: dict[int, tuple[Voice, str | None]] = {}
        self.moved: dict[int, tuple[int, int]] = {}
        self.headings: dict[int, str] = {}
        self.matter = FrontMatter()

    def in_order(self, moments: Sequence[Moment]) -> list[Moment]:
        """As they are told: with each moved line in its new place, and without the moves that were taken back."""
        made = (moment for moment in moments if moment.seq not in self.taken_back)
        return sorted(made, key=lambda moment: self.moved.get(moment.seq, (moment.seq, 0)))
