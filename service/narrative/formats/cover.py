"""A book's cover: its title and its authors, set on a plain board."""

from service.narrative.notation import plain
from service.narrative.picture import Label, wrapped
from service.narrative.story import Story

WIDTH, HEIGHT = 600, 900
_MEASURE, _MOST_AUTHORS = 440, 6


def lettering(story: Story) -> list[Label]:
    title = plain(story.title)
    size = 52 if len(title) <= 24 else 34
    labels = _lines(title, 250, size, most=6)
    labels += _lines(story.subtitle, labels[-1].y + 70, 20, most=2)
    names = authors(story)[:_MOST_AUTHORS]
    for top, name in zip(range(850 - 28 * len(names), 850, 28), names, strict=True):
        labels += _lines(name, top, 20, most=1)
    return labels


def authors(story: Story) -> list[str]:
    return [plain(player) for role in story.cast for player in role.players]


def _lines(text: str, top: int, size: int, most: int) -> list[Label]:
    lines = wrapped(text, _MEASURE / size, most)
    return [Label(WIDTH // 2, top + round(1.4 * size * n), line, size) for n, line in enumerate(lines)]
