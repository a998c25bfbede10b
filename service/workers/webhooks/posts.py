"""An event for readers of a chat: its caption, and in full whatever the caption would have cut or left out."""

from typing import NamedTuple

from domain.table.events import WordsAmended, WordsRetracted
from domain.table.message import layout
from domain.table.text import LINE_BREAK
from service.games.kit.moments import FoldedMoment
from service.games.registry import caption, plugin_of
from service.narrative import notation
from service.reading.guide import text_label

_SHORT = 60  # characters, which no caption cuts


class Post(NamedTuple):
    caption: str
    texts: list[str]  # one for each field of its words, and empty if the caption holds it


def is_chatter(moment: FoldedMoment) -> bool:
    event = moment.event
    seq = event.event if isinstance(event, WordsAmended | WordsRetracted) else moment.seq
    return moment.reader.words.is_chatter(seq)


def post_of(moment: FoldedMoment) -> Post:
    told = caption(moment, moment.table.language)
    below, fitting = told.say.quoted("↓"), {field for field, text in told.texts.items() if _fits(text)}
    # Narration stays out of the caption, where it could pass for the referee's words.
    quoted = [slot for slot in told.slots if slot.field in told.texts and not slot.narrated]
    line = told.with_excerpts({slot.field: told.excerpt(slot) if slot.field in fitting else below for slot in quoted})
    held = fitting & {told.named, *(slot.field for slot in quoted)}
    plugin, texts = plugin_of(moment.table.game.id, moment.table.game.rules), []
    for field in layout(type(moment.event)).words:
        text = "" if field in held else "".join(map(_spelled_out, notation.runs(told.texts.get(field) or "")))
        if text and field != "text":
            label = text_label(plugin, told.say.lang, moment.event.name_in_log, field)
            text = told.say.marks["label"].format(label=label) + text
        texts.append(text)
    return Post(line.removesuffix(below).rstrip(), texts)


def _fits(text: str | None) -> bool:
    return text is None or (len(text) <= _SHORT and not (LINE_BREAK.search(text) or notation.readings(text)))


def _spelled_out(run: notation.Run) -> str:
    return f"{run.text}（{run.reading}）" if isinstance(run, notation.Ruby) else run.text
