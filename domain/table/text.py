"""What players may write."""

import re
from dataclasses import dataclass
from typing import Annotated

LINE_BREAK = re.compile(r"[\n\u2028\u2029]")

_UNPRINTABLE = re.compile(r"[\x00-\x08\x0b-\x1f\x7f-\x9f\ud800-\udfff]")


class BadText(ValueError):
    pass


@dataclass(frozen=True)
class Limit:
    """Stored logs are held to it too, so it can never be tightened. A stricter check belongs at the door."""

    length: int
    one_line: bool
    words: int | None = None

    def clean(self, text: str) -> str:
        """The text as it is stored."""
        text = text.replace("\r\n", "\n").replace("\r", "\n")
        if found := _UNPRINTABLE.search(text):
            raise BadText(f"Holds U+{ord(found.group()):04X}, a control character or a lone surrogate.")
        if not text.replace("\ufeff", "").strip():
            raise BadText("Must not be blank.")
        if self.one_line:
            text = text.strip()
            if LINE_BREAK.search(text):
                raise BadText("Must be one line.")
        if len(text) > self.length:
            raise BadText(f"Is {len(text):,} characters long; the most is {self.length:,}.")
        if self.words and len(text.split()) > self.words:
            raise BadText(f"Has {len(text.split())} words; the most is {self.words}.")
        return text


NAME = Limit(100, one_line=True)
PROSE = Limit(4000, one_line=False)
TAGS = Limit(400, one_line=True, words=10)
LINE = Limit(400, one_line=True)

# For a text field that cannot take its limit from the words of its command's first event.
Name = Annotated[str, NAME]
Prose = Annotated[str, PROSE]
