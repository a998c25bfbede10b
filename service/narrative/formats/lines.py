"""A story's parts as lines with no markup but their notation, for the formats that have no other."""

from collections.abc import Sequence

from service.narrative.notation import embedded
from service.narrative.story import CastMember, Column, Grid, Narration, Passage, Placard, Scene, Speech, Story


def title(story: Story) -> str:
    return f"{embedded(story.title)}\n{story.subtitle}".strip()


def role(role: CastMember, story: Story) -> str:
    about = story.marks["colon"] + embedded(role.about) if role.about else ""
    return embedded(role.speaker.name) + role.billing + about


def paragraph(passages: Sequence[Passage], story: Story) -> str:
    return "\n".join(passage(each, story) for each in passages)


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
            rows = (map(marks["colon"].join, zip(told.head, row, strict=True)) for row in told.rows)
            return "\n".join(marks["bar"].join(row) for row in rows)
    return ""


def cued(speech: Speech, story: Story) -> str:
    """With no name for the cue to follow, it comes before the words."""
    return (speech.cue.strip() + story.marks["space"] if speech.cue else "") + embedded(speech.text)
