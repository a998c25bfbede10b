"""How a story and a query are made comparable."""

import unicodedata
import zlib
from collections.abc import Iterable, Sequence

from service.narrative.notation import plain, readings

# Indexing a story of more characters would hold up other writers, so it is marked as a candidate for every search.
_MOST_INDEXED = 100_000
ANYTHING = 2**20

_KATAKANA_TO_HIRAGANA = {code: code - 0x60 for code in (*range(ord("ァ"), ord("ヶ") + 1), ord("ヽ"), ord("ヾ"))}


def terms(text: str) -> list[str]:
    """The folded text, split on whitespace. Ruby leaves its base in place, and its reading as a term of its own."""
    spelled = " ".join([plain(text), *readings(text)])
    folded = unicodedata.normalize("NFKC", unicodedata.normalize("NFKC", spelled).casefold())
    return folded.translate(_KATAKANA_TO_HIRAGANA).split()


def story_grams(folded: Sequence[str]) -> list[int]:
    if sum(map(len, folded)) > _MOST_INDEXED:
        return [ANYTHING]
    return _hashed({term[at : at + size] for term in folded for at in range(len(term)) for size in (1, 2)})


def query_grams(folded: Iterable[str]) -> list[int]:
    return _hashed({term[at : at + 2] for term in folded for at in range(max(1, len(term) - 1))})


def _hashed(grams: set[str]) -> list[int]:
    """To 20 bits, so that an index which keeps deleted terms for a while keeps no text."""
    return sorted({zlib.crc32(gram.encode()) % ANYTHING for gram in grams})
