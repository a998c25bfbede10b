"""A viewer's place in a live log, and the Server-Sent Events that take them to its head."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from itertools import count

import orjson

from domain.table.events import Language
from domain.table.state import Table
from service.games.kit.moments import FoldedMoment
from service.games.registry import caption
from service.log.chain import Head, Record, hash_after
from service.narrative.options import Names
from service.reading.calls import Calls, calls_of
from service.reading.suggestions import is_casting
from service.reading.transcript import Transcript
from service.reading.viewing import Viewing, shown
from service.sessions.session import Session

__all__ = ["Head", "StreamRequest", "Subscription"]

PAGE = 12  # a client that stops reading holds several copies of a page in memory
_MOST_FROM_MEMORY = 1000  # events. A longer game's board can take too long to show for the event loop to do it

# JSON allows these as they are, but some clients, such as httpx, end a line at them.
_LINE_ENDS = {character.encode(): b"\\u%04x" % ord(character) for character in "\x85\u2028\u2029"}


@dataclass(frozen=True)
class StreamRequest:
    token: str | None
    perspective: str | None
    language: Language
    after: int = 0
    after_hash: str | None = None  # what the client holds as event `after`
    is_resumed: bool = False  # the client has been sent event `after`, so the log must have it
    captions: bool = False
    names: Names = "both"
    state: bool = False
    prompt: bool = False
    more: bool = False
    transcript: bool = False
    calls: bool = False

    @property
    def tells_moments(self) -> bool:
        return self.captions or self.transcript or self.calls


class Subscription:
    """It keeps no text and no connection between pulls. Each pull raises a refusal once the right to read is lost."""

    def __init__(self, viewing: Viewing, request: StreamRequest) -> None:
        self.session_id, self.repository, self._request = viewing.session.id, viewing.repository, request
        self.seen = viewing.head_at(min(request.after, viewing.head))
        if request.after_hash or (request.is_resumed and request.after > viewing.head):
            self.seen = Head(self.seen.seq, request.after_hash or "lost")
        self.is_behind, self.is_reset, self._was_hidden = True, False, viewing.session.is_hidden
        self._known_head, self.weight, self._calls = viewing.head, viewing.session.weight, Calls()
        self._table: Table | None = None  # at `seen`, from the first pull on, for a stream that tells of moments

    @property
    def is_far_behind(self) -> bool:
        return self._known_head - self.seen.seq > PAGE

    def pull(self) -> bytes:
        return self._messages(self.repository.get(self.session_id))

    def pull_from_memory(self, heads: Iterable[Head | None]) -> bytes | None:
        """Never blocks. None unless this process already holds every event up to those heads."""
        known = self.repository.cached(self.session_id)
        if not known or known.recall or (self._request.tells_moments and not self._table):
            return None
        if known.table.seq > _MOST_FROM_MEMORY and (self._request.state or self._request.prompt):
            return None
        if not (known.remembers(self.seen.seq) and all(head and known.has_passed(head) for head in heads)):
            return None
        news = range(self.seen.seq + 1, known.table.seq + 1)
        must_read_back = self._request.transcript and any(map(known.words.changed_by, news))
        must_read_back |= self._request.prompt and is_casting(known.table)  # for what a sequel suggests
        return None if must_read_back or self.seen.seq > known.table.seq else self._messages(known)

    def _messages(self, session: Session) -> bytes:
        request = self._request
        viewing = Viewing.of(self.repository, session, request.token, request.perspective)
        records = viewing.records(self.seen.seq, _page_length(viewing, self.seen.seq))
        follows = hash_after(self.seen.hash, records[0]) == records[0].hash if records else self.seen == session.head
        if not follows:
            self.is_reset = True
            return _message("event: reset", {"head": viewing.head})
        if not records and not self.is_behind and self._was_hidden == session.is_hidden:
            return b""
        self._was_hidden, self._known_head, self.weight = session.is_hidden, viewing.head, session.weight
        if request.tells_moments and not self._table:
            self._table = viewing.table_at(self.seen.seq)
        moments = list(viewing.moments(records, request.names, self._table)) if self._table else []
        events = [shown(record, viewing.reader) for record in records]
        for event, moment in zip(events, moments if request.captions else (), strict=False):
            event["caption"] = caption(moment, request.language).line
        # Entries come first, so that a client which resumes after an event's id has had all that it changed.
        messages = list(self._entries(viewing, records, moments)) if request.transcript else []
        messages += [_message(f"id: {event['seq']}", event) for event in events if event["seq"] > request.after]
        if request.calls and self._table:
            self._calls = calls_of(moments, self._table, self._calls)
        self._table = moments[-1].table if moments else self._table
        self.seen = records[-1].head if records else self.seen
        self.is_behind = self.seen.seq < viewing.head
        if request.state and not self.is_behind:
            messages.append(_message("event: state", viewing.state()))
        if viewing.seat in self._calls.called and not self.is_behind:
            self._calls = Calls(self._calls.told)
            messages.append(_message("event: call", {"seq": viewing.head}))
        if request.prompt and not self.is_behind:
            messages.append(_message("event: prompt", viewing.prompt(request.language, more=request.more)))
        return b"".join(messages)

    def _entries(self, viewing: Viewing, records: list[Record], moments: list[FoldedMoment]) -> Iterator[bytes]:
        transcript = Transcript(viewing, self._request.language, self._request.names)
        assert self._table
        befores = (self._table, *(moment.table for moment in moments))
        if any(map(transcript.is_made_stale, befores, moments)):
            yield _message("event: stale", {"head": viewing.head})
        changed = {seq for record in records for seq in viewing.session.words.changed_by(record.seq)}
        earlier = transcript.entries(seq for seq in changed if seq <= self.seen.seq and transcript.has_entry(seq))
        new = (
            transcript.entry(*each) for each in zip(records, moments, strict=True) if transcript.has_entry(each[0].seq)
        )
        yield from (_message("event: entry", entry) for entry in (*earlier, *new))


def _page_length(viewing: Viewing, after: int) -> int:
    """To the end of a command, since halfway through one it is nobody's move."""
    words = viewing.session.words
    return next(n for n in count(PAGE) if after + n >= viewing.head or words.begins_command(after + n + 1))


def _message(heading: str, data: object) -> bytes:
    text = orjson.dumps(data)
    for character, escaped in _LINE_ENDS.items():
        text = text.replace(character, escaped)
    return b"%b\ndata: %b\n\n" % (heading.encode(), text)
