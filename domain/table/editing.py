"""Shaping how the story is told. No edit changes the game, or hides anything from the log."""

from domain.table import commands as c
from domain.table import events as e
from domain.table.message import Event
from domain.table.moves import Offer
from domain.table.refusals import ErrorCode, TableRule
from domain.table.revisions import bar_to_revising
from domain.table.state import Table
from domain.table.words import Words


def may_omit(table: Table, words: Words, seat: int, seq: int) -> Offer | ErrorCode:
    if bar := bar_to_revising(table, words, seat, seq):
        return bar
    return Offer() if seat in (table.host, words.seats[seq]) else TableRule.not_yours


def omit(table: Table, words: Words, seat: int, command: c.Omit) -> list[Event]:
    return [e.PassageOmitted(command.event, command.omitted is not False, seat=seat)]


def may_revoice(table: Table, words: Words, seat: int, seq: int) -> Offer | ErrorCode:
    offer, fits = may_omit(table, words, seat, seq), words.kinds[seq].is_speech and not words.is_chatter(seq)
    return offer if fits or isinstance(offer, ErrorCode) else TableRule.not_speech


def revoice(table: Table, words: Words, seat: int, command: c.Revoice) -> list[Event]:
    speaker = command.speaker if command.voice == "npc" else None
    return [e.PassageRevoiced(command.event, command.voice, speaker, seat=seat)]


def may_move_line(table: Table, words: Words, seat: int, seq: int) -> Offer | ErrorCode:
    offer, fits = may_omit(table, words, seat, seq), words.kinds[seq] is e.LineSpoken and not words.is_chatter(seq)
    return offer if fits or isinstance(offer, ErrorCode) else TableRule.not_a_story_line


def move_line(table: Table, words: Words, seat: int, command: c.MoveLine) -> list[Event]:
    table.require_event(command.after)
    return [e.LineMoved(command.event, command.after, seat=seat)]


def may_set_heading(table: Table, words: Words, seat: int, seq: int) -> Offer | ErrorCode:
    if seat != table.host:
        return TableRule.host_only
    table.require_event(seq)
    return Offer()


def may_describe(table: Table, seat: int) -> Offer | ErrorCode:
    return Offer() if seat == table.host else TableRule.host_only


def describe(table: Table, words: Words, seat: int, command: c.DescribeStory) -> list[Event]:
    warnings = None if command.warnings is None else tuple(dict.fromkeys(command.warnings))
    texts = command.summary, command.foreword, command.afterword, command.credits, command.tags
    return [e.StoryDescribed(warnings, *texts, seat=seat)]


def may_lock(table: Table, seat: int) -> Offer | ErrorCode:
    if seat != table.host:
        return TableRule.host_only
    return Offer() if table.is_over else TableRule.not_over
