"""Shaping how the story is told. No edit changes the game, and only one with `erase` takes anything from the log."""

from collections.abc import Callable

from domain.table import commands as c
from domain.table import events as e
from domain.table.message import Event
from domain.table.moves import Offer
from domain.table.refusals import ErrorCode, TableRule
from domain.table.revisions import bar_to_revising, rewrite
from domain.table.state import Table
from domain.table.wordings import wordings_of
from domain.table.words import Words


def may_omit(table: Table, words: Words, seat: int, seq: int) -> Offer | ErrorCode:
    if bar := bar_to_revising(table, words, seat, seq):
        return bar
    return Offer() if seat in (table.host, words.seats[seq]) else TableRule.not_yours


def omit(table: Table, words: Words, seat: int, command: c.Omit) -> list[Event]:
    return [e.PassageOmitted(command.event, command.omitted is not False, command.tone, seat=seat)]


def may_revoice(table: Table, words: Words, seat: int, seq: int) -> Offer | ErrorCode:
    offer, fits = may_omit(table, words, seat, seq), words.kinds[seq].is_speech and not words.is_chatter(seq)
    return offer if fits or isinstance(offer, ErrorCode) else TableRule.not_speech


def revoice(table: Table, words: Words, seat: int, command: c.Revoice) -> list[Event]:
    seq, speaker = command.event, command.speaker if command.voice == "npc" else None
    events: list[Event] = []
    if command.erase:
        events += _retractions(words, seat, lambda each: isinstance(each, e.PassageRevoiced) and each.event == seq)
        if any(wording.field == "speaker" for wording in wordings_of(words, seq)):
            events += rewrite(table, words, seat, seq, "words", {(seq, "speaker"): None})
    return [*events, e.PassageRevoiced(seq, command.voice, speaker, seat=seat)]


def may_move_line(table: Table, words: Words, seat: int, seq: int) -> Offer | ErrorCode:
    offer, fits = may_omit(table, words, seat, seq), words.kinds[seq] is e.LineSpoken and not words.is_chatter(seq)
    return offer if fits or isinstance(offer, ErrorCode) else TableRule.not_a_story_line


def move_line(table: Table, words: Words, seat: int, command: c.MoveLine) -> list[Event]:
    table.require_event(command.after)
    return [e.LineMoved(command.event, command.after, seat=seat)]


def may_write_at(table: Table, words: Words, seat: int, seq: int) -> Offer | ErrorCode:
    """A heading, or prose in the referee's place."""
    if seat != table.host:
        return TableRule.host_only
    table.require_event(seq)
    return Offer()


def write_at(table: Table, words: Words, seat: int, command: c.SetHeading | c.Reword) -> list[Event]:
    kind = e.HeadingSet if isinstance(command, c.SetHeading) else e.PassageReworded

    def is_replaced(each: Event) -> bool:
        return isinstance(each, kind) and each.event == command.event

    erasures = _retractions(words, seat, is_replaced) if command.erase else []
    return [*erasures, kind(command.event, command.text, seat=seat)]


def may_describe(table: Table, seat: int) -> Offer | ErrorCode:
    return Offer() if seat == table.host else TableRule.host_only


def describe(table: Table, words: Words, seat: int, command: c.DescribeStory) -> list[Event]:
    warnings = None if command.warnings is None else tuple(dict.fromkeys(command.warnings))
    texts = command.summary, command.foreword, command.afterword, command.credits, command.tags
    erasures = _retractions(words, seat, lambda each: isinstance(each, e.StoryDescribed)) if command.erase else []
    return [*erasures, e.StoryDescribed(warnings, *texts, seat=seat)]


def _retractions(words: Words, seat: int, is_replaced: Callable[[Event], bool]) -> list[Event]:
    replaced = (seq for seq, event in words.originals().items() if is_replaced(event) and wordings_of(words, seq))
    return [e.WordsRetracted(seq, "words", seat=seat) for seq in replaced]


def may_lock(table: Table, seat: int) -> Offer | ErrorCode:
    if seat != table.host:
        return TableRule.host_only
    return Offer() if table.is_over else TableRule.not_over
