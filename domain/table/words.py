"""The lookup beside the state.

A state holds only the seq of the event in which something was written, because an amendment or a
retraction changes what earlier states show. This resolves such a reference to the text as it now stands.

A long log's prose can be set aside. It is then asked for by seq, from whoever keeps the log, when it is needed.
"""

from collections.abc import Callable, Sequence
from itertools import count, takewhile
from typing import Any, cast

from domain.table import events as e
from domain.table.edits import Edits
from domain.table.frozen import replace
from domain.table.message import Event, MoveEvent, Part, layout, without_prose

EventPart = tuple[int, Part]

_CHANGE_THE_PAST = e.EDITS | e.REVISIONS | {e.MoveTakenBack, e.PublicationVetoed}
_NEVER_FIRST = (e.PlayerRenamed, e.OptionNamed, e.HostChanged, e.SessionFinished)


class Words:
    def __init__(self) -> None:
        self.written: dict[int, Event] = {}  # without any prose that is set aside, which `whole` gives
        self.kinds: dict[int, type[Event]] = {}  # of every event
        self.seats: dict[int, int | None] = {}
        self.erased: dict[EventPart, int] = {}  # to the retraction
        self.amendments: dict[int, tuple[int, ...]] = {}
        self.resealings: dict[int, tuple[int, ...]] = {}
        self.npc_lines: list[int] = []  # the lines and revoicings that name an NPC
        self.bots_taken_back: set[int] = set()  # each `move_taken_back` that undoes another seat's move
        self.edits = Edits()
        self._standing: dict[tuple[int, str], int] = {}
        self._opened_as: dict[tuple[int, str], tuple[int, str]] = {}
        self._twins: dict[EventPart, EventPart] = {}
        self._taken_back: dict[int, int] = {}  # a move's first event, to its `move_taken_back`
        self._undone: dict[int, int] = {}
        self._vetoes: set[int] = set()
        self._changed: dict[int, tuple[int, ...]] = {}  # an event, to the earlier ones that it changed
        self._quoted_in: dict[int, list[int]] = {}
        self._set_aside_to = 0
        self._recall: Callable[[int], Event | None]

    def copy(self) -> "Words":
        words = Words()
        vars(words).update({name: each.copy() if hasattr(each, "copy") else each for name, each in vars(self).items()})
        return words

    def with_prose_set_aside(self, last: int, recall: Callable[[int], Event | None]) -> "Words":
        """The same words, holding no prose up to that seq. `recall` gives an event as it is stored, if it still is."""
        words, alike = self.copy(), dict[Event, Event]()
        for seq in range(self._set_aside_to + 1, last + 1):
            if seq in words.written:
                bare = without_prose(words.written[seq])
                words.written[seq] = alike.setdefault(bare, bare)
        words._set_aside_to, words._recall = last, recall
        return words

    def whole(self, seq: int) -> Event:
        """A written event, with all of its text that is not erased."""
        event = self.written[seq]
        if seq > self._set_aside_to:
            return event
        left = [name for name, part in layout(type(event)).prose.items() if (seq, part) not in self.erased]
        stored = self._recall(seq) if left else None
        # If the database has been put back since, that seq may hold another seat's secret.
        if stored is None or (type(stored), stored.seat) != (type(event), event.seat):
            return event
        return replace(event, **{name: getattr(stored, name) for name in left})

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
        if kind.quoted_field:
            quoted = getattr(event, kind.quoted_field)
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
            case e.SecretResealed():
                self.resealings[event.event] = (*self.resealings.get(event.event, ()), seq)
                return (event.event,)
            case e.PublicationVetoed(vetoed=True):
                self._vetoes.add(seq)
            case e.WordsRetracted():
                for at, part in self.left_to_erase(event.event, event.part):
                    held = getattr(layout(type(self.written[at])), part)
                    self.erased[at, part], self.written[at] = seq, replace(self.written[at], **dict.fromkeys(held))
                return self._showing(event.event, event.part)
            case e.MoveTakenBack():
                self._taken_back[event.event] = seq
                if self.seats[event.event] != event.seat:
                    self.bots_taken_back.add(seq)
                brought = takewhile(lambda each: not self.begins_command(each), count(event.event + 1))
                return event.event, *brought, *(at for at, by in self._undone.items() if by == event.event)
        self.edits.note(seq, event)
        return (event.event,) if isinstance(event, e.PassageOmitted | e.PassageRevoiced) else ()

    def _showing(self, seq: int, part: Part) -> tuple[int, ...]:
        """The events that show a part's text: its own, and a secret's twin or the line that a revoicing names."""
        if isinstance(revoicing := self.written[seq], e.PassageRevoiced):
            return seq, revoicing.event
        return seq, self.twin(seq, part) or seq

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
        if kind is e.MoveTakenBack:
            return seq - 1 not in self.bots_taken_back
        if kind is e.VisibilitySet:
            return seq - 1 not in self._vetoes or self.seats[seq - 1] != self.seats[seq]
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
        made = (seq for seq, event in self.originals().items() if type(event) is kind and event.seat == seat)
        return max(seq for seq in made if not self.taken_back_by(seq))

    def originals(self) -> dict[int, Event]:
        """The events with text of their own, and not another's amended or sealed again."""
        written = self.written.copy()  # another thread may be noting new text
        return {seq: event for seq, event in written.items() if type(event) not in e.REVISIONS}

    def pictures(self) -> dict[int, e.PictureSet]:
        """Those that stand, oldest first."""
        standing = (seq for seq in self.edits.pictures if (seq, "words") not in self.erased)
        return {seq: cast(e.PictureSet, self.written[seq]) for seq in standing}

    def twin(self, seq: int, part: Part) -> int | None:
        """The event that opened this secret, or whose secret these words opened."""
        return self._twins[seq, part][0] if (seq, part) in self._twins else None

    def own_paths(self, seq: int, part: Part) -> list[str]:
        """The fields of that part that hold text, but for those of a secret that a later event has opened."""
        paths = layout(self.kinds[seq]).text_paths
        return [path for path, held_in in paths.items() if held_in == part and (seq, path) not in self._opened_as]

    def with_secret_opened(self, event: Event) -> Event:
        """A new event, with the secret that it opens copied into its words."""
        if not event.opens:
            return event
        kind, paths = event.opens
        source = self.whole(self._latest(kind, event.seat))
        opened: dict[str, Any] = {name: _follow(source, path) for name, path in paths.items()}
        return replace(event, **opened)

    def left_to_erase(self, seq: int, part: Part) -> set[EventPart]:
        if seq not in self.written or part not in layout(type(self.written[seq])).text_parts:
            return set()
        parts: set[EventPart] = {(seq, part), self._twins.get((seq, part), (seq, part))}
        parts |= {(each, kept_in) for at, kept_in in parts for each in self.revisions(at, kept_in)}
        return {each for each in parts if each not in self.erased}

    def revisions(self, seq: int, part: Part) -> tuple[int, ...]:
        return (self.amendments if part == "words" else self.resealings).get(seq, ())

    def last_retraction(self, seq: int) -> int | None:
        """The seq of the latest that erased any of its words."""
        return max(self.erased.get((each, "words"), 0) for each in (seq, *self.revisions(seq, "words"))) or None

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
        elif seq in self.resealings and path in self.own_paths(seq, "secret"):
            return self.texts_in(self.resealings[seq][-1]).get(path)
        holder, path = source
        is_prose = holder <= self._set_aside_to and path.partition(".")[0] in layout(self.kinds[holder]).prose
        return _follow(self.whole(holder) if is_prose else self.written[holder], path)

    def texts_in(self, seq: int) -> dict[str, str | None]:
        """What that one event holds. A revision's are under the fields that it revises."""
        match event := self.whole(seq):
            case e.WordsAmended():
                return {event.field: event.text}
            case e.SecretResealed():
                return {each.field: each.text for each in event.texts or ()}
        return {path: _follow(event, path) for path in layout(type(event)).text_paths}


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
