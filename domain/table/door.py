"""What a seat's token may not send although a log may hold it. Bots and verification do not come this way."""

from domain.table import commands as c
from domain.table.decide import MOST_EVENTS, MOST_LOG_BYTES, event_offers
from domain.table.message import Command
from domain.table.moves import Offer
from domain.table.refusals import Refusal, TableRule
from domain.table.revisions import bar_to_revising, is_fixed
from domain.table.state import Table
from domain.table.words import Words

MOST_REISSUES_WHEN_FULL = 100
_ERASING_AMENDMENT_BYTES = 2**15  # more than its two events can take


def admit(table: Table, words: Words, seat: int, command: Command, size: int = 0) -> None:
    """`size` is the log's, in bytes."""
    match command:
        case c.Amend() if is_withdrawn_from(table, words, seat, command.event):
            raise Refusal(TableRule.not_yours, "Its author has erased it, so only they may write there again.")
        case c.Veto(vetoed=False) if table.vetoes.get(seat, table.seq) < table.taken_over.get(seat, 0):
            raise Refusal(TableRule.not_yours, "Another seat has reissued this one since the veto. Ask the operator.")
        case c.Reissue(name=str()) if table.is_over and _has_withdrawn_name(table, words, seat, command.target):
            raise Refusal(TableRule.not_yours, "That player has erased their name, so only they may give another.")
        case c.Retract() if is_nearly_full(table, size):
            pass  # there may be no room to amend a Fact, and a real name in one must always be removable
        case c.Amend(erase=None | False) | c.Retract(part=None | "words"):
            if not bar_to_revising(table, words, seat, command.event) and is_fixed(table, words, command.event):
                raise Refusal(TableRule.words_stand, "To put it right, amend it with erase.")
        case c.Reissue() if _is_full(table, size):
            if table.reissues.get(seat, 0) >= MOST_REISSUES_WHEN_FULL:
                more = f"After {MOST_REISSUES_WHEN_FULL} reissues by one seat, it takes the operator's alone."
                raise Refusal(TableRule.session_full, more)
        case _ if seat in table.bots and table.status == "playing" and table.game.has_move(command):
            raise Refusal(TableRule.bot_playing)


def admitted_offers(table: Table, words: Words, seat: int, seq: int, size: int) -> dict[type[Command], Offer]:
    """The commands about that event which a seat's token may send now: the rules, the door and the room allow them."""
    offers = event_offers(table, words, seat, seq)
    if _is_full(table, size):
        return {kind: offer for kind, offer in offers.items() if kind is c.Retract}
    if is_fixed(table, words, seq) and not is_nearly_full(table, size):
        offers.pop(c.Retract, None)
    if is_withdrawn_from(table, words, seat, seq):
        offers.pop(c.Amend, None)
    if table.seq == MOST_EVENTS - 1 and c.Amend in offers and "erase" in offers[c.Amend].choices:
        del offers[c.Amend]  # erasing takes a second event
    return offers


def is_withdrawn_from(table: Table, words: Words, seat: int, seq: int) -> bool:
    """Whether its author has left it with no text, and whoever holds that seat may be someone else."""
    if words.last_retraction(seq) is None or words.left_to_erase(seq, "words"):
        return False
    author = words.seats[seq]
    assert author is not None
    # A withdrawal finds nothing to erase where the host came first, so the author's erased name stands for those.
    since = _emptied_by_author(words, seq) or (table.is_over and _emptied_by_author(words, table.names[author]))
    return bool(since) and (seat != author or since < table.taken_over.get(seat, 0))


def _has_withdrawn_name(table: Table, words: Words, seat: int, target: int) -> bool:
    return target in table.seats and is_withdrawn_from(table, words, seat, table.names[target])


def _emptied_by_author(words: Words, seq: int) -> int:
    """The seq of that retraction, or 0."""
    retraction = words.last_retraction(seq) or 0
    is_own = words.seats.get(retraction) == words.seats[seq]
    return retraction if is_own and not words.left_to_erase(seq, "words") else 0


def is_nearly_full(table: Table, size: int) -> bool:
    return table.seq > MOST_EVENTS - 2 or size > MOST_LOG_BYTES - _ERASING_AMENDMENT_BYTES


def _is_full(table: Table, size: int) -> bool:
    return table.seq >= MOST_EVENTS or size >= MOST_LOG_BYTES
