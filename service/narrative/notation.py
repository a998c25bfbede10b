"""What players type, read as Kakuyomu reads it, and made fit to stand inside a sentence of ours."""

import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from unicodedata import normalize

import regex

from domain.table.text import LINE_BREAK


@dataclass(slots=True)
class Plain:
    text: str


@dataclass(slots=True)
class Ruby:
    text: str
    reading: str
    bar: str = field(default="｜", compare=False)

    @property
    def spelled_out(self) -> str:
        """For where there is no markup for it."""
        return f"{self.text}（{self.reading}）"


@dataclass(slots=True)
class Emphasis:
    text: str


Run = Plain | Ruby | Emphasis

KANJI = r"[\p{Han}々〆〇ヶ]\p{Variation_Selector}?"
INSIDE = r"[^《》\n\u2028\u2029]++"
# It finds a bracket first and then looks back, which is far quicker than trying each kanji. `back` is what it takes in.
_NOTATION = regex.compile(
    rf"""《(?: (?<=(?P<back>[｜|])《)
            | 《(?P<emphasis>{INSIDE})》》
            | (?<=(?P<back>(?P<bar>[｜|])(?P<base>[^｜|《》\n\u2028\u2029]++) | (?P<base>(?:{KANJI})++))《)
              (?P<reading>{INSIDE})》 )""",
    regex.VERBOSE,
)
_GRAPHEME = regex.compile(r"\X")
_INVISIBLE = regex.compile(r"\p{Default_Ignorable_Code_Point}")
_REORDERS = regex.compile(r"[\p{Bidi_Class=R}\p{Bidi_Class=AL}\p{Bidi_Class=AN}\u202a-\u202e\u2066-\u2069]")
_ISOLATES, _ISOLATE, _END_ISOLATE = "\u2066\u2067\u2068", "\u2068", "\u2069"
_MARK_OR_BETWEEN = re.compile("[「」『』“”]|[^「」『』“”]+")
_INNER_QUOTES = {"「」": "『』", "『』": "「」", "“”": "‘’"}


def runs(text: str) -> list[Run]:
    if "《" not in text:
        return [Plain(text)] if text else []
    found: list[Run] = []
    pending, position = "", 0
    for match in _NOTATION.finditer(text):
        back, emphasis, bar, base, reading = match.group("back", "emphasis", "bar", "base", "reading")
        pending += text[position : match.start() - len(back or "")]
        position = match.end()
        if reading or emphasis:
            found += Plain(pending), Ruby(base, reading, bar or "｜") if reading else Emphasis(emphasis)
            pending = ""
        else:
            pending += "《"
    return [run for run in (*found, Plain(pending + text[position:])) if run.text]


def plain(text: str) -> str:
    """As it reads, with neither readings nor dots."""
    return "".join(run.text for run in runs(text)) if "《" in text else text


def readings(text: str) -> list[str]:
    return [run.reading for run in runs(text) if isinstance(run, Ruby)]


def typed(parts: Iterable[Run]) -> str:
    """Notation again, with every bar written out, so that it reads the same whatever is put before it."""
    return "".join(map(_typed, parts))


def _typed(run: Run) -> str:
    match run:
        case Ruby():
            return f"{run.bar}{run.text}《{run.reading}》"
        case Emphasis():
            return f"《《{run.text}》》"
    return literal(run.text)


def graphemes(text: str) -> list[str]:
    return _GRAPHEME.findall(text)


def cut(text: str, most: int) -> str:
    """At most `most` code points of plain text, the ellipsis included, ending between whole graphemes."""
    if len(text) <= most:
        return text
    return "".join(graphemes(text[:most])[:-1]) + "…"


def quoted(text: str, marks: str = "「」") -> str:
    """In one pair of marks, which is 「」, 『』 or “”. Quotations within take the other kind, by turns."""
    inner, pieces = _INNER_QUOTES[marks], _MARK_OR_BETWEEN.findall(text)
    # ’ is an apostrophe too, so it tells nothing about where a quotation ends.
    pairs = (marks,) if marks == "“”" else (marks, inner)
    openings, closings = ({pair[side] for pair in pairs} for side in (0, 1))
    while len(pieces) > 1 and pieces[-1] in closings and all(_depths(pieces[:-1], openings, closings)):
        pieces = pieces[1:-1]
    written, depth = [], 0
    for piece, after in zip(pieces, _depths(pieces, openings, closings), strict=True):
        if piece in openings:
            piece = (marks, inner)[after % 2][0]
        elif piece in closings:
            piece = (inner, marks)[after % 2][1]
        written.append(piece)
        depth = after
    return marks[0] + "".join(written) + "".join((marks, inner)[level % 2][1] for level in range(depth, -1, -1))


def _depths(text: Iterable[str], openings: Iterable[str], closings: Iterable[str]) -> Iterator[int]:
    """How many brackets are open after each character, or each piece."""
    depth = 0
    for character in text:
        depth = max(0, depth + (character in openings) - (character in closings))
        yield depth


def isolated(text: str) -> str:
    """Unable to reorder what stands around it. Text that never could, or no longer can, is left as it is."""
    return "\n".join(map(_isolated, LINE_BREAK.split(text))) if _REORDERS.search(text) else text


def _isolated(line: str) -> str:
    kept, exposed, depth = "", "", 0
    for character, after in zip(line, _depths(line, _ISOLATES, _END_ISOLATE), strict=True):
        if character != _END_ISOLATE or depth:  # a stray end would close an isolate of ours
            kept += character
            exposed += "" if depth or after else character
        depth = after
    kept += _END_ISOLATE * depth
    return _ISOLATE + kept + _END_ISOLATE if _REORDERS.search(exposed) else kept


def embedded(text: str) -> str:
    """Fit to be joined to other text, notation and all: neither changes how the other reads."""
    return isolated(typed(runs(text)) if "《" in text else text)


def literal(text: str) -> str:
    """Notation for this plain text."""
    return text.replace("《", "｜《")


def bare(text: str) -> str:
    """The same notation with neither readings nor dots."""
    return literal(plain(text))


def likeness(name: str) -> str:
    """Equal for names that a reader could not tell apart."""
    return " ".join(normalize("NFKC", _INVISIBLE.sub("", plain(name))).split())


def told_apart(names: Iterable[str]) -> list[str]:
    """葵, 葵（2）: a name that looks like an earlier one gets the lowest number that makes it unlike every other."""
    names = list(names)
    taken, apart = {likeness(name) for name in names}, []
    latest: dict[str, int] = {}
    for name in names:
        key = likeness(name)
        if key in latest:
            while likeness(f"{name}（{latest[key]}）") in taken:
                latest[key] += 1
            name = f"{name}（{latest[key]}）"
            taken.add(likeness(name))
        latest.setdefault(key, 2)
        apart.append(name)
    return apart


def bare_tag(typed: str) -> str:
    """People type a tag as they see it shown, after a number sign."""
    return typed.lstrip("#＃")
