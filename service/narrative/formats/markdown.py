"""CommonMark, with GitHub's tables."""

import re
from collections.abc import Iterable, Iterator

from domain.table.text import LINE_BREAK
from service.narrative.formats import lines
from service.narrative.formats.markup import ruby_tag
from service.narrative.notation import Emphasis, Ruby, Run, isolated, runs
from service.narrative.options import Options
from service.narrative.story import Chapter, Column, Grid, Narration, Passage, Placard, Scene, Speech, Story

_MARKUP = re.compile(r"[\\`*_\[\]<>&~|#$]")
_OPENS_A_BLOCK = re.compile(r"^(\d+(?=[.)])|(?=[-+=:]))")
_INDENT = re.compile(r"^[ \t]+")
_NEW_LINE = "  \n"
# Where a site strips the style, italics are left.
_DOTS = '<em style="font-style:normal;text-emphasis:sesame">{}</em>'


def render(story: Story, options: Options) -> str:
    return "\n\n".join(filter(None, _blocks(story))) + "\n"


def _blocks(story: Story) -> Iterator[str]:
    yield f"# {_inline(story.title)}"
    if story.opens:
        yield from _front(story)
    yield from _chapters((*story.chapters, *story.back_matter), story)
    if story.closes:
        yield "---"
        yield _text("\n".join(story.colophon + story.proof))


def _front(story: Story) -> Iterator[str]:
    colon = story.marks["colon"]
    yield _inline(story.subtitle)
    yield from map(_text, filter(None, (story.matter.summary, "\n".join(story.notices))))
    yield from _chapters(story.foreword, story)
    yield f"## {story.marks['cast']}"
    yield "\n".join(
        _item(_bold(role.speaker.name) + _inline(role.billing) + (colon + _text(role.about) if role.about else ""))
        for role in story.cast
    )


def _chapters(chapters: Iterable[Chapter], story: Story) -> Iterator[str]:
    for chapter in chapters:
        yield f"## {_inline(chapter.title)}"
        yield from (_NEW_LINE.join(_passage(each, story) for each in passages) for passages in chapter.paragraphs)


def _passage(passage: Passage, story: Story) -> str:
    colon = story.marks["colon"]
    match passage:
        case Scene():
            return f"### {_inline(passage.title)}"
        case Speech():
            text = _text(passage.text if passage.speaker else lines.cued(passage, story))
            text = f"<del>{text}</del>" if passage.undone else text
            if passage.speaker and not passage.continues:
                return _bold(passage.speaker.name) + _inline(passage.cue) + colon + text
            return text
        case Narration():
            return _text(passage.text)
        case Placard():
            return f"> {_bold(passage.label)}{_NEW_LINE}{_text(passage.text)}".replace("\n", "\n> ")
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
    written = (_OPENS_A_BLOCK.sub(r"\1\\", _inline(line)) for line in LINE_BREAK.split(text))
    return _NEW_LINE.join(_INDENT.sub(_kept, line) if line.strip() else "&nbsp;" for line in written)


def _inline(line: str) -> str:
    return "".join(map(_run, runs(isolated(line))))


def _run(run: Run) -> str:
    match run:
        case Ruby():
            return ruby_tag(_escaped(run.text), _escaped(run.reading))
        case Emphasis():
            return _DOTS.format(_escaped(run.text))
    return _escaped(run.text)


def _escaped(text: str) -> str:
    return _MARKUP.sub(r"\\\g<0>", text)


def _kept(indent: re.Match[str]) -> str:
    return indent.group().replace(" ", "&nbsp;").replace("\t", "&emsp;")
