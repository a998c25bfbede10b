"""Amending and retracting what was written."""

from domain.table import commands as c
from domain.table import events as e
from domain.table.message import Event, Part, layout
from domain.table.refusals import Refusal, TableRule
from domain.table.state import Table
from domain.table.words import Words


def amend(table: Table, words: Words, seat: int, command: c.Amend) -> list[Event]:
    seq, target = command.event, revisable(table, words, seat, command.event)
    _require_open(table, words, seq, "words")
    fields = layout(type(target)).words if target else {}
    if command.field not in fields:
        raise Refusal(TableRule.no_such_words, f"Its fields of words are: {', '.join(fields) or 'none'}.")
    standing = {name: text for name in fields if (text := words.standing(seq, name)) is not None}
    if standing and is_fixed(table, target) and not command.erase:
        raise Refusal(TableRule.words_stand)
    new = fields[command.field].metadata["limit"].clean(command.text)
    if not command.erase:
        return [e.WordsAmended(seq, command.field, new, seat=seat)]
    erasure = [e.WordsRetracted(seq, "words", seat=seat)] if words.left_to_erase(seq, "words") else []
    texts = sorted({**standing, command.field: new}.items())
    return [*erasure, *(e.WordsAmended(seq, name, text, seat=seat) for name, text in texts)]


def retract(table: Table, words: Words, seat: int, command: c.Retract) -> list[Event]:
    part = command.part or "words"
    revisable(table, words, seat, command.event)
    _require_open(table, words, command.event, part)
    if not words.left_to_erase(command.event, part):
        raise Refusal(TableRule.nothing_to_retract, f"Event {command.event} holds no free text in its {part}.")
    return [e.WordsRetracted(command.event, part, seat=seat)]


def is_fixed(table: Table, event: Event | None) -> bool:
    return event is not None and event.fixed_in_play and not table.is_over


def require_event(table: Table, seq: int) -> None:
    if not 1 <= seq <= table.seq:
        raise Refusal(TableRule.event_not_found, f"The log runs from 1 to {table.seq}.")


def revisable(table: Table, words: Words, seat: int, seq: int) -> Event | None:
    """The event, or None if nothing was written in it."""
    require_event(table, seq)
    target = words.written.get(seq)
    if target is None:
        return None
    if seat not in (table.host, target.seat):
        raise Refusal(TableRule.not_yours)
    if isinstance(target, e.WordsAmended):
        raise Refusal(TableRule.is_amendment, f"That is event {target.event}.")
    return target


def _require_open(table: Table, words: Words, seq: int, part: Part) -> None:
    held = layout(type(words.written[seq])).text_parts if seq in words.written else ()
    means_secret = "secret" in held and (part == "secret" or "words" not in held)
    if means_secret and not (table.is_over or words.is_opened(seq)):
        raise Refusal(TableRule.words_stand)
