"""CSV that ゆっくりMovieMaker4 reads as a script: a speaker and a line in each row."""

import csv
from collections.abc import Iterator
from io import StringIO

import regex

from domain.table.text import LINE_BREAK
from service.narrative.formats import lines
from service.narrative.notation import Ruby, plain, runs
from service.narrative.options import Options
from service.narrative.story import Chapter, Column, Passage, Placard, Scene, Speaker, Speech, Story

_LONGEST_SUBTITLE = 80
_SENTENCE_END = regex.compile(
    r"""( \n
        | [。！？!?]++ [\p{Pe}\p{Pf}"']*+ (?![\p{Pe}、,]|(?<=\p{Pe})[とっ]|(?<=[!?])[!-~]) [ \u3000]*
        | (?<!\b(?:Mrs?|Ms|Dr|St|\p{Lu})) \.[\p{Pe}\p{Pf}"']* [ ]+ (?!\p{Ll})
        | [」』] (?=[「『]) )""",
    regex.VERBOSE,
)
_TRAILING_OFF = regex.compile(r"((?<=\w)(?:…++|・{3,}+)(?=\w))")
# That program takes a row that begins with # for a comment, and a spreadsheet runs a cell that begins with the rest.
_FULL_WIDTH = str.maketrans("#=+-@", "＃＝＋－＠")
_CONTROL_TAG = regex.compile(
    r"<(?=(?:[#@][^<>]*|rb[^<>]*,[^<>]*|(?:s|pp?|rot|r|w|c|ls)(?:[ \d,+*/.-][^<>]*)?)>)", regex.I
)

_Utterance = tuple[Speaker | None, str]


def render(story: Story, options: Options) -> str:
    name_of, file = lines.steady_names(story, story.marks["narrator"]), StringIO()
    writer = csv.writer(file)
    for speaker, text in _utterances(story):
        name = _cell(plain(name_of(speaker)))
        read = "".join(run.reading if options.readings and isinstance(run, Ruby) else run.text for run in runs(text))
        writer.writerows((name, _cell(subtitle)) for subtitle in _subtitles(read))
    return "\ufeff" + file.getvalue()


def _utterances(story: Story) -> Iterator[_Utterance]:
    yield None, lines.title(story)
    if story.opens:
        yield from ((None, text) for text in (story.matter.summary or "", *story.notices))
        yield from _chapters(story.foreword, story)
        yield from ((None, lines.role(role, story)) for role in story.cast)
    yield from _chapters([*story.chapters, *story.back_matter], story)


def _chapters(chapters: list[Chapter], story: Story) -> Iterator[_Utterance]:
    for chapter in chapters:
        yield None, chapter.title
        for passage in chapter.passages:
            yield from _passage(passage, story)


def _passage(told: Passage, story: Story) -> Iterator[_Utterance]:
    match told:
        case Speech():
            yield told.speaker, told.text
        case Scene():
            yield None, told.title
        case Placard():
            yield from ((None, told.label), (told.author, told.text))
        case Column():
            yield from ((None, lines.passage(card, story)) for card in told.cards)
        case _:
            yield from ((None, line) for line in lines.passage(told, story).split("\n"))


def _subtitles(text: str) -> Iterator[str]:
    """As many whole sentences in each as fit. One that is longer than a subtitle is split only where it trails off."""
    text = "\n".join(filter(None, map(str.strip, LINE_BREAK.split(text))))
    for sentences in _packed(text, _SENTENCE_END):
        yield from _packed(sentences, _TRAILING_OFF) if len(sentences) > _LONGEST_SUBTITLE else [sentences]


def _packed(text: str, ends: regex.Pattern[str]) -> Iterator[str]:
    parts, subtitle = ends.split(text), ""
    for words, end in zip(parts[::2], [*parts[1::2], ""], strict=True):
        if subtitle.strip() and words and len((subtitle + words + end).strip()) > _LONGEST_SUBTITLE:
            yield subtitle
            subtitle = ""
        subtitle += words + end
    if subtitle.strip():
        yield subtitle


def _cell(text: str) -> str:
    text = _CONTROL_TAG.sub("＜", text.strip())
    return text[:1].translate(_FULL_WIDTH) + text[1:]
