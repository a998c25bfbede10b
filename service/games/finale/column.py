"""The Problem with its Circumstances and Facts beneath it, in words and as a picture."""

from collections.abc import Iterator

from domain.finale.view import FieldView
from service.games.table.phrases import Phrases
from service.narrative.picture import WIDTH, Ink, Label, Line, Picture, Plate, wrapped
from service.narrative.story import Card, Column

_SIZE, _LEADING, _GAP = 13, 18, 12


def _cards(problem: str | None, field: FieldView, say: Phrases) -> Iterator[tuple[Card, Ink]]:
    yield Card(say("problem"), say.marked(problem)), "strong"
    for fact in field["facts"]:
        if circumstance := fact["circumstance"]:
            influence = circumstance["influence"]
            label = say(f"circumstance_{influence}" if influence else "circumstance")
            yield Card(label, say.marked(circumstance["text"])), influence or "faint"
        yield Card(say("fact"), say.marked(fact["text"])), "plain"


def column(problem: str | None, field: FieldView, say: Phrases) -> Column:
    return Column(tuple(card for card, _ in _cards(problem, field, say)))


def picture(problem: str | None, field: FieldView, say: Phrases) -> Picture:
    cards = list(_cards(problem, field, say))
    if field["solved"] is not None:
        label = say("solution_worked" if field["solved"] else "solution_failed")
        cards.insert(0, (Card(label, say.marked(field["solution"])), "good" if field["solved"] else "bad"))
    plates, labels, top = [], [], 2
    for card, ink in cards:
        inset = 2 if ink in ("strong", "plain") else 22
        lines = wrapped(say.brief(card.text, 300), (WIDTH - 2 * inset - 20) / _SIZE, most=3)
        height = 28 + _LEADING * len(lines)
        plates.append(Plate(inset, top, WIDTH - 2 * inset, height, ink))
        labels.append(Label(WIDTH // 2, top + 16, card.label, 10, "faint" if ink == "plain" else ink))
        labels += [Label(WIDTH // 2, top + 17 + _LEADING * n, line, _SIZE) for n, line in enumerate(lines, 1)]
        top += height + _GAP
    spine = Line(WIDTH // 2, plates[0].y, WIDTH // 2, plates[-1].y, "plain")
    return Picture(say("picture"), top - _GAP + 2, (spine,), tuple(plates), tuple(labels))
