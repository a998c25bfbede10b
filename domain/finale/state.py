"""The field. An `id` is the seq of the event that made the thing, and that holds its text."""

from collections.abc import Mapping
from dataclasses import dataclass

from domain.finale.cards import HANDOUTS, MEAN_VALUE, Card, Handout
from domain.finale.events import CardSource, Influence


@dataclass(frozen=True)
class Problem:
    id: int
    written: int | None = None  # the event that holds its text, unless it came from the table
    pick: int | None = None


@dataclass(frozen=True)
class Suggestion:
    id: int
    seat: int


@dataclass(frozen=True)
class Fact:
    id: int
    seat: int
    circumstance: int | None = None
    total: int | None = None
    influence: Influence | None = None


@dataclass(frozen=True)
class Character:
    seat: int
    id: int | None = None
    handout: Handout | None = None
    hand: tuple[Card, ...] = ()
    committed: bool = False
    committed_card: Card | None = None
    barred: bool = False
    redrawn: bool = False
    hinted_size: str | None = None
    hinted_intent: str | None = None


@dataclass(frozen=True)
class Proposal:
    id: int
    seat: int
    fact: int | None
    agreed: tuple[int, ...]


@dataclass(frozen=True)
class FaceUp:
    card: Card
    value: int
    source: CardSource
    seat: int | None


@dataclass(frozen=True)
class Check:
    fact: int | None  # None in the resolution
    step: str  # never "redraw": that is "commit" while a Club has yet to act
    cards: tuple[FaceUp, ...] = ()

    @property
    def total(self) -> int:
        return sum(each.value for each in self.cards if each.source != "bad")


@dataclass(frozen=True)
class Field:
    seats: tuple[int, ...]
    characters: dict[int, Character]  # in seating order
    bars_target: bool  # after a redraw, it is the target who reveals nothing, and not the Club
    phase: str | None = None
    problem: Problem | None = None
    suggestions: tuple[Suggestion, ...] = ()
    facts: tuple[Fact, ...] = ()  # nearest the Problem first
    proposal: Proposal | None = None
    check: Check | None = None
    acted: tuple[int, ...] = ()  # who has had their one move of this check, narration or epilogue
    deck: tuple[Card, ...] = ()
    reserve: tuple[Card, ...] = ()
    discards: tuple[Card, ...] = ()
    solution: int | None = None
    solved: bool | None = None

    @property
    def step(self) -> str | None:
        if self.phase not in ("circumstances", "resolution"):
            return PHASES[self.phase][0] if self.phase else None
        if self.check is None:
            return "discuss"
        return "redraw" if self.check.step == "commit" and self.yet_to_act("club") else self.check.step

    @property
    def waiting_for(self) -> tuple[int, ...]:
        everyone = self.characters.values()
        match self.step:
            case "choose":
                return () if self.problem else self.seats[:1]
            case "create":
                return tuple(each.seat for each in everyone if each.id is None or each.handout is None)
            case "declare":
                yet_to_declare = (*self.seats[1:], self.seats[0])[len(self.facts) :]
                return yet_to_declare[:1]
            case "discuss" if self.proposal:
                return tuple(seat for seat in self.seats if seat not in self.proposal.agreed)
            case "discuss":
                return self.seats if self.gaps or self.phase == "resolution" else ()
            case "redraw":
                return self.yet_to_act("club")
            case "commit":
                return tuple(each.seat for each in everyone if each.hand and not (each.barred or each.committed))
            case "modify":
                return self.yet_to_act("heart", "spade") if self.face_up else ()
            case "narrate":
                return tuple(seat for seat in self.narrators if seat not in self.acted)
        return ()

    @property
    def gaps(self) -> list[int]:
        return [fact.id for fact in self.facts if fact.circumstance is None]

    @property
    def face_up(self) -> tuple[FaceUp, ...]:
        return self.check.cards if self.check else ()

    @property
    def narrators(self) -> tuple[int, ...]:
        if self.phase == "epilogue":
            return self.seats
        return tuple(each.seat for each in self.face_up if each.seat is not None)

    @property
    def target(self) -> tuple[int, int | None]:
        """The least and the most that the check's total may be."""
        if self.phase == "circumstances":
            middle = MEAN_VALUE * len(self.seats)
            return middle - 1, middle + 1
        return sum(each.value for each in self.face_up if each.source == "bad"), None

    def influences(self, kind: Influence) -> int:
        return sum(fact.influence == kind for fact in self.facts)

    def yet_to_act(self, *handouts: Handout) -> tuple[int, ...]:
        everyone = self.characters.values()
        return tuple(each.seat for each in everyone if each.handout in handouts and each.seat not in self.acted)


PHASES = {
    "problem": ("choose",),
    "characters": ("create",),
    "facts": ("declare",),
    "circumstances": ("discuss", "redraw", "commit", "modify", "narrate"),
    "resolution": ("discuss", "redraw", "commit", "modify"),
    "epilogue": ("narrate",),
}


RULINGS = {"redraw_bars": ("club", "target")}
HANDOUT_NAMES = {handout: f"{handout}_name" for handout in HANDOUTS.values()}  # the option that names each


def begin(seats: tuple[int, ...], rulings: Mapping[str, str]) -> Field:
    return Field(seats, {seat: Character(seat) for seat in seats}, rulings.get("redraw_bars") == "target")
