"""Every text that a log still holds, whether or not it stands."""

from typing import NamedTuple, get_args

from domain.table.edits import PLACEHOLDER
from domain.table.events import PassageReworded
from domain.table.message import Part
from domain.table.state import Table
from domain.table.words import Words


class Wording(NamedTuple):
    event: int  # that it is a wording of, which for an amendment is the one amended
    part: Part
    field: str
    text: str


def wordings_of(words: Words, seq: int) -> list[Wording]:
    """Oldest first. A secret that has been opened is among the words that opened it."""
    found = (
        Wording(seq, part, field, text)
        for part in get_args(Part)
        if (fields := words.own_paths(seq, part))
        for holder in (seq, *words.revisions(seq, part))
        for field, text in words.texts_in(holder).items()
        if text and field in fields
    )
    return list(dict.fromkeys(found))


def readable_by(table: Table, words: Words, seat: int) -> list[Wording]:
    """A seat hears all chatter, and reads every secret once the session is over."""
    return [
        wording
        for seq, event in words.originals().items()
        if seq <= table.seq
        for wording in wordings_of(words, seq)
        if wording.part == "words" or event.seat == seat or table.is_over
    ]


def pieces_of(words: Words, seq: int, text: str) -> list[str]:
    """Every second piece is a rewording's placeholder, which is nobody's words and so is neither found nor replaced."""
    return PLACEHOLDER.split(text) if words.kinds[seq] is PassageReworded else [text]


def stands(words: Words, wording: Wording) -> bool:
    seq, _, field, text = wording
    return text == words.standing(seq, field) and not words.edits.has_replaced(seq, words.written[seq], field)
