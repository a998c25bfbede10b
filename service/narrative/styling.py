"""A story's passages in the style that was asked for: tidied, and with quotation marks."""

from collections.abc import Iterable
from dataclasses import replace
from functools import lru_cache

import regex

from domain.table.events import Language
from service.narrative.notation import plain
from service.narrative.options import Options
from service.narrative.story import Column, FrontMatter, Grid, Narration, Passage, Placard, Scene, Speech
from service.narrative.tidying import indented, language_of, tidy

_QUOTATION_MARK = regex.compile(r"""[「」『』｢｣“”"＂〝〟«»]|(?<!\w)['‘](?=\w)""")
_BRACKETED = regex.compile(r"\p{Ps}\P{Pe}*\p{Pe}")
_AFTER_A_SUBJECT = regex.compile(
    r""" [ \u3000]? (?: [はがも](?![ねさ][、ー〜～]) | [のをにへ] | から | より | と(?!申|もう|[い言][いう]|呼|よん) )
       | ['’]s[ ] | [ ](?!(?:here|speaking|of)\b)\p{Ll}""",
    regex.VERBOSE,
)
# People say their own names too, and the rest of that sentence shows it: マイも行くよ, Ann is my name.
_SPOKEN = regex.compile(
    r"""[^。！!.\n]*? (?: [?？♪] | (?:[よねぞぜ]|ください|[てで]くれ|よろしく)[ー〜～]*+(?:[。！!.…\n]|\Z)
                       | \b(?:I|me|my|we|our|your?)\b )""",
    regex.VERBOSE,
)
_PART_OF_A_NAME = regex.compile(
    r"""\p{Han}{2,} | [\p{Katakana}ー]{2,} | \p{Hiragana}{3,}
      | (?!(?:The|An|Old|Young|Little|Big)\b)\p{Lu}\p{L}+""",
    regex.VERBOSE,
)
_TIDIED_MARK = regex.compile(r"""[-―—.．。…!?！？'"]""")


class Stylist:
    def __init__(self, options: Options, written_in: Language, told_in: Language, names: Iterable[str]) -> None:
        self._options, self._written_in, self._told_in = options, written_in, told_in
        self._names = tuple(
            name for name in map(plain, names) if _TIDIED_MARK.search(name) and regex.search(r"\w", name)
        )

    def passage(self, told: Passage) -> Passage:
        if not self._options.tidy and self._options.quotes == "typed":
            return told
        match told:
            case Speech():
                return self._speech(told)
            case Narration():
                return replace(told, text=self.text(told.text, told.tone == "story", self._told_in))
            case Scene():
                return replace(told, title=self.text(told.title))
            case Placard():
                return replace(told, text=self.text(told.text))
            case Grid():
                return replace(told, sentences=tuple(self.text(each, True, self._told_in) for each in told.sentences))
            case Column():
                return replace(told, cards=tuple(replace(card, text=self.text(card.text)) for card in told.cards))
        return told

    def matter(self, matter: FrontMatter) -> FrontMatter:
        summary = matter.summary and self.text(matter.summary)
        foreword, afterword = (text and self.text(text, is_prose=True) for text in (matter.foreword, matter.afterword))
        return replace(matter, summary=summary, foreword=foreword, afterword=afterword)

    def text(self, text: str, is_prose: bool = False, lang: Language | None = None) -> str:
        if not self._options.tidy:
            return text
        lang = lang or language_of(text, self._written_in)
        text = tidy(text, lang, self._names)
        return indented(text) if is_prose and lang == "ja" else text

    def _speech(self, speech: Speech) -> Speech:
        text, read = speech.text, plain(speech.text).strip()
        if speech.speaker and speech.voice != "player" and not _QUOTATION_MARK.search(read):
            if _is_about(plain(speech.speaker.name), read):
                speech = replace(speech, voice="narrator", speaker=None) if self._options.tidy else speech
            elif self._options.quotes == "add" and speech.is_line and not _BRACKETED.fullmatch(read):
                opening, closing = "「」" if language_of(text, self._written_in) == "ja" else "“”"
                text = opening + text.strip() + closing
        return replace(speech, text=self.text(text, is_prose=not (speech.speaker or speech.cue)))


def _is_about(name: str, text: str) -> bool:
    """Whether it tells of its speaker, by the name or its first or last part, as 鶴見ハナ's line may with ハナは."""
    rests = (text[len(each) :] for each in _ways_to_call(name) if text.startswith(each))
    return any(_AFTER_A_SUBJECT.match(rest) and not _SPOKEN.match(rest) for rest in rests)


@lru_cache(maxsize=64)
def _ways_to_call(name: str) -> tuple[str, ...]:
    parts = (part for part in _PART_OF_A_NAME.findall(name) if name.startswith(part) or name.endswith(part))
    return name, "".join(name.split()), *parts
