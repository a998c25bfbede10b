"""How a story and a query are made comparable."""

import re
from unicodedata import normalize

import regex

from service.log.chain import sha256
from service.narrative.notation import bare_tag, plain, readings

_INVISIBLE = regex.compile(r"\p{Default_Ignorable_Code_Point}")
# What keyboards and character sets give for one mark, where NFKC keeps them apart. The long vowel ー is a letter.
_ALIKE = {
    "~": "\u301c\u223c\u223e\u2053\u3030\u02dc",
    "-": "\u2212\u2010\u2011\u2012\u2013\u2014\u2015\u2043\u02d7\u2500\u2501\u207b\u208b\u2796\ufe31\ufe32\ufe58",
    "'": "\u2018\u2019\u02bc\u2032\u00b4",
    '"': "\u201c\u201d\u2033\u301d\u301e\u301f",
    "・": "\u00b7\u2022\u2027\u2219\u22c5",
    "…": "\u22ef",
    "‖": "\u2225",
    "○": "\u25ef\u3007",
    "\u00d7": "\u2715",
    "〈": "\u27e8",
    "〉": "\u27e9",
    "\u00af": "\u203e",
    "\u3099": "゛",
    "\u309a": "゜",
    " ": "\u2800",
}
_STANDARD = {variant: mark for mark, variants in _ALIKE.items() for variant in variants}
_VARIANT = re.compile(f"[{''.join(_STANDARD)}]")
_TO_HIRAGANA = {code: code - 0x60 for code in (*range(ord("ァ"), ord("ヶ") + 1), ord("ヽ"), ord("ヾ"))}
_KATAKANA = re.compile("[ァ-ヾ]+")  # translating only these runs takes half the time


def terms(text: str) -> list[str]:
    """The folded text, split on whitespace. Ruby leaves its base in place, and its reading as a term of its own."""
    spelled = _INVISIBLE.sub("", " ".join([plain(text), *readings(text)]))
    spelled = _VARIANT.sub(lambda variant: _STANDARD[variant[0]], spelled)
    folded = normalize("NFKD", normalize("NFKD", spelled).casefold())
    folded = _KATAKANA.sub(lambda run: run[0].translate(_TO_HIRAGANA), folded)
    return list(dict.fromkeys(normalize("NFC", folded).split()))


def tag_key(tag: str) -> str:
    """A digest, since folding can make a tag longer than PostgreSQL will index."""
    return sha256("".join(terms(plain(bare_tag(tag.strip())))))
