"""Which of a table's bots moves next, and its move."""

from functools import cache, partial
from typing import NamedTuple

from domain.table.message import MoveEvent
from domain.table.reader import Reader
from domain.table.state import Table
from domain.table.viewer import as_bot, seated
from domain.table.words import Words
from service.games.kit.bot import BotMove
from service.games.registry import plugin_of, state_of


class BotTurn(NamedTuple):
    seat: int
    move: BotMove


def bot_turn(table: Table, words: Words, seed: str = "") -> BotTurn | None:
    """The seed, a session's id, chooses a bot's lines. Whether it has a move to make does not depend on it."""
    for seat in (seat for seat in table.waiting_for if seat in table.bots):
        if move := bot_move(seed, table, Reader(words, seated(seat))):
            return BotTurn(seat, move)
    return None


def bot_move(session_id: str, table: Table, reader: Reader) -> BotMove | None:
    """The command and body for the reader's seat, from its view alone. The same view always gives the same move.

    None means that the move is another's: a person's, or that of another bot that is waited for.
    """
    seat = reader.viewer.seat
    if seat is None or seat not in table.waiting_for:
        return None
    state = state_of(session_id, table, Reader(reader.words, as_bot(seat)))
    plugin = plugin_of(table.game.id, table.game.rules)
    written = cache(partial(_written, table, reader))
    return plugin.bot(state, plugin.files, session_id, table.always_bots, written).move()


def _written(table: Table, reader: Reader) -> str:
    words = reader.words
    moves = (seq for seq, event in words.originals().items() if event.is_speech and isinstance(event, MoveEvent))
    return "\n".join(words.texts_in(seq).get("text") or "" for seq in moves if seq <= table.seq)
