"""Events for readers of a chat: each one's caption, and in full whatever the caption would have cut or left out."""

from collections.abc import Iterator
from datetime import datetime
from itertools import groupby
from typing import NamedTuple

from domain.table.events import SecretResealed, WordsAmended, WordsRetracted
from domain.table.message import layout
from domain.table.state import Table
from domain.table.text import LINE_BREAK
from service.games.kit.moments import FoldedMoment
from service.games.kit.names import seat_names
from service.games.kit.phrases import Phrases
from service.games.registry import caption, plugin_of
from service.narrative import notation
from service.reading.guide import text_label
from service.workers.webhooks.batches import Batch
from service.workers.webhooks.wording import said

_SHORT = 60  # characters, which no caption cuts
_Revision = WordsAmended | WordsRetracted


class Post(NamedTuple):
    moment: FoldedMoment  # the first that it tells
    caption: str
    texts: list[str]  # one for each field of its words, and empty if the caption holds it
    about: datetime | None = None  # when the text that it revises was written


def phrases(table: Table) -> Phrases:
    return Phrases(plugin_of(table.game.id, table.game.rules).files, "captions", table.language)


def posts(batch: Batch) -> Iterator[Post]:
    """Chatter has none, and a run of one seat's revisions has one."""
    told = (each for each in batch.moments if not (isinstance(each.event, SecretResealed) or _is_chatter(each)))
    for (revises, _), same in groupby(told, lambda each: (isinstance(each.event, _Revision), each.event.seat)):
        run = list(same)
        yield from [_revised(run, batch)] if revises else map(_post, run)


def _is_chatter(moment: FoldedMoment) -> bool:
    event = moment.event
    return moment.reader.words.is_chatter(event.event if isinstance(event, _Revision) else moment.seq)


def _revised(run: list[FoldedMoment], batch: Batch) -> Post:
    first, table, reader, say = run[0], run[-1].table, run[0].reader, phrases(run[0].table)
    revisions = [each.event for each in run if isinstance(each.event, _Revision)]
    corrected = {(each.event, each.field) for each in revisions if isinstance(each, WordsAmended)}
    erased = {each.event for each in revisions} - {seq for seq, _ in corrected}
    names, seat = seat_names(table, reader, say, in_character=False, most=_SHORT), revisions[0].seat
    if len(corrected) + len(erased) > 1:
        sizes = {"corrected": len(corrected), "erased": len(erased)}
        counts = say.marks["comma"].join(said(say.lang, key, count=size) for key, size in sizes.items() if size)
        return Post(first, said(say.lang, "revises", who=names[seat], counts=counts), [])
    last = next((each for each in revisions if isinstance(each, WordsAmended)), revisions[-1])
    seq, kind, owner = last.event, reader.words.kinds[last.event], reader.words.seats[last.event]
    if isinstance(last, WordsAmended):
        key, path, texts = "corrects", last.field, [_spelled_out(reader.text(seq, last.field))]
    else:
        path = next(path for path, part in layout(kind).text_paths.items() if part == last.part)
        key, texts = "erases_earlier" if reader.text(seq, path, last.part) else "erases", []
    whose = said(say.lang, "own") if owner in (seat, None) else said(say.lang, "whose", owner=names[owner])
    label = text_label(plugin_of(table.game.id, table.game.rules), say.lang, kind.name_in_log, path)
    written = datetime.fromisoformat(batch.viewing.records(seq - 1, 1)[0].at)
    return Post(first, said(say.lang, key, who=names[seat], whose=whose, label=say.quoted(label)), texts, written)


def _post(moment: FoldedMoment) -> Post:
    told = caption(moment, moment.table.language)
    below, fitting = told.say.quoted("↓"), {field for field, text in told.texts.items() if _fits(text)}
    # Narration stays out of the caption, where it could pass for the referee's words.
    quoted = [slot for slot in told.slots if slot.field in told.texts and not slot.narrated]
    line = told.with_excerpts({slot.field: told.excerpt(slot) if slot.field in fitting else below for slot in quoted})
    held = fitting & {told.named, *(slot.field for slot in quoted)}
    plugin, texts = plugin_of(moment.table.game.id, moment.table.game.rules), []
    for field in layout(type(moment.event)).words:
        text = "" if field in held else _spelled_out(told.texts.get(field))
        if text and field != "text":
            label = text_label(plugin, told.say.lang, moment.event.name_in_log, field)
            text = told.say.marks["label"].format(label=label) + text
        texts.append(text)
    return Post(moment, line.removesuffix(below).rstrip(), texts)


def _fits(text: str | None) -> bool:
    return text is None or (len(text) <= _SHORT and not (LINE_BREAK.search(text) or notation.readings(text)))


def _spelled_out(text: str | None) -> str:
    runs = notation.runs(text or "")
    return "".join(run.spelled_out if isinstance(run, notation.Ruby) else run.text for run in runs)
