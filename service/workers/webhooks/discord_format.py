"""A batch as Discord messages: what was written, what came of it, and whose move it is."""

from collections.abc import Iterator
from typing import NamedTuple

import orjson

from domain.table.events import PhaseStarted, SessionFinished
from service.games.kit.moments import FoldedMoment
from service.log.hooks import Bookmark, Hook
from service.reading.prompts import prompters
from service.workers.webhooks.batches import Batch, Delivery
from service.workers.webhooks.markdown import block_quote, escaped, length, pieces
from service.workers.webhooks.posts import is_chatter, post_of

_MESSAGE = 2000
_PIECE = 1700  # which leaves room for the caption above it
_SUPPRESS_EMBEDS = 1 << 2


class _Piece(NamedTuple):
    # The event, the field, and the piece of that field. A text that is reworded or erased between two messages
    # thus moves no other.
    bookmark: Bookmark
    text: str
    pings: tuple[str, ...] = ()


def next_message(batch: Batch, hook: Hook) -> Delivery | None:
    """From the hook's bookmark on. None if there is nothing to tell."""
    told = [moment for moment in batch.moments if not is_chatter(moment)]
    everything = [piece for moment in told for piece in _pieces(moment)] + list(_whose_move(batch, hook))
    left = [piece for piece in everything if piece.bookmark >= hook.bookmark]
    if not left:
        return None
    taken = left[: _how_many_fit(left)]
    mentions = {"parse": [], "users": [user for piece in taken for user in piece.pings]}
    body = orjson.dumps({"content": _joined(taken), "allowed_mentions": mentions, "flags": _SUPPRESS_EMBEDS})
    return Delivery(body, left[len(taken)].bookmark if len(taken) < len(left) else None)


def _pieces(moment: FoldedMoment) -> Iterator[_Piece]:
    caption, texts = post_of(moment)
    is_heading = isinstance(moment.event, PhaseStarted | SessionFinished)
    fields = [pieces(caption, _bold if is_heading else escaped, _PIECE)]
    fields += [pieces(text, block_quote, _PIECE) for text in texts]
    for field, texts_of_field in enumerate(fields):
        for number, text in enumerate(texts_of_field):
            yield _Piece((moment.seq, field, number), text)


def _bold(text: str) -> str:
    return f"**{escaped(text)}**"


def _how_many_fit(left: list[_Piece]) -> int:
    """A message ends between two events, unless the first is itself too long."""
    fitting = [count for count in range(1, len(left) + 1) if length(_joined(left[:count])) <= _MESSAGE]
    whole = [count for count in fitting if count == len(left) or left[count].bookmark[0] != left[count - 1].bookmark[0]]
    return (whole or fitting)[-1]


def _joined(taken: list[_Piece]) -> str:
    return "\n".join(piece.text for piece in taken)


def _whose_move(batch: Batch, hook: Hook) -> Iterator[_Piece]:
    """Only if that has changed. A seat that has moved since, as it may have during an outage, is not pinged."""
    reader = batch.moments[0].reader
    after_each_command = [*{reader.words.command_of(moment.seq): moment.table for moment in batch.moments}.values()]
    table = after_each_command[-1]
    if table.is_over:
        return
    *earlier, now = (prompters(each, reader, table.language).current for each in (batch.before, *after_each_command))
    throughout = set.intersection(*(set(each.needed()) for each in earlier))
    called = set(prompters(batch.latest, reader, table.language).current.needed()) - throughout - table.bots
    is_playing = table.status == "playing"
    seats = [seat for seat in now.needed() if is_playing and seat in called and seat in hook.mentions]
    pings = tuple(dict.fromkeys(hook.mentions[seat] for seat in seats))
    if any(each.waiting() != now.waiting() for each in earlier):
        line = " ".join(["▷", _bold(now.waiting()), *(f"<@{user}>" for user in pings)])
        yield _Piece((table.seq + 1,), line, pings)
