"""A batch as Discord messages: what was written, what came of it, and whose move it is. Or else one seat's calls."""

from collections.abc import Iterator
from typing import NamedTuple

import orjson

from domain.table.events import PhaseStarted, SessionFinished
from domain.table.state import CREATED
from service.log.hooks import Bookmark, Hook
from service.reading.prompts import prompters
from service.workers.webhooks.batches import Batch, Delivery
from service.workers.webhooks.markdown import block_quote, escaped, length, pieces
from service.workers.webhooks.posts import phrases, posts
from service.workers.webhooks.wording import said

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
    rest = _whose_move(batch, hook) if hook.seat is None else _for_a_seat(batch, hook, hook.seat)
    if is_story := hook.seat is None and batch.occasion == "events":  # anything else is one message
        left = [piece for piece in (*_story(batch), *rest) if piece.bookmark >= hook.bookmark]
    else:
        left = [*_occasion(batch, hook), *rest]
    if not left:
        return None
    taken = left[: _how_many_fit([each for each in left if not _is_wary(hook) or _same_event(each, left[0])])]
    bookmark = left[len(taken)].bookmark if is_story and len(taken) < len(left) else None
    is_one_event = taken[0].bookmark[0] == taken[-1].bookmark[0] <= batch.end.seq
    return Delivery(_body(taken), bookmark, could_say_less=not (is_one_event or _is_wary(hook)))


def _is_wary(hook: Hook) -> bool:
    """Once a message is blocked, each event goes alone, and a call goes without a word of the players'."""
    return hook.trouble is not None and hook.trouble.code == "blocked"


def _body(taken: list[_Piece]) -> bytes:
    mentions = {"parse": [], "users": [user for piece in taken for user in piece.pings]}
    return orjson.dumps({"content": _joined(taken), "allowed_mentions": mentions, "flags": _SUPPRESS_EMBEDS})


def _how_many_fit(left: list[_Piece]) -> int:
    """A message ends between two events, unless the first is itself too long."""
    fitting = [count for count in range(1, len(left) + 1) if length(_joined(left[:count])) <= _MESSAGE]
    whole = [count for count in fitting if count == len(left) or not _same_event(left[count], left[count - 1])]
    return (whole or fitting)[-1]


def _same_event(one: _Piece, other: _Piece) -> bool:
    return one.bookmark[:1] == other.bookmark[:1]


def _joined(taken: list[_Piece]) -> str:
    return "\n".join(piece.text for piece in taken)


def _bold(text: str) -> str:
    return f"**{escaped(text)}**"


def _story(batch: Batch) -> Iterator[_Piece]:
    for moment, caption, texts, about in posts(batch):
        is_heading = isinstance(moment.event, PhaseStarted | SessionFinished)
        lead = list(pieces(caption, _bold if is_heading else escaped, _PIECE))
        if about:
            lead[-1] += f" (<t:{int(about.timestamp())}:f>)"  # which each reader sees in their own time zone
        for field, texts_of_field in enumerate([lead, *(pieces(text, block_quote, _PIECE) for text in texts)]):
            for number, text in enumerate(texts_of_field):
                yield _Piece((moment.seq, field, number), text)


def _whose_move(batch: Batch, hook: Hook) -> Iterator[_Piece]:
    """Only if that has changed, or someone is called."""
    reader, table, called = batch.viewing.reader, batch.table, batch.still_called()
    if table.is_over:
        return
    after_each_command = {reader.words.command_of(moment.seq): moment.table for moment in batch.moments}.values()
    lines = [prompters(each, reader, table.language).current.waiting() for each in (batch.before, *after_each_command)]
    if called or len(set(lines)) > 1:
        yield _call(batch, hook, lines[-1], called)


def _for_a_seat(batch: Batch, hook: Hook, seat: int) -> Iterator[_Piece]:
    if seat in batch.still_called():
        asked, lang = batch.prompt_for(seat), batch.table.language
        labels = " / ".join(move["label"] for move in asked["moves"] if not move["table"])
        yield _call(batch, hook, asked["waiting"], frozenset({seat}))
        lines = said(lang, "moves", table=_title(batch, hook), moves=labels), *asked["situation"]
        yield from (_Piece((batch.end.seq + 1,), escaped(line)) for line in lines if not _is_wary(hook))


def _occasion(batch: Batch, hook: Hook) -> Iterator[_Piece]:
    """A greeting shows at once whether the channel takes messages."""
    lang, bookmark = batch.table.language, (batch.end.seq + 1,)
    if batch.occasion == "greeting":
        yield _Piece(bookmark, escaped(said(lang, f"greeting_{hook.scope}", table=_title(batch, hook))))
    elif batch.occasion == "reminder" and batch.called:
        yield _Piece(bookmark, escaped(said(lang, "reminder")))


def _title(batch: Batch, hook: Hook) -> str:
    say, title = phrases(batch.table), batch.viewing.reader.text(CREATED, "title")
    return say.quoted(title if title and not _is_wary(hook) else say.game_title)


def _call(batch: Batch, hook: Hook, waiting: str, called: frozenset[int]) -> _Piece:
    pings = tuple(dict.fromkeys(hook.mentions[seat] for seat in sorted(called) if seat in hook.mentions))
    line = said(batch.table.language, "waiting") if _is_wary(hook) else waiting
    return _Piece((batch.end.seq + 1,), " ".join(["▷", _bold(line), *(f"<@{user}>" for user in pings)]), pings)
