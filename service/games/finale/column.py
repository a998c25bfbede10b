"""The Problem with its Circumstances and Facts beneath it, in words and as a picture."""

from collections.abc import Sequence
from typing import NamedTuple

from domain.finale import events as e
from domain.finale.view import FieldView
from service.games.kit.phrases import Phrases
from service.games.kit.script import Script
from service.narrative.notation import plain
from service.narrative.picture import WIDTH, Ink, Label, Line, Picture, Plate, wrapped
from service.narrative.story import Column, Placard

_SIZE, _LEADING, _GAP = 13, 18, 12


class Laid(NamedTuple):
    """The words on a card of the field, and the event that told them."""

    seq: int
    text: str | None


def laid_out(problem: Laid, field: FieldView, script: Script, with_solution: bool) -> list[tuple[Placard, Ink]]:
    """From the top down, without the cards whose events are omitted."""
    say = script.say
    proposals = {each.fact: each.proposal for _, each in script.all_of(e.CircumstanceDecided)}
    cards: list[tuple[str, Laid, Ink]] = []
    if with_solution and field["solved"] is not None:
        solution = Laid(next(each.proposal for _, each in script.all_of(e.SolutionDecided)), field["solution"])
        cards.append(("solution_worked", solution, "good") if field["solved"] else ("solution_failed", solution, "bad"))
    cards.append(("problem", problem, "strong"))
    for fact in field["facts"]:
        if circumstance := fact["circumstance"]:
            influence, laid = circumstance["influence"], Laid(proposals[fact["id"]], circumstance["text"])
            cards.append((f"circumstance_{influence}" if influence else "circumstance", laid, influence or "faint"))
        cards.append(("fact", Laid(fact["id"], fact["text"]), "plain"))
    return [
        (Placard(say(label), say.marked(laid.text)), ink) for label, laid, ink in cards if not script.omits(laid.seq)
    ]


def column(cards: Sequence[tuple[Placard, Ink]]) -> Column:
    return Column(tuple(card for card, _ in cards))


def picture(cards: Sequence[tuple[Placard, Ink]], say: Phrases) -> Picture:
    plates, labels, top = [], [], 2
    for card, ink in cards:
        inset = 2 if ink in ("strong", "plain") else 22
        lines = wrapped(" ".join(plain(card.text).split()), (WIDTH - 2 * inset - 20) / _SIZE, most=3)
        height = 28 + _LEADING * len(lines)
        plates.append(Plate(inset, top, WIDTH - 2 * inset, height, ink))
        labels.append(Label(WIDTH // 2, top + 16, card.label, 10, "faint" if ink == "plain" else ink))
        labels += [Label(WIDTH // 2, top + 17 + _LEADING * n, line, _SIZE) for n, line in enumerate(lines, 1)]
        top += height + _GAP
    spine = Line(WIDTH // 2, plates[0].y, WIDTH // 2, plates[-1].y, "plain")
    return Picture(say("picture"), top - _GAP + 2, (spine,), tuple(plates), tuple(labels))
