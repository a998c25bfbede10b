"""What changes when lines run down the page."""

from html import escape

import regex

from service.narrative.notation import plain

# What stands upright in a vertical line, each match in a square of its own.
_UPRIGHT = regex.compile(
    r"""(?=[0-9\#*ｦ-ﾝAJQK!?])                                            # how any begins, which speeds the search
        ( [0-9\#*]\ufe0f?\u20e3                                          # a keycap
        | [ｦ-ｯｱ-ﾝ][ﾞﾟ]?                                                  # half-width kana, but for the long vowel
        | (?<![!-~]) (?:[0-9]{1,2} | (?<=[♡♢♧♤])[AJQK]) (?![!-~\p{M}])   # a short number, a playing card's letter
        | (?<![!?]) [!?]{2} (?![!?\p{M}]) )""",
    regex.VERBOSE,
)
# A Japanese keyboard gives ” for both ends. After a digit, a straight mark means inches or seconds.
_QUOTATION = regex.compile(r'“[^“”]*+”|”[^“”\n]*+”|“[^“”"\n]*+"|＂[^＂\n]*+＂|(?<![0-9])"[^"\n]*+"')
_JAPANESE = regex.compile(r"[\p{Han}\p{Hiragana}\p{Katakana}ー０-９Ａ-Ｚａ-ｚ]")
_SIDEWAYS_WORD = regex.compile(
    r"[[\p{L}\p{N}]--[\p{Han}\p{Hiragana}\p{Katakana}\p{Hangul}ー０-９Ａ-Ｚａ-ｚ]]+", regex.V1
)


def upright(text: str) -> str:
    """From plain text to HTML."""
    return _UPRIGHT.sub(r'<span class="tcy">\1</span>', escape(text, quote=False))


def requoted(text: str) -> str:
    """With 〝〟 for double quotation marks, except round words that mostly lie on their side. It keeps notation."""
    return _QUOTATION.sub(_requoted, text)


def _requoted(match: regex.Match[str]) -> str:
    opening, inside, closing = match[0][0], match[0][1:-1], match[0][-1]
    words = _UPRIGHT.sub("一", plain(inside))
    if len(_JAPANESE.findall(words)) >= len(_SIDEWAYS_WORD.findall(words)):
        opening, closing = "〝〟"
    return opening + requoted(inside) + closing
