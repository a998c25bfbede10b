"""An event for readers of a chat: its caption, and in full whatever the caption would have cut or left out."""

from typing import NamedTuple

from domain.table.events import Language, WordsAmended, WordsRetracted
from domain.table.message import layout
from domain.table.text import LINE_BREAK
from service.games.kit.files import GameFiles
from service.games.kit.moments import Moment
from service.games.kit.phrases import Phrases
from service.games.plugin import GamePlugin
from service.games.registry import plugin_of
from service.games.table.commands import SPECS as TABLE_SPECS
from service.narrative import notation

_BELOW = "↓"
_SHORT = 60  # characters, which no caption cuts
_NAMES = ("name", "speaker")  # a caption gives these without quotation marks


class Passage(NamedTuple):
    caption: str
    texts: list[str]  # one for each field of its words, and empty if the caption holds it


def is_chatter(moment: Moment) -> bool:
    event = moment.event
    seq = event.event if isinstance(event, WordsAmended | WordsRetracted) else moment.seq
    return moment.reader.words.is_chatter(seq)


def passage(moment: Moment, lang: Language) -> Passage:
    plugin, written = plugin_of(moment.game, moment.table.game.rules), _written(moment)
    say = _PointingBelow(plugin.files, lang, set(filter(None, written.values())))
    caption = plugin.captioner(moment, say, plugin.specs, "both").caption()
    texts = []
    for field, text in written.items():
        if text is None or (say.fits(text) and (say.brief if field in _NAMES else say.quoted)(text) in caption):
            texts.append("")
        else:
            texts.append(_label(plugin, moment, field, say) + "".join(map(_spelled_out, notation.runs(text))))
    return Passage(caption.removesuffix(say.below).rstrip(), texts)


class _PointingBelow(Phrases):
    """In place of an excerpt of the event's own words, it points to where they follow."""

    def __init__(self, files: GameFiles, lang: Language, own: set[str]) -> None:
        super().__init__(files, "captions", lang)
        self._own, self.below = own, super().quoted(_BELOW)

    def fits(self, text: str) -> bool:
        return len(text) <= _SHORT and not (LINE_BREAK.search(text) or notation.readings(text))

    def quoted(self, text: str | None, most: int | None = None) -> str:
        is_below = most is None and text is not None and text in self._own and not self.fits(text)
        return self.below if is_below else super().quoted(text, most)

    def narration(self, text: str | None) -> str:
        """Never in the caption, where it could pass for the referee's words."""
        return "" if text in self._own else super().narration(text)


def _written(moment: Moment) -> dict[str, str | None]:
    event = moment.event
    if isinstance(event, WordsAmended):
        return {"text": moment.text(event.event, event.field)}
    return {field: getattr(event, field) for field in layout(type(event)).words}


def _label(plugin: GamePlugin, moment: Moment, field: str, say: Phrases) -> str:
    """What the form called the field, unless it is the event's main text."""
    commands, kind = plugin.files.wording("guide", say.lang)["commands"], type(moment.event)
    specs = (spec for spec in (*plugin.specs, *TABLE_SPECS) if spec.first_event is kind)
    labels = [commands[spec.name][field][0] for spec in specs if field in spec.schema.fields]
    return say.marks["label"].format(label=labels[0]) if labels and field != "text" else ""


def _spelled_out(run: notation.Run) -> str:
    return f"{run.text}（{run.reading}）" if isinstance(run, notation.Ruby) else run.text
