"""The lookup beside the state.

A state holds only the seq of the event in which something was written, because an amendment or a
retraction changes what earlier states show. This resolves such a reference to the text as it now stands.
"""

from collections.abc import Callable, Hashable, Mapping, Sequence
from dataclasses import dataclass, field, fields, is_dataclass
from typing import Any, TypeVar

from domain.table.edits import Edits
from domain.table.events import EDITS, TABLES_OWN, LineSpoken, MoveTakenBack, WordsAmended, WordsRetracted
from domain.table.frozen import replace
from domain.table.message import Event, MoveEvent, Part, layout
from domain.table.viewer import Viewer

E = TypeVar("E", bound=Event)
T = TypeVar("T")
V = TypeVar("V")
EventPart = tuple[int, Part]

_CHANGE_THE_PAST = EDITS | {WordsAmended, WordsRetracted, MoveTakenBack}


class Words:
    def __init__(self) -> None:
        self.written: dict[int, Event] = {}
        self.kinds: dict[int, type[Event]] = {}  # of every event
        self.seats: dict[int, int | None] = {}
        self.erased: set[EventPart] = set()
        self.edits = Edits()
        self._amendments: dict[int, tuple[int, ...]] = {}
        self._standing: dict[tuple[int, str], int] = {}
        self._opened_as: dict[tuple[int, str], tuple[int, str]] = {}
        self._twins: dict[EventPart, EventPart] = {}
        self._move_of: dict[int, int] = {}  # for what a move brought with it, the move's first event
        self._taken_back: set[int] = set()

    def copy(self) -> "Words":
        words = Words()
        vars(words).update({name: lookup.copy() for name, lookup in vars(self).items()})
        return words

    def after(self, first: int, events: Sequence[Event]) -> "Words":
        """The words once these events, from seq `first` on, are noted. Whoever holds these words sees no change.

        New text is shared, since no earlier state refers to it, and noting it twice does no harm. What changes
        earlier text, or how it is told, goes into a copy.
        """
        words = self.copy() if any(type(event) in _CHANGE_THE_PAST or event.opens for event in events) else self
        for seq, event in enumerate(events, first):
            words.note(seq, event)
        return words

    def note(self, seq: int, event: Event) -> None:
        kind = type(event)
        self.kinds[seq], self.seats[seq] = kind, event.seat
        if layout(kind).text_parts:
            self.written[seq] = event
        if kind in _CHANGE_THE_PAST:
            self._note_change(seq, event)
        elif kind not in TABLES_OWN and not isinstance(event, MoveEvent):
            self._move_of[seq] = self._move_of.get(seq - 1, seq - 1)
        if event.opens:
            source = self._latest(event.opens.secret, event.seat)
            self._opened_as.update({(source, path): (seq, name) for name, path in event.opens.paths.items()})
            self._twins.update({(source, "secret"): (seq, "words"), (seq, "words"): (source, "secret")})

    def _note_change(self, seq: int, event: Event) -> None:
        match event:
            case WordsAmended():
                self._amendments[event.event] = (*self._amendments.get(event.event, ()), seq)
                self._standing[event.event, event.field] = seq
            case WordsRetracted():
                self._erase(self.left_to_erase(event.event, event.part))
            case MoveTakenBack():
                self._taken_back.add(event.event)
            case _:
                self.edits.note(seq, event)

    def _latest(self, kind: type[Event], seat: int | None) -> int:
        written = self.written.copy()  # another thread may be noting new text
        made = (seq for seq, event in written.items() if type(event) is kind and event.seat == seat)
        return max(seq for seq in made if not self.is_taken_back(seq))

    def is_taken_back(self, seq: int) -> bool:
        """True of every event of such a move."""
        return self._move_of.get(seq, seq) in self._taken_back

    def is_opened(self, seq: int) -> bool:
        return (seq, "secret") in self._twins

    def _erase(self, parts: set[EventPart]) -> None:
        self.erased |= parts
        for seq, part in parts:
            held = getattr(layout(type(self.written[seq])), part)
            self.written[seq] = replace(self.written[seq], **dict.fromkeys(held))

    def with_secret_opened(self, event: Event) -> Event:
        """A new event, with the secret that it opens copied into its words."""
        if not event.opens:
            return event
        kind, paths = event.opens
        source = self.written[self._latest(kind, event.seat)]
        opened: dict[str, Any] = {name: _follow(source, path) for name, path in paths.items()}
        return replace(event, **opened)

    def left_to_erase(self, seq: int, part: Part) -> set[EventPart]:
        if seq not in self.written or part not in layout(type(self.written[seq])).text_parts:
            return set()
        parts: set[EventPart] = {(seq, part), self._twins.get((seq, part), (seq, part))}
        amended = [at for at, kept_in in parts if kept_in == "words"]
        parts.update((each, "words") for at in amended for each in self._amendments.get(at, ()))
        return parts - self.erased

    def is_chatter(self, seq: int) -> bool:
        event = self.written.get(seq)
        if isinstance(event, WordsAmended):
            event = self.written[event.event]
        return isinstance(event, LineSpoken) and event.channel == "table"

    def standing(self, seq: int, path: str) -> str | None:
        """None if it is erased, since `written` then no longer holds it."""
        source = self._opened_as.get((seq, path)) or (seq, path)
        if amendment := self._standing.get(source):
            source = amendment, "text"
        return _follow(self.written[source[0]], source[1])


@dataclass(frozen=True)
class Reader:
    """The words as one viewer may read them. Whatever is withheld, is withheld here."""

    words: Words
    viewer: Viewer
    _remembered: dict[Hashable, Any] = field(default_factory=dict)

    def once(self, key: Hashable, work_out: Callable[[], V]) -> V:
        """What was worked out under that key for as long as this reader lives, since its words do not change."""
        if key not in self._remembered:
            self._remembered[key] = work_out()
        known: V = self._remembered[key]
        return known

    def views_of(
        self, view: Callable[[int, T, "Reader"], V], things: Mapping[int, T], owner: int | None = None
    ) -> list[V]:
        """The same views for things that are the same, so that a replay does not pay for a whole board a frame."""
        last_things, views = self._remembered.get((view, owner), ({}, {}))
        if last_things is not things:
            same = last_things.get
            views = {key: views[key] if same(key) is thing else view(key, thing, self) for key, thing in things.items()}
            self._remembered[view, owner] = things, views
        return list(views.values())

    def may_see(self, seq: int, part: Part, seat: int | None) -> bool:
        if part == "secret":
            return self.viewer.sees_secret_of(seat)
        return self.viewer.hears_chatter or not self.words.is_chatter(seq)

    def text(self, seq: int | None, path: str = "text", part: Part = "words") -> str | None:
        if seq is None or not self.may_see(seq, part, self.words.written[seq].seat):
            return None
        return self.words.standing(seq, path)

    def shown(self, seq: int, event: E) -> E:
        """The event with its text as it now stands, and without what this viewer may not see."""
        parts = layout(type(event))
        changes: dict[str, Any] = {name: self.text(seq, name) for name in parts.words}
        for name, kept in parts.secret.items():
            value = getattr(event, name)
            if not self.may_see(seq, "secret", event.seat):
                changes[name] = kept.default
            elif kept.metadata["text"] and is_dataclass(value) and not isinstance(value, type):
                inner = {each.name: self.text(seq, f"{name}.{each.name}", "secret") for each in fields(value)}
                changes[name] = replace(value, **inner)
            elif kept.metadata["text"] and (value is None or isinstance(value, str)):
                changes[name] = self.text(seq, name, "secret")
        return replace(event, **changes)


def _follow(event: Event, path: str) -> str | None:
    text: str | None
    if "." in path:
        name, inner = path.split(".")
        text = getattr(getattr(event, name), inner, None)
    else:
        text = getattr(event, path)
    return text
