"""A drawing in a few plain shapes, which the formats that can show one turn into SVG."""

from dataclasses import dataclass
from typing import ClassVar, Literal
from unicodedata import east_asian_width

import regex

from service.narrative.notation import graphemes

WIDTH = 360  # a phone's, so that lettering is never scaled down far

Ink = Literal["plain", "strong", "faint", "good", "bad"]

# A word of Latin letters or any one grapheme, with the punctuation that may not begin a line.
_UNBREAKABLE = regex.compile(r"(?:(?:(?=[!-~À-ɏ’])\X){1,20}|\X)(?:(?=[、。」』）！？ ])\X)?")


@dataclass(frozen=True)
class Plate:
    x: int
    y: int
    width: int
    height: int
    ink: Ink


@dataclass(frozen=True)
class Line:
    x1: int
    y1: int
    x2: int
    y2: int
    ink: Ink


@dataclass(frozen=True)
class Label:
    x: int
    y: int
    text: str
    size: int
    ink: Ink = "plain"
    anchor: Literal["start", "middle", "end"] = "middle"


@dataclass(frozen=True)
class Picture:
    width: ClassVar = WIDTH
    caption: str
    height: int
    lines: tuple[Line, ...]
    plates: tuple[Plate, ...]
    labels: tuple[Label, ...]


def wrapped(text: str, ems: float, most: int) -> list[str]:
    """SVG does not wrap text. `textwrap` would take a kanji to be as narrow as a letter."""
    lines = [""]
    for piece in (match.group() for match in _UNBREAKABLE.finditer(text)):
        if lines[-1] and _ems(lines[-1] + piece.rstrip()) > ems:
            if len(lines) == most:
                lines[-1] = "".join(graphemes(lines[-1])[:-1]) + "…"
                break
            lines.append("")
        lines[-1] += piece
    return [line.strip() for line in lines]


def _ems(text: str) -> float:
    firsts = (grapheme[0] for grapheme in graphemes(text))
    return sum(1 if east_asian_width(each) in "WFA" else 0.72 if each.isupper() else 0.54 for each in firsts)
