"""Which of a table's bots moves next."""

from typing import NamedTuple

from domain.table.reader import Reader
from domain.table.state import Table
from domain.table.viewer import seated
from domain.table.words import Words
from service.games.bots import bot_move
from service.games.kit.bot import BotMove


class BotTurn(NamedTuple):
    seat: int
    move: BotMove


def bot_turn(table: Table, words: Words, seed: str = "") -> BotTurn | None:
    """The seed, a session's id, chooses a bot's lines. Whether it has a move to make does not depend on it."""
    waited_for = table.board.waiting_for if table.status == "playing" else ()
    for seat in (seat for seat in waited_for if seat in table.bots):
        if move := bot_move(seed, table, Reader(words, seated(seat))):
            return BotTurn(seat, move)
    return None
