"""A title as the name of a file that Windows, macOS and Linux all take."""

import regex

from service.narrative.notation import graphemes

_MOST_STEM_BYTES = 200  # file systems allow a whole name 255
_FORBIDDEN = regex.compile(r'[\p{Cc}/\\:*?"<>|]')
_DEVICE = regex.compile(r"(?:CON|PRN|AUX|NUL|CONIN\$|CONOUT\$|(?:COM|LPT)[0-9¹²³]) *(?:\.|\Z)", regex.IGNORECASE)


def safe_stem(title: str) -> str:
    """Empty if nothing of the title is left."""
    title = regex.sub(r"\p{Bidi_Control}", "", title)
    title = regex.sub(r"(?<=\w): ", " - ", title)
    stem = ""
    for grapheme in graphemes(_FORBIDDEN.sub("_", title)):
        if len((stem + grapheme).encode()) > _MOST_STEM_BYTES:
            break
        stem += grapheme
    stem = stem.strip(". ")
    return f"_{stem}" if _DEVICE.match(stem) else stem
