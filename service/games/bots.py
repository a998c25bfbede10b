"""The move of a seat that a bot is playing."""

from functools import cache, partial

from domain.table.message import MoveEvent
from domain.table.reader import Reader
from domain.table.state import Table
from domain.table.viewer import as_bot
from service.games.kit.bot import BotMove
from service.games.registry import plugin_of, state_of


def bot_move(session_id: str, table: Table, reader: Reader) -> BotMove | None:
    """The command and body for the reader's seat, from its view alone. The same view always gives the same move.

    None means that the move is another's: a person's, or that of another bot that is waited for.
    """
    seat = reader.viewer.seat
    if seat is None or table.status != "playing" or seat not in table.board.waiting_for:
        return None
    state = state_of(session_id, table, Reader(reader.words, as_bot(seat)))
    plugin = plugin_of(table.game.id, table.game.rules)
    written = cache(partial(_written, table, reader))
    return plugin.bot(state, plugin.files, session_id, table.always_bots, written).move()


def _written(table: Table, reader: Reader) -> str:
    moves = (event for seq, event in reader.words.originals().items() if seq <= table.seq and event.is_speech)
    return "\n".join(vars(event).get("text") or "" for event in moves if isinstance(event, MoveEvent))
