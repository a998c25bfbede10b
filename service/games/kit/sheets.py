"""A sheet in a story's appendix."""

from collections.abc import Iterable, Iterator

from service.narrative.story import Column, Passage, Placard, Scene

Row = tuple[str, str | None]  # a label, and its text unless there is none to show


def sheet(title: str, rows: Iterable[Row]) -> Iterator[Passage]:
    yield Scene(title)
    if cards := tuple(Placard(label, text) for label, text in rows if text):
        yield Column(cards)
