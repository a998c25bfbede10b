"""One event in a line: a lead, into which the event's own texts are set."""

import re
from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from functools import cache
from typing import Any, NamedTuple

from domain.table.events import PlayerRemoved
from domain.table.frozen import replace
from domain.table.message import layout
from service.games.kit.moments import FoldedMoment
from service.games.kit.names import seat_names
from service.games.kit.phrases import Phrases, Variant
from service.games.kit.specs import CommandSpec

_NAME_LENGTH = 60
# In the wording, square brackets mark what the lead leaves out: one of the event's texts, and the words around it.
_SLOT = re.compile(r"([^\[]*)(?:\[([^{]*)\{(\w+)(:narrated)?\}([^\]]*)\]|$)")


class Slot(NamedTuple):
    lead: str  # the part of the lead that comes before it
    before: str
    field: str  # empty after the last text
    narrated: str  # empty if the text stands in quotation marks
    after: str


@dataclass
class Caption:
    slots: list[Slot]
    blanks: Mapping[str, Any]
    texts: Mapping[str, str | None]  # by field; None if it is erased or withheld. An optional one is then left out
    named: str | None  # the field whose text the lead holds, as someone's name
    say: Phrases

    @property
    def lead(self) -> str:
        return self.with_excerpts({})

    @property
    def line(self) -> str:
        return self.with_excerpts({slot.field: self.excerpt(slot) for slot in self.slots if slot.field in self.texts})

    def excerpt(self, slot: Slot) -> str:
        return (self.say.narration if slot.narrated else self.say.quoted)(self.texts[slot.field])

    def with_excerpts(self, excerpts: Mapping[str, str]) -> str:
        line = ""
        for lead, before, field, _, after in self.slots:
            line += lead.format_map(self.blanks) + (before + excerpts[field] + after if field in excerpts else "")
        return line


class Captioner:
    """It reads a few public facts off the board, and never pays for a view of all of it.

    In the wording, `{who}` is the player who acted, and `{hero}` is their character.
    """

    def __init__(self, moment: FoldedMoment, say: Phrases, specs: tuple[CommandSpec, ...]) -> None:
        self.moment, self.say, self.specs, self._table = moment, say, specs, moment.table
        if isinstance(moment.event, PlayerRemoved):  # who keeps their number for this last line
            self._table = replace(self._table, seats=(*self._table.seats, moment.event.target))

    def details(self) -> Variant:
        """The ending of the wording's key, if it has one, and the blanks that the event's own fields do not fill."""
        return "", {}

    def texts(self) -> dict[str, str | None]:
        moment, parts = self.moment, layout(type(self.moment.event))
        texts = {path: moment.reader.text(moment.seq, path, part) for path, part in parts.text_paths.items()}
        return {path: text for path, text in texts.items() if text or path not in parts.optional}

    def caption(self) -> Caption:
        event, (variant, more) = self.moment.event, self.details()
        slots = _slots(self.say.template(f"{event.name_in_log}_{variant}" if variant else event.name_in_log))
        blanks = vars(event) | more
        if event.seat is not None and self._table.names:
            blanks |= {"who": self.player(event.seat), "hero": self.character(event.seat)}
        named = "name" if event.names_seat else "speaker" if "speaker" in more else None
        return Caption(slots, blanks, self.texts(), named, self.say)

    def player(self, seat: int) -> str:
        return seat_names(self._table, self.moment.reader, self.say, in_character=False, most=_NAME_LENGTH)[seat]

    def character(self, seat: int) -> str:
        return seat_names(self._table, self.moment.reader, self.say, most=_NAME_LENGTH)[seat]

    def listed(self, seats: Iterable[int]) -> str:
        return self.say.listed([self.player(seat) for seat in seats])


@cache
def _slots(template: str) -> list[Slot]:
    return [Slot(*found) for found in _SLOT.findall(template) if any(found)]
