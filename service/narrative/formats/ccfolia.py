"""CCFOLIA's classic chat log. Some of its readers count lines, so every space here matters."""

from collections.abc import Iterator, Sequence
from html import escape
from typing import NamedTuple

from domain.table.text import LINE_BREAK
from service.narrative.formats import lines
from service.narrative.formats.markup import COLOURS
from service.narrative.notation import Emphasis, Ruby, Run, embedded, runs
from service.narrative.options import Options
from service.narrative.story import Chapter, Narration, Placard, Speaker, Speech, Story

_HEAD = (
    "<!DOCTYPE html>",
    '<html lang="ja">',
    "  <head>",
    '    <meta charset="UTF-8" />',
    '    <meta name="viewport" content="width=device-width, initial-scale=1.0" />',
    '    <meta http-equiv="X-UA-Compatible" content="ie=edge" />',
    "    <title>ccfolia - logs</title>",
    "  </head>",
    "  <body>",
    "    ",
    "",
    "",
)
_MESSAGE = """\
<p style="color:{colour};">
  <span> [{tab}]</span>
  <span>{name}</span> :
  <span>
    {text}
  </span>
</p>
"""
_REFEREE = "system"


class _Tabs(NamedTuple):
    main: str
    info: str
    other: str


_TABS = {"ja": _Tabs("メイン", "情報", "雑談"), "en": _Tabs("main", "info", "other")}


def render(story: Story, options: Options) -> str:
    return "\n".join((*_HEAD, *_messages(story, _TABS[options.tabs]), "  </body>", "</html>"))


def _messages(story: Story, tabs: _Tabs) -> Iterator[str]:
    yield _message(tabs.main, lines.title(story))
    if story.opens:
        blurb = filter(None, (embedded(story.matter.summary or ""), *story.notices))
        yield from (_message(tabs.info, text) for text in blurb)
        yield from _chapters(story.foreword, story, tabs)
        yield from (_message(tabs.info, lines.role(role, story)) for role in story.cast)
    yield from _chapters((*story.chapters, *story.back_matter), story, tabs)
    if story.closes:
        yield _message(tabs.info, "\n".join(story.colophon + story.proof))


def _chapters(chapters: Sequence[Chapter], story: Story, tabs: _Tabs) -> Iterator[str]:
    name_of = lines.steady_names(story, _REFEREE)

    def speech(tab: str, text: str, speaker: Speaker) -> str:
        return _message(tab, text, embedded(name_of(speaker)), COLOURS[speaker.number % len(COLOURS)])

    for chapter in chapters:
        yield _message(tabs.main, f"■ {embedded(chapter.title)}")
        for told in chapter.passages:
            match told:
                case Speech(chatter=True, speaker=Speaker() as speaker):
                    yield speech(tabs.other, embedded(told.text), speaker)
                case Speech(speaker=Speaker() as speaker):
                    yield speech(tabs.main, lines.cued(told, story), speaker)
                case Placard(author=Speaker() as author):
                    yield speech(tabs.main, lines.passage(told, story), author)
                case _ if text := lines.passage(told, story):
                    yield _message(
                        tabs.info if isinstance(told, Narration) and told.tone != "story" else tabs.main, text
                    )


def _message(tab: str, text: str, name: str = _REFEREE, colour: str = "#888888") -> str:
    return _MESSAGE.format(colour=colour, tab=tab, name=_text(name), text=_text(text))


def _text(text: str) -> str:
    return LINE_BREAK.sub("<br>", escape("".join(map(_run, runs(text))), quote=False))


def _run(run: Run) -> str:
    """A log holds no markup, so both are written out."""
    match run:
        case Ruby():
            return run.spelled_out
        case Emphasis():
            return f"〝{run.text}〟"
    return run.text
