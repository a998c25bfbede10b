"""Amending and retracting what was written."""

from domain.table import commands as c
from domain.table import events as e
from domain.table.message import Event, layout
from domain.table.refusals import Refusal, TableRule
from domain.table.state import HOST, Table
from domain.table.words import Words


def amend(table: Table, words: Words, seat: int, command: c.Amend) -> list[Event]:
    target = _revisable(table, words, seat, command.event)
    fields = layout(type(target)).words if target else {}
    if command.field not in fields:
        raise Refusal(TableRule.no_such_words, f"Its fields of words are: {', '.join(fields) or 'none'}.")
    text = fields[command.field].metadata["limit"].clean(command.text)
    return [e.WordsAmended(command.event, command.field, text, seat=seat)]


def retract(table: Table, words: Words, seat: int, command: c.Retract) -> list[Event]:
    _revisable(table, words, seat, command.event)
    part = command.part or "words"
    if not words.left_to_erase(command.event, part):
        raise Refusal(TableRule.nothing_to_retract, f"Event {command.event} holds no free text in its {part}.")
    return [e.WordsRetracted(command.event, part, seat=seat)]


def _revisable(table: Table, words: Words, seat: int, seq: int) -> Event | None:
    """The event, or None if nothing was written in it."""
    if not 1 <= seq <= table.seq:
        raise Refusal(TableRule.event_not_found, f"The log runs from 1 to {table.seq}.")
    target = words.written.get(seq)
    if target is None:
        return None
    if seat not in (HOST, target.seat):
        raise Refusal(TableRule.not_yours)
    if isinstance(target, e.WordsAmended):
        raise Refusal(TableRule.is_amendment, f"That is event {target.event}.")
    if not (table.is_over or target.amendable_in_play):
        raise Refusal(TableRule.words_stand)
    return target
