"""How it all ended."""

from domain.finale import commands as c
from domain.finale import events as e
from domain.finale.check import pass_up
from domain.finale.state import Field
from domain.table.game import Draft, Move, once_each


def narrate(draft: Draft[Field], seat: int, command: c.NarrateEpilogue) -> None:
    draft.emit(e.EpilogueNarrated(command.text, seat=seat))


MOVES = (
    Move(c.NarrateEpilogue, ("epilogue/narrate",), once_each, narrate),
    Move(c.Pass, ("epilogue/narrate",), once_each, pass_up),
)
