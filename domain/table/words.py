"""The lookup beside the state.

A state holds only the seq of the event in which something was written, because an amendment or a
retraction changes what earlier states show. This resolves such a reference to the text as it now stands.
"""

from collections.abc import Sequence
from itertools import count, takewhile
from typing import Any

from domain.table import events as e
from domain.table.edits import Edits
from domain.table.frozen import replace
from domain.table.message import Event, MoveEvent, Part, layout

EventPart = tuple[int, Part]

_CHANGE_THE_PAST = e.EDITS | {e.WordsAmended, e.WordsRetracted, e.MoveTakenBack}
_NEVER_FIRST = (e.PlayerRenamed, e.HostChanged, e.SessionFinished)


class Words:
    def __init__(self) -> None:
        self.written: dict[int, Event] = {}
        self.kinds: dict[int, type[Event]] = {}  # of every event
        self.seats: dict[int, int | None] = {}
        self.erased: dict[EventPart, int] = {}  # to the retraction
        self.amendments: dict[int, tuple[int, ...]] = {}
        self.npc_lines: list[int] = []  # the lines and revoicings that name an NPC
        self.edits = Edits()
        self._standing: dict[tuple[int, str], int] = {}
        self._opened_as: dict[tuple[int, str], tuple[int, str]] = {}
        self._twins: dict[EventPart, EventPart] = {}
        self._taken_back: dict[int, int] = {}  # a move's first event, to its `move_taken_back`
        self._undone: dict[int, int] = {}
        self._changed: dict[int, tuple[int, ...]] = {}  # an event, to the earlier ones that it changed
        self._quoted_in: dict[int, list[int]] = {}

    def copy(self) -> "Words":
        words = Words()
        vars(words).update({name: lookup.copy() for name, lookup in vars(self).items()})
        return words

    def after(self, first: int, events: Sequence[Event], *, share: bool = True) -> "Words":
        """The words once these events, from seq `first` on, are noted. Whoever holds these words sees no change.

        New text can be shared, since no earlier state refers to it, and noting it twice does no harm. What changes
        earlier text, or how it is told, goes into a copy.
        """
        changes = any(type(event) in _CHANGE_THE_PAST or event.opens or _undone_by(event) for event in events)
        words = self if share and not changes else self.copy()
        for seq, event in enumerate(events, first):
            words.note(seq, event)
        return words

    def note(self, seq: int, event: Event) -> None:
        kind = type(event)
        self.kinds[seq], self.seats[seq] = kind, event.seat
        if layout(kind).text_parts:
            self.written[seq] = event
            if getattr(event, "voice", None) == "npc":
                self.npc_lines.append(seq)
        if kind in _CHANGE_THE_PAST:
            self._changed[seq] = self._change(seq, event)
        if kind.quotes:
            quoted = getattr(event, kind.quotes)
            for each in quoted if isinstance(quoted, tuple) else (quoted,):
                self._quoted_in.setdefault(each, []).append(seq)
        if kind.undoes and (undone := _undone_by(event)):
            self._undone[undone], self._changed[seq] = seq, (undone,)
        if kind.opens:
            source = self._latest(kind.opens.secret, event.seat)
            self._opened_as.update({(source, path): (seq, name) for name, path in kind.opens.paths.items()})
            self._twins.update({(source, "secret"): (seq, "words"), (seq, "words"): (source, "secret")})
            self._changed[seq] = (source,)

    def _change(self, seq: int, event: Event) -> tuple[int, ...]:
        """Makes an event's change to the past, and returns the seqs that it reaches."""
        match event:
            case e.WordsAmended():
                self.amendments[event.event] = (*self.amendments.get(event.event, ()), seq)
                self._standing[event.event, event.field] = seq
                return self._showing(event.event, "words")
            case e.WordsRetracted():
                for at, part in self.left_to_erase(event.event, event.part):
                    held = getattr(layout(type(self.written[at])), part)
                    self.erased[at, part], self.written[at] = seq, replace(self.written[at], **dict.fromkeys(held))
                return self._showing(event.event, event.part)
            case e.MoveTakenBack():
                self._taken_back[event.event] = seq
                brought = takewhile(lambda each: not self.begins_command(each), count(event.event + 1))
                return event.event, *brought, *(at for at, by in self._undone.items() if by == event.event)
        self.edits.note(seq, event)
        return (event.event,) if isinstance(event, e.PassageOmitted | e.PassageRevoiced) else ()

    def _showing(self, seq: int, part: Part) -> tuple[int, ...]:
        """The events that show a part's text: its own, and a secret's twin or the line that a revoicing names."""
        if isinstance(revoicing := self.written[seq], e.PassageRevoiced):
            return seq, revoicing.event
        return seq, self._twins.get((seq, part), (seq, part))[0]

    def changed_by(self, seq: int) -> set[int]:
        """The events that may read otherwise because of this one, apart from those that only use a seat's name."""
        changed = self._changed.get(seq, ())
        return {*changed, *(quoting for each in changed for quoting in self._quoted_in.get(each, ()))}

    def begins_command(self, seq: int) -> bool:
        """As verification reads a log, in which an amendment that erases is several commands."""
        kind, before = self.kinds[seq], self.kinds.get(seq - 1)
        if kind is e.PlayerJoined:
            return before not in (e.SessionCreated, e.BotAdded)
        if kind is e.SeatResumed:  # giving a bot's seat to a person resumes it too
            return before is not e.PlayerRenamed or self.seats[seq - 1] != self.seats[seq]
        return kind not in _NEVER_FIRST if kind in e.TABLES_OWN else issubclass(kind, MoveEvent)

    def command_of(self, seq: int) -> int:
        """The seq of the first event of its command."""
        while not self.begins_command(seq):
            seq -= 1
        return seq

    def taken_back_by(self, seq: int) -> int | None:
        """The seq of the `move_taken_back`, for every event of such a move."""
        return self._taken_back.get(self.command_of(seq)) if self._taken_back else None

    def undone_by(self, seq: int) -> int | None:
        """The seq of the move that cancels it within the story, unless that was taken back."""
        move = self._undone.get(seq)
        return None if move is None or self.taken_back_by(move) else move

    def _latest(self, kind: type[Event], seat: int | None) -> int:
        written = self.written.copy()  # another thread may be noting new text
        made = (seq for seq, event in written.items() if type(event) is kind and event.seat == seat)
        return max(seq for seq in made if not self.taken_back_by(seq))

    def is_opened(self, seq: int) -> bool:
        return (seq, "secret") in self._twins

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
        parts.update((each, "words") for at in amended for each in self.amendments.get(at, ()))
        return {each for each in parts if each not in self.erased}

    def subject(self, seq: int) -> Event | None:
        """The event whose words it holds, which for an amendment is the one amended."""
        event = self.written.get(seq)
        return self.written[event.event] if isinstance(event, e.WordsAmended) else event

    def is_chatter(self, seq: int) -> bool:
        return isinstance(line := self.subject(seq), e.LineSpoken) and line.channel == "table"

    def standing(self, seq: int, path: str) -> str | None:
        """None if it is erased, since `written` then no longer holds it."""
        source = self._opened_as.get((seq, path)) or (seq, path)
        if amendment := self._standing.get(source):
            source = amendment, "text"
        return _follow(self.written[source[0]], source[1])


def _undone_by(event: Event) -> int | None:
    return getattr(event, event.undoes) if event.undoes else None


def _follow(event: Event, path: str) -> str | None:
    text: str | None
    if "." in path:
        name, inner = path.split(".")
        text = getattr(getattr(event, name), inner, None)
    else:
        text = getattr(event, path)
    return text
