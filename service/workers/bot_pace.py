"""How long a bot holds its move back, so that people can read what was written and write what they are asked for."""

from collections.abc import Sequence
from unicodedata import east_asian_width

from domain.table.events import TALK_AND_EDITS
from domain.table.message import MoveEvent
from domain.table.reader import Reader
from domain.table.state import Table
from domain.table.viewer import SPECTATOR
from domain.table.words import Words
from service.games.kit.moments import FoldedMoment
from service.games.registry import caption
from service.reading.prompts import prompters

_LETTERS_A_DELAY = 32  # at the default of two seconds, about 200 words or 480 Japanese characters a minute
_LONGEST_READING, _WRITING = 15, 15  # delays


def last_step(table: Table, words: Words) -> range:
    """The seqs of the latest command that was neither talk nor an edit."""
    last = next(seq for seq in range(table.seq, 0, -1) if words.kinds[seq] not in TALK_AND_EDITS)
    return range(words.command_of(last), last + 1)


def delays(table: Table, words: Words, step: Sequence[FoldedMoment]) -> float:
    """How many times `--bot-delay` to leave after the last step, given as a spectator reads it.

    That everyone may see all that it depends on keeps the pace from giving a secret away.
    """
    people, first = set(table.seats) - table.bots, step[0].event
    if not people:
        return 1
    mover = first.seat if isinstance(first, MoveEvent) and first.seat in people else None
    reading = 0 if mover is not None else sum(map(_letters, step)) / _LETTERS_A_DELAY
    invited = prompters(table, Reader(words, SPECTATOR), table.language).current.invited()
    return min(max(reading, 1), _LONGEST_READING) + (_WRITING if people.intersection(invited) - {mover} else 0)


def _letters(moment: FoldedMoment) -> int:
    """A wide character takes about as long to read as two letters."""
    told = caption(moment, moment.table.language)
    text = told.lead + "".join(filter(None, told.texts.values()))
    return len(text) + sum(east_asian_width(character) in "WF" for character in text)
