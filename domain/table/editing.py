"""Shaping how the story is told. No edit changes the game, or hides anything from the log."""

from domain.table import commands as c
from domain.table import events as e
from domain.table.message import Command, Event
from domain.table.refusals import Refusal, TableRule
from domain.table.revisions import require_event, revisable
from domain.table.state import Table
from domain.table.words import Words


def edit(table: Table, words: Words, seat: int, command: c.Edit) -> Event:
    if isinstance(command, c.Omit | c.Revoice | c.MoveLine):
        return _passage_edited(table, words, seat, command)
    if seat != table.host:
        raise Refusal(TableRule.host_only)
    if isinstance(command, c.SetHeading):
        require_event(table, command.event)
        return e.HeadingSet(command.event, command.text, seat=seat)
    if isinstance(command, c.DescribeStory):
        warnings = None if command.warnings is None else tuple(dict.fromkeys(command.warnings))
        texts = command.summary, command.foreword, command.afterword, command.credits, command.tags
        return e.StoryDescribed(warnings, *texts, seat=seat)
    assert isinstance(command, c.LockStory)
    if not table.is_over:
        raise Refusal(TableRule.not_over)
    return e.StoryLocked(command.locked, seat=seat)


def _passage_edited(table: Table, words: Words, seat: int, command: c.Omit | c.Revoice | c.MoveLine) -> Event:
    seq, written = command.event, revisable(table, words, seat, command.event)
    if seat not in (table.host, words.seats[seq]):
        raise Refusal(TableRule.not_yours)
    match command:
        case c.Omit():
            return e.PassageOmitted(seq, command.omitted is not False, seat=seat)
        case c.Revoice():
            if not (written and written.is_speech) or words.is_chatter(seq):
                raise Refusal(TableRule.not_speech)
            return e.PassageRevoiced(seq, command.voice, command.speaker if command.voice == "npc" else None, seat=seat)
        case c.MoveLine():
            if not isinstance(written, e.LineSpoken) or words.is_chatter(seq):
                raise Refusal(TableRule.not_a_story_line)
            require_event(table, command.after)
            return e.LineMoved(seq, command.after, seat=seat)


def passes_lock(command: Command) -> bool:
    match command:
        case c.Say(channel="table") | c.Retract() | c.Reissue(name=None):
            return True
    return False
