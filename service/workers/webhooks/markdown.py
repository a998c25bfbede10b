"""Plain text in Discord's Markdown, in pieces that fit a message."""

from bisect import bisect_right
from collections.abc import Callable, Iterator

import regex

from domain.table.text import LINE_BREAK
from service.narrative.notation import graphemes

_SPECIAL = regex.compile(
    r"""[\\*_~`|<>\[\]\#]
      | (?<!\S)[-+]         # a list, or small print
      | \.(?<=^\s*\d+\.)    # a numbered list
      | \.(?=[A-Za-z])      # an invite, which needs no scheme
      | :(?=[!-~])          # a link, or an emoji's name""",
    regex.VERBOSE | regex.MULTILINE,
)
_PAUSES = [regex.compile(each) for each in (LINE_BREAK.pattern, r"[。！？][」』）]*|[.!?]\s", r"[、\s]")]


def length(text: str) -> int:
    """In UTF-16 units, as Discord's apps count. Its API counts code points, of which there are never more."""
    return len(text.encode("utf-16-le")) // 2


def escaped(text: str) -> str:
    # A backslash changes how a mention is shown, but not whether it is one.
    return _SPECIAL.sub(r"\\\g<0>", text).replace("@", "@\u200b")


def block_quote(text: str) -> str:
    return "\n".join(f"> {escaped(line)}" for line in LINE_BREAK.split(text))


def pieces(text: str, written: Callable[[str], str], most: int) -> Iterator[str]:
    """Each is written on its own, so that no cut parts a backslash from what it escapes."""
    while text:
        fitting = bisect_right(range(1, len(text) + 1), most, key=lambda end: length(written(text[:end])))
        end = fitting if fitting == len(text) else _last_pause(text[: fitting + 1])
        if piece := text[:end].lstrip("\n").rstrip():
            yield written(piece)
        text = text[end:]


def _last_pause(text: str) -> int:
    """Before its last character: after a line, a sentence or a word if one ends in the second half."""
    for pause in _PAUSES:
        if ends := [found.end() for found in pause.finditer(text, len(text) // 2, len(text) - 1)]:
            return ends[-1]
    return len(text) - len(graphemes(text)[-1]) or len(text) - 1
