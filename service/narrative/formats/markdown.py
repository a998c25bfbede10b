"""CommonMark, with GitHub's tables."""

import re
from collections.abc import Iterator

from domain.table.text import LINE_BREAK
from service.narrative.options import Options
from service.narrative.ruby import rendered, ruby_tag
from service.narrative.story import Card, Column, Grid, Narration, Passage, Scene, Speech, Story

_MARKUP = re.compile(r"[\\`*_\[\]<>&~|#$]")
_OPENS_A_BLOCK = re.compile(r"^(\d+(?=[.)])|(?=[-+=:]))")
_INDENT = re.compile(r"^[ \t]+")


def render(story: Story, options: Options) -> str:
    return "\n\n".join(filter(None, _blocks(story))) + "\n"


def _blocks(story: Story) -> Iterator[str]:
    colon = story.marks["colon"]
    yield f"# {_inline(story.title)}"
    yield _inline(story.subtitle)
    yield f"## {story.marks['cast']}"
    yield "\n".join(
        _item(_bold(role.speaker.name) + _inline(role.billing) + (colon + _text(role.about) if role.about else ""))
        for role in story.cast
    )
    for chapter in story.chapters:
        yield f"## {_inline(chapter.title)}"
        yield from (_passage(passage, colon) for passage in chapter.passages)
    yield "---"
    yield _text("\n".join(story.colophon))


def _passage(passage: Passage, colon: str) -> str:
    match passage:
        case Scene():
            return f"### {_inline(passage.title)}"
        case Speech():
            text = f"<del>{_text(passage.text)}</del>" if passage.undone else _text(passage.text)
            return _bold(passage.speaker.name) + _inline(passage.cue) + colon + text
        case Narration():
            return _text(passage.text)
        case Card():
            return f"> {_bold(passage.label)}  \n{_text(passage.text)}".replace("\n", "\n> ")
        case Column():
            return "\n".join(_item(_bold(card.label) + colon + _text(card.text)) for card in passage.cards)
        case Grid():
            head, *rows = ([_inline(cell) for cell in row] for row in (passage.head, *passage.rows))
            return "\n".join(f"| {' | '.join(row)} |" for row in (head, ["---"] * len(head), *rows))
    return ""


def _item(text: str) -> str:
    return "- " + text.replace("\n", "\n  ")


def _bold(text: str) -> str:
    return f"**{_inline(text)}**"


def _text(text: str) -> str:
    """Reads as it was typed: nothing in it is markup, and its indents and empty lines stay."""
    lines = (_OPENS_A_BLOCK.sub(r"\1\\", _inline(line)) for line in LINE_BREAK.split(text))
    return "  \n".join(_INDENT.sub(_kept, line) if line.strip() else "&nbsp;" for line in lines)


def _inline(line: str) -> str:
    return rendered(line, _escaped, lambda base, reading: ruby_tag(_escaped(base), _escaped(reading)))


def _escaped(text: str) -> str:
    return _MARKUP.sub(r"\\\g<0>", text)


def _kept(indent: re.Match[str]) -> str:
    return indent.group().replace(" ", "&nbsp;").replace("\t", "&emsp;")
