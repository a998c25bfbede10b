"""Replacing a text wherever it is, and withdrawing all that a seat wrote. Each is recorded as ordinary revisions."""

from domain.table import commands as c
from domain.table import events as e
from domain.table.forms import limit_of
from domain.table.message import Event, Part, layout
from domain.table.refusals import Refusal, TableRule
from domain.table.revisions import is_closed, revoices_own_line, rewrite
from domain.table.state import Table
from domain.table.text import BadText
from domain.table.wordings import Wording, pieces_of, readable_by
from domain.table.words import EventPart, Words


def reaches(table: Table, words: Words, seat: int, wording: Wording, *, own_only: bool) -> bool:
    """Whether that seat's `replace_words` can change a wording that it may read."""
    if table.is_locked_for(seat) or (wording.part == "secret" and is_closed(table, words, wording.event)):
        return False
    if words.kinds[wording.event] is e.PictureSet:
        return False
    return words.seats[wording.event] == seat or (seat == table.host and not own_only)


def replace_words(table: Table, words: Words, seat: int, command: c.ReplaceWords) -> list[Event]:
    found = [
        wording
        for wording in readable_by(table, words, seat)
        if any(command.find in piece for piece in pieces_of(words, wording.event, wording.text)[::2])
        and reaches(table, words, seat, wording, own_only=command.own_only)
    ]
    if not found:
        raise Refusal(TableRule.nothing_to_replace)
    changes = {(each.event, each.field): _replaced(words, each, command) for each in found}
    parts = sorted({_erased_as(words, each.event, each.part) for each in found})
    return [event for seq, part in parts for event in rewrite(table, words, seat, seq, part, changes)]


def _replaced(words: Words, wording: Wording, command: c.ReplaceWords) -> str | None:
    seq, _, field, _ = wording
    if not (text := words.standing(seq, field)):
        return text
    pieces = pieces_of(words, seq, text)
    pieces[::2] = (piece.replace(command.find, command.text) for piece in pieces[::2])
    try:
        return limit_of(words.kinds[seq], field).clean("".join(pieces))
    except BadText as fault:
        raise BadText(f"Would not fit in the {field} of event {seq}. {fault}") from None


def withdraw(table: Table, words: Words, seat: int) -> list[Event]:
    if not table.is_over:
        raise Refusal(TableRule.not_over)
    parts = {
        _erased_as(words, seq, part)
        for seq, event in words.originals().items()
        if event.seat == seat or revoices_own_line(words, seat, seq)
        for part in layout(type(event)).text_parts
        if words.left_to_erase(seq, part)
    }
    if not parts:
        raise Refusal(TableRule.nothing_to_retract)
    return [e.WordsRetracted(seq, part, seat=seat) for seq, part in sorted(parts)]


def _erased_as(words: Words, seq: int, part: Part) -> EventPart:
    """An opened secret goes with the words that opened it, and must not be retracted twice."""
    opened_by = part == "secret" and words.twin(seq, part)
    return (opened_by, "words") if opened_by else (seq, part)
