"""The conventions of a manuscript, for one text. No letter is changed, and tidying twice is tidying once."""

from collections.abc import Callable
from functools import lru_cache

import regex

from domain.table.events import Language
from service.narrative.notation import INSIDE, plain

_JAPANESE = r"[\p{Han}\p{Hiragana}\p{Katakana}]"
_HELD = "\ufffc"  # stands in for what must not change, and counts as a letter
_URL_BEGINS = r"(?:https?://|www\.[a-z0-9]|(?<![a-z0-9.-])(?=[a-z0-9])(?:[a-z0-9-]++\.)++(?=[a-z]{2,}+/))"
_IN_A_FACE = r"[^()（）《》｜|\s\p{Han}\p{Hiragana}]"
_LEFT_ALONE = rf"""{_HELD}
    | 《《{INSIDE}》》 | (?:[｜|][^｜|《》\n\u2028\u2029]*+)?《{INSIDE}》   # notation
    | {_URL_BEGINS}(?:(?!["']?[.,!?]*(?:\s|\Z))[^\s「」『』（）《》、。…｜|])++
    | (?<=[(（]) (?: (?={_IN_A_FACE}{{0,7}}[;；_＿^＾´ω∀]) {_IN_A_FACE}{{2,8}}+ | -- | ・・[?？]? ) (?=[)）])  # kaomoji
    | <-+>? | (?<!-)-++>                                                       # an arrow
    | (?<![^\s(（「])--(?=[a-z]{{2}})                                          # a program's flag"""
_WORDS = rf"\p{{Latin}} (?: (?:(?!{_URL_BEGINS})[ -{{}}~\p{{Latin}}])+ (?<=[\p{{Latin}}0-9]) )?"
# The mark after それってNPC ends a Japanese sentence.
_LATIN = rf"(?<={_JAPANESE}) {_WORDS} | {_WORDS} (?:[.!?]++(?!{_JAPANESE}))?"
_FEET_AND_INCHES = r"""(?<!\d)\d++'\d++" """

_Rule = tuple[regex.Pattern[str], str | Callable[[regex.Match[str]], str]]


def _in_pairs(mark: str, typed: int) -> str:
    """A long one stays long."""
    return mark * 2 * max(1, typed // 2)


_OPENING = r"""(?:(?<![^\s\p{Ps}—–‘“"'])|(?<=[*_:/<…])(?=.\w)(?!'(?:s|ll|d)\b))"""
_RULES: dict[Language, tuple[_Rule, ...]] = {
    "ja": (
        (
            regex.compile(r"(?:[…⋯‥]|([.．・･。、])\1{2,}|・・)+"),
            lambda run: _in_pairs("…", (len(run[0]) + 2 * run[0].count("…")) // 3),
        ),
        (regex.compile(r"(?:[―—]|-{2,})+"), lambda run: _in_pairs("―", len(run[0]))),
        (regex.compile(r"(?<!。)。++(?=[」』])"), ""),
        (regex.compile("!"), "！"),
        (regex.compile(r"\?"), "？"),
        (regex.compile(rf"(?<=[！？‼⁉]) *(?![ーｰ])(?=[\p{{L}}\p{{N}}{_HELD}「『“])"), "\u3000"),
    ),
    "en": (
        (regex.compile(r"\.{3,}"), "…"),
        (regex.compile(r"(?<!-)-{2,3}(?!-)"), "—"),
        (regex.compile(rf"{_OPENING}'(?!\d\d|(?i:tis|twas|em|til|cause)\b)(?=[^\s\p{{Pe}}.,!?])"), "‘"),
        (regex.compile(rf'{_OPENING}"(?=[^\s\p{{Pe}},!?])'), "“"),
        (regex.compile("'"), "’"),
        (regex.compile('"'), "”"),
    ),
}
_PARAGRAPH = regex.compile(r"[^\n\u2028\u2029]+")
_SET_FLUSH = regex.compile(r"""[\s\p{Ps}\p{Pi}"'<＜]""")


def language_of(text: str, otherwise: Language) -> Language:
    """A Japanese letter says about as much as two Latin ones."""
    if otherwise == "ja":
        return otherwise
    japanese, latin = (len(regex.findall(letter, text)) for letter in (_JAPANESE, r"\p{Latin}"))
    return "ja" if 2 * japanese > latin else otherwise


def tidy(text: str, lang: Language, names: tuple[str, ...] = ()) -> str:
    """It leaves `names` as they are spelled."""
    held = _left_alone(lang, names)
    kept, text = iter(held.findall(text)), held.sub(_HELD, text)
    for pattern, told in _RULES[lang]:
        text = pattern.sub(told, text)
    return regex.sub(_HELD, lambda _: next(kept), text)


def indented(text: str) -> str:
    return _PARAGRAPH.sub(lambda line: line[0] if _SET_FLUSH.match(plain(line[0])) else f"\u3000{line[0]}", text)


@lru_cache(maxsize=32)
def _left_alone(lang: Language, names: tuple[str, ...]) -> regex.Pattern[str]:
    own = _LATIN if lang == "ja" else _FEET_AND_INCHES
    return regex.compile(f"{_LEFT_ALONE}\n| \\L<names> | {own}", regex.VERBOSE, names=(_HELD, *names))
