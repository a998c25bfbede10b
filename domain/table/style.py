"""How the host has chosen that the story is told, wherever a reader does not ask otherwise."""

from typing import Literal, TypedDict

Names = Literal["both", "character"]
Quotes = Literal["typed", "add"]
Referee = Literal["full", "brief"]


class Style(TypedDict):
    names: Names
    mechanics: bool
    tidy: bool
    quotes: Quotes
    referee: Referee
    tz: str


PLAIN_STYLE = Style(names="both", mechanics=True, tidy=False, quotes="typed", referee="full", tz="UTC")
