"""Amending and retracting what was written."""

from domain.table import commands as c
from domain.table import events as e
from domain.table.message import Event, Part, layout
from domain.table.moves import Choice, Offer
from domain.table.refusals import ErrorCode, Refusal, TableRule
from domain.table.state import Table
from domain.table.words import Words

_PARTS: dict[Part | None, Part] = {None: "words", "words": "words", "secret": "secret"}  # by how a command names them


def may_amend(table: Table, words: Words, seat: int, seq: int) -> Offer | ErrorCode:
    if bar := bar_to_revising(table, words, seat, seq) or _bar_of_secrecy(table, words, seq, "words"):
        return bar
    fields = list(layout(words.kinds[seq]).words)
    choices = {"field": Choice(fields, TableRule.no_such_words)}
    if is_fixed(table, words, seq) and any(words.standing(seq, name) for name in fields):
        choices["erase"] = Choice([True], TableRule.words_stand)
    return Offer(choices)


def amend(table: Table, words: Words, seat: int, command: c.Amend) -> list[Event]:
    seq, fields = command.event, layout(words.kinds[command.event]).words
    new = fields[command.field].metadata["limit"].clean(command.text)
    if not command.erase:
        return [e.WordsAmended(seq, command.field, new, seat=seat)]
    erasure = [e.WordsRetracted(seq, "words", seat=seat)] if words.left_to_erase(seq, "words") else []
    standing = {name: text for name in fields if (text := words.standing(seq, name)) is not None}
    texts = sorted({**standing, command.field: new}.items())
    return [*erasure, *(e.WordsAmended(seq, name, text, seat=seat) for name, text in texts)]


def may_retract(table: Table, words: Words, seat: int, seq: int) -> Offer | ErrorCode:
    if bar := bar_to_revising(table, words, seat, seq):
        return bar
    barred = {given: bar for given, part in _PARTS.items() if (bar := _bar_of_secrecy(table, words, seq, part))}
    left = [given for given, part in _PARTS.items() if given not in barred and words.left_to_erase(seq, part)]
    return Offer({"part": Choice(left, TableRule.nothing_to_retract, barred)})


def retract(table: Table, words: Words, seat: int, command: c.Retract) -> list[Event]:
    return [e.WordsRetracted(command.event, _PARTS[command.part], seat=seat)]


def is_fixed(table: Table, words: Words, seq: int) -> bool:
    return words.kinds[seq].fixed_in_play and not table.is_over


def bar_to_revising(table: Table, words: Words, seat: int, seq: int) -> ErrorCode | None:
    """Raises for a seq that no command may name."""
    table.require_event(seq)
    if (written := words.written.get(seq)) and seat not in (table.host, written.seat):
        return TableRule.not_yours
    if isinstance(written, e.WordsAmended):
        raise Refusal(TableRule.is_amendment, f"That is event {written.event}.")
    return None


def _bar_of_secrecy(table: Table, words: Words, seq: int, part: Part) -> ErrorCode | None:
    held = layout(words.kinds[seq]).text_parts
    means_secret = "secret" in held and (part == "secret" or "words" not in held)
    return TableRule.words_stand if means_secret and not (table.is_over or words.is_opened(seq)) else None
