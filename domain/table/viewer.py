from dataclasses import dataclass
from typing import Literal

Perspective = Literal["seat", "spectator", "all"]


@dataclass(frozen=True)
class Viewer:
    perspective: Perspective
    seat: int | None = None
    hears_chatter: bool = False
    is_bot: bool = False

    def sees_secret_of(self, seat: int | None) -> bool:
        return self.perspective == "all" or (seat is not None and seat == self.seat)


SPECTATOR = Viewer("spectator")
EVERYTHING = Viewer("all", hears_chatter=True)


def seated(seat: int) -> Viewer:
    return Viewer("seat", seat, hears_chatter=True)


def as_bot(seat: int) -> Viewer:
    """The bot that plays a seat, which alone is shown that seat's `actions`."""
    return Viewer("seat", seat, is_bot=True)
