"""Where in the story each event is told, once lines have been moved."""

from collections.abc import Sequence

from domain.table.events import HeadingSet, LineMoved
from service.games.kit.moments import Moment

Position = tuple[int, int]  # a seq, and then 0 for that event itself, or the seq of the move that put a line after it


class ToldOrder:
    def __init__(self, moments: Sequence[Moment]) -> None:
        self.inserted: set[int] = set()  # the lines whose author moved them at once, and so wrote them for that place
        self._lines: dict[int, Position] = {}
        self._headings: dict[int, Position] = {}
        words, latest_of = moments[0].reader.words, dict[int | None, int]()
        for moment in moments:
            match event := moment.event:
                case LineMoved():
                    self._move(event, moment.seq)
                    if latest_of.get(event.seat) == event.event:
                        self.inserted.add(event.event)
                case HeadingSet() if event.text or words.last_retraction(moment.seq):
                    self._headings.setdefault(event.event, self.position(event.event))
                case HeadingSet():
                    self._headings.pop(event.event, None)
            latest_of[event.seat] = moment.seq
        made = (moment for moment in moments if not words.taken_back_by(moment.seq))
        self.moments = sorted(made, key=lambda moment: self.position(moment.seq))

    def position(self, seq: int) -> Position:
        return self._lines.get(seq, (seq, 0))

    def headings_left_behind(self) -> dict[int, Position]:
        """A scene stays where it was begun when the line that it was begun on is moved away."""
        left = ((seq, position) for seq, position in self._headings.items() if position != self.position(seq))
        return dict(sorted(left, key=lambda heading: heading[1]))

    def _move(self, move: LineMoved, seq: int) -> None:
        line, before = move.event, self.position(move.event)
        self._lines[line] = move.after, 0 if move.after == line else seq
        # Moving a line again to the same place only makes room for another before it.
        if self._headings.get(line) == before and before[0] == move.after:
            self._headings[line] = self._lines[line]
