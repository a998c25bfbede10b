"""Who is calling."""

from dataclasses import dataclass, field


@dataclass(frozen=True)
class Anonymous:
    """Anyone at all, who may open a table."""


@dataclass(frozen=True)
class Invited:
    invite: str = field(repr=False)


@dataclass(frozen=True)
class SeatHolder:
    token: str = field(repr=False)


@dataclass(frozen=True)
class BotPlayer:
    """The server, playing a seat."""

    seat: int


@dataclass(frozen=True)
class Operator:
    """Whoever runs the command line beside the database."""


Principal = Anonymous | Invited | SeatHolder | BotPlayer | Operator
