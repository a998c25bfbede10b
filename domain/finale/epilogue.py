"""How it all ended."""

from domain.finale import commands as c
from domain.table.game import Move, once_each

MOVES = (
    Move(c.NarrateEpilogue, ("epilogue/narrate",), once_each),
    Move(c.Pass, ("epilogue/narrate",), once_each),
)
