"""Where a text stands in a log, in any wording that one seat may read."""

from typing import TypedDict

from domain.table.events import HASH
from domain.table.sweeps import reaches
from domain.table.wordings import Wording, pieces_of, readable_by, stands
from service.history.fold import History
from service.projections.catalogue.folding import terms


class WordingFound(TypedDict):
    event: int
    seat: int | None
    field: str
    text: str
    standing: bool
    may_change: bool


class Findings(TypedDict):
    matches: list[WordingFound]


def find(history: History, seat: int, text: str, *, own_only: bool) -> Findings:
    table, words, wanted = history.table, history.words, terms(text)

    def holds(wording: Wording) -> bool:
        typed = " ".join(pieces_of(words, wording.event, wording.text)[::2])
        if text in typed:  # folding can part an exact occurrence, which `replace_words` would still replace
            return True
        folded = " ".join(terms(typed))
        return bool(wanted) and all(term in folded for term in wanted)

    return Findings(
        matches=[
            WordingFound(
                event=wording.event,
                seat=words.seats[wording.event],
                field=wording.field,
                text=wording.text,
                standing=stands(words, wording),
                may_change=reaches(table, words, seat, wording, own_only=own_only),
            )
            for wording in readable_by(table, words, seat)
            if wording.field != HASH and holds(wording)
        ]
    )
