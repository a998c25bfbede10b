"""CCFOLIA's classic chat log. Some of its readers count lines, so every space here matters."""

from collections.abc import Iterator
from html import escape

from domain.table.text import LINE_BREAK, RUBY
from service.narrative.formats.markup import COLOURS
from service.narrative.formats.plain import written
from service.narrative.options import Options
from service.narrative.story import Narration, Speech, Story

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
_TABS = {"ja": ("メイン", "情報", "雑談"), "en": ("main", "info", "other")}
_REFEREE = "system"


def render(story: Story, options: Options) -> str:
    return "\n".join((*_HEAD, *_messages(story, *_TABS[options.tabs]), "  </body>", "</html>"))


def _messages(story: Story, main: str, info: str, other: str) -> Iterator[str]:
    yield _message(main, f"{story.title}\n{story.subtitle}".strip())
    for role in story.cast:
        about = story.marks["colon"] + role.about if role.about else ""
        yield _message(info, role.speaker.name + role.billing + about)
    for chapter in story.chapters:
        yield _message(main, f"■ {chapter.title}")
        for passage in chapter.passages:
            if isinstance(passage, Speech):
                yield _speech(passage, other if passage.chatter else main, story)
            elif text := written(passage, story):
                yield _message(info if isinstance(passage, Narration) and passage.tone != "story" else main, text)
    yield _message(info, "\n".join(story.colophon))


def _speech(speech: Speech, tab: str, story: Story) -> str:
    name, colour = speech.speaker.name, COLOURS[speech.speaker.voice % len(COLOURS)]
    cue = speech.cue.strip() + story.marks["space"] if speech.cue and not speech.chatter else ""
    # A player who takes the referee's name does not get to speak as the referee.
    return _message(tab, cue + speech.text, f"“{name}”" if name == _REFEREE else name, colour)


def _message(tab: str, text: str, name: str = _REFEREE, colour: str = "#888888") -> str:
    return _MESSAGE.format(colour=colour, tab=tab, name=_text(name), text=_text(text))


def _text(text: str) -> str:
    return LINE_BREAK.sub("<br>", escape(RUBY.sub(r"\1（\2）", text), quote=False))
