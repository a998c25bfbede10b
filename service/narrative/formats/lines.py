"""A story's parts as lines with no markup but their notation, for the formats that have no other."""

import re
from collections.abc import Callable, Sequence
from functools import cache

from service.narrative.notation import bare, embedded, likeness
from service.narrative.story import CastMember, Column, Grid, Narration, Passage, Placard, Scene, Speaker, Speech, Story

_EMPTY_LINES = re.compile(r"[\n\u2028\u2029](?:[^\S\n\u2028\u2029]*+[\n\u2028\u2029])++")


def title(story: Story) -> str:
    return f"{embedded(story.title)}\n{story.subtitle}".strip()


def role(role: CastMember, story: Story) -> str:
    about = story.marks["colon"] + embedded(role.about) if role.about else ""
    return embedded(role.speaker.name) + role.billing + _EMPTY_LINES.sub("\n", about)


def paragraph(passages: Sequence[Passage], story: Story) -> str:
    """An empty line ends a paragraph, so none may stand under a name or a label."""
    text, first = "\n".join(passage(each, story) for each in passages), passages[0]
    match first:
        case Narration(tone="story") | Speech(speaker=None, cue=""):
            return text
    return _EMPTY_LINES.sub("\n", text)


def steady_names(story: Story, referee: str) -> Callable[[Speaker | None], str]:
    """One spelling for a speaker throughout, since tools map voices and portraits by it. None is the referee."""
    npcs = {role.speaker.number: role.speaker for role in story.cast if role.seat is None}

    @cache
    def name_of(speaker: Speaker | None) -> str:
        if speaker is None:
            return referee
        name = bare(npcs.get(speaker.number, speaker).name)
        return f"“{name}”" if likeness(name) == referee else name

    return name_of


def passage(told: Passage, story: Story) -> str:
    """A picture has nothing to say here."""
    marks = story.marks
    match told:
        case Scene():
            return f"◆ {embedded(told.title)}"
        case Speech(speaker=None):
            return cued(told, story)
        case Speech(speaker=speaker) if speaker and not told.continues:
            return embedded(speaker.name) + told.cue + marks["colon"] + embedded(told.text)
        case Speech() | Narration():
            return embedded(told.text)
        case Placard():
            return marks["label"].format(label=told.label) + embedded(told.text)
        case Column():
            return paragraph(told.cards, story)
        case Grid():
            return "\n".join(told.sentences)
    return ""


def cued(speech: Speech, story: Story) -> str:
    """With no name for the cue to follow, it comes before the words."""
    return (speech.cue.strip() + story.marks["space"] if speech.cue else "") + embedded(speech.text)
