"""JSON: the story itself, for those who render or edit it themselves. Its texts keep their notation."""

from collections.abc import Iterator
from typing import NotRequired, TypedDict

import orjson

from domain.table.events import ContentWarning, Language, Voice
from service.narrative.formats import lines
from service.narrative.notation import plain
from service.narrative.options import Options
from service.narrative.story import (
    Artwork,
    CastMember,
    Chapter,
    Column,
    Figure,
    Grid,
    Illustration,
    Narration,
    Passage,
    PassageKind,
    Placard,
    RefereeWording,
    Scene,
    Speech,
    Story,
    ToldEvent,
    Tone,
)


class NarrativePassage(TypedDict):
    event: int | None
    events: list[int]
    kind: PassageKind
    voice: Voice | None
    speaker: str | None
    text: str
    omitted: bool
    seat: NotRequired[int]
    cue: NotRequired[str]
    chatter: NotRequired[bool]
    undone: NotRequired[bool]
    continues: NotRequired[bool]
    renamed: NotRequired[bool]
    named_in: NotRequired[int | None]
    tone: NotRequired[Tone]
    wording: NotRequired[RefereeWording]
    omitted_tone: NotRequired[bool]
    label: NotRequired[str]
    rows: NotRequired[list[list[str]]]
    portrait: NotRequired[int | None]
    picture: NotRequired[int | None]
    before: NotRequired[int]
    sources: NotRequired[list[ToldEvent]]


class NarrativeChapter(TypedDict):
    event: int | None
    number: int | None
    title: str
    renamed: bool
    length: int
    passages: list[NarrativePassage]


class NarrativeRole(TypedDict):
    seat: int | None
    name: str
    billing: str
    about: str
    players: list[str]
    bot: bool
    events: list[int]
    portrait: int | None


class Narrative(TypedDict):
    id: str
    game: str
    lang: Language
    title: str
    subtitle: str
    summary: str | None
    foreword: str | None
    afterword: str | None
    credits: str | None
    tags: list[str]
    warnings: list[ContentWarning] | None
    cast: list[NarrativeRole]
    chapters: list[NarrativeChapter]
    appendix: NarrativeChapter | None
    colophon: list[str]
    cover: int | None
    pictures: list[Artwork]


def render(story: Story, options: Options) -> bytes:
    matter = story.matter
    narrative: Narrative = {
        "id": story.id,
        "game": story.game,
        "lang": story.lang,
        "title": story.title,
        "subtitle": story.subtitle,
        "summary": matter.summary,
        "foreword": matter.foreword,
        "afterword": matter.afterword,
        "credits": matter.credits,
        "tags": list(matter.tags),
        "warnings": None if matter.warnings is None else list(matter.warnings),
        "cast": [_role(role) for role in story.cast],
        "chapters": [_chapter(chapter, story) for chapter in story.chapters],
        "appendix": _chapter(story.appendix, story) if story.appendix and story.closes else None,
        "colophon": list(story.colophon),
        "cover": _seq(story.cover),
        "pictures": story.artworks,
    }
    return orjson.dumps(narrative)


def _seq(artwork: Artwork | None) -> int | None:
    return artwork.seq if artwork else None


def _role(role: CastMember) -> NarrativeRole:
    return NarrativeRole(
        seat=role.seat,
        name=role.speaker.name,
        billing=role.billing,
        about=role.about,
        players=list(role.players),
        bot=role.bot,
        events=list(role.events),
        portrait=_seq(role.speaker.portrait),
    )


def _chapter(chapter: Chapter, story: Story) -> NarrativeChapter:
    return NarrativeChapter(
        event=chapter.event,
        number=chapter.number,
        title=chapter.title,
        renamed=chapter.renamed,
        length=sum(len(word) for text in _episode(chapter, story) for word in plain(text).split()),
        passages=[_passage(passage, story) for passage in chapter.passages],
    )


def _episode(chapter: Chapter, story: Story) -> Iterator[str]:
    """The texts that a download of this chapter alone holds, but for headings of chapters."""
    sections = [chapter]
    if chapter.number == 1:
        yield from (lines.title(story), story.matter.summary or "", *story.notices)
        yield from (lines.role(role, story) for role in story.cast)
        sections += story.foreword
    if story.closes and chapter.number and not any((each.number or 0) > chapter.number for each in story.chapters):
        yield from story.colophon + story.proof
        sections += story.back_matter
    yield from (lines.passage(told, story) for each in sections for told in each.passages if not told.omitted)


def _passage(told: Passage, story: Story) -> NarrativePassage:
    passage = NarrativePassage(
        event=told.events[0] if told.events else None,
        events=list(told.events),
        kind=told.kind,
        voice=None,
        speaker=None,
        text="",
        omitted=told.omitted,
    )
    match told:
        case Scene():
            passage.update({"text": told.title, "renamed": told.renamed, "named_in": told.named_in})
        case Speech():
            passage.update({"voice": told.voice, "speaker": told.speaker.name if told.speaker else None})
            passage.update({"text": told.text, "seat": told.seat, "cue": told.cue, "continues": told.continues})
            passage.update({"chatter": told.chatter, "undone": told.undone})
            passage["portrait"] = _seq(told.speaker.portrait) if told.speaker else None
        case Narration():
            passage.update({"text": told.text, "tone": told.tone})
            if told.wording and story.sources:
                passage["wording"] = told.wording
        case Placard():
            passage.update({"text": told.text, "label": told.label})
        case Column():
            passage["text"], passage["rows"] = lines.passage(told, story), [[c.label, c.text] for c in told.cards]
        case Grid():
            passage["text"], passage["rows"] = lines.passage(told, story), [list(r) for r in (told.head, *told.rows)]
        case Figure():
            passage.update({"text": told.picture.caption, "picture": None})
        case Illustration():
            passage.update({"text": told.artwork.alt or "", "picture": told.artwork.seq, "before": told.before})
    if told.omitted_tone:
        passage["omitted_tone"] = True
    if story.sources:
        if isinstance(told, Grid | Figure):
            passage["tone"] = told.tone
        passage["sources"] = [story.sources[seq] for seq in told.events]
    return passage
