"""A viewer's place in a live log, and the Server-Sent Events that take them to its head."""

from collections.abc import Iterable
from dataclasses import dataclass

import orjson

from domain.table.events import Language
from domain.table.state import evolve
from service.games.kit.moments import Moment
from service.history.fold import decoded
from service.log.chain import Head, Json, Record, hash_after
from service.narrative.options import Names
from service.reading.captions import caption
from service.reading.prompts import prompt
from service.reading.viewing import Viewing, shown, viewer_of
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


class Subscription:
    """It keeps no text and no connection between pulls. Each pull raises a refusal once the right to read is lost."""

    def __init__(self, viewing: Viewing, request: StreamRequest) -> None:
        self.session_id, self.repository, self._request = viewing.session.id, viewing.repository, request
        self.seen = viewing.head_at(min(request.after, viewing.head))
        if request.after_hash or (request.is_resumed and request.after > viewing.head):
            self.seen = Head(self.seen.seq, request.after_hash or "lost")
        self.is_behind, self.is_reset = True, False
        self._table = viewing.table_at(self.seen.seq if request.captions else 0)

    def pull(self) -> bytes:
        return self._messages(self.repository.get(self.session_id))

    def pull_from_memory(self, heads: Iterable[Head | None]) -> bytes | None:
        """Never blocks. None unless this process already holds every event up to those heads."""
        known = self.repository.cached(self.session_id)
        if not known or (known.table.seq > _MOST_FROM_MEMORY and (self._request.state or self._request.prompt)):
            return None
        if known.remembers(self.seen.seq) and all(head and known.has_passed(head) for head in heads):
            return self._messages(known) if self.seen.seq <= known.table.seq else None
        return None

    def _messages(self, session: Session) -> bytes:
        request = self._request
        viewing = Viewing(self.repository, session, viewer_of(session, request.token, request.perspective))
        records = viewing.records(self.seen.seq, PAGE)
        follows = hash_after(self.seen.hash, records[0]) == records[0].hash if records else self.seen == session.head
        if not follows:
            self.is_reset = True
            return _message("event: reset", {"head": viewing.head})
        if not records and not self.is_behind:
            return b""
        events = [self._event(viewing, record) for record in records]
        messages = [_message(f"id: {event['seq']}", event) for event in events if event["seq"] > request.after]
        self.seen = records[-1].head if records else self.seen
        self.is_behind = self.seen.seq < viewing.head
        if request.state and not self.is_behind:
            messages.append(_message("event: state", viewing.state()))
        if request.prompt and not self.is_behind:
            messages.append(_message("event: prompt", prompt(session.table, viewing.reader, request.language)))
        return b"".join(messages)

    def _event(self, viewing: Viewing, record: Record) -> Json:
        served = shown(record, viewing.reader)
        if self._request.captions:
            (event,) = decoded(self._table.game, [record])
            self._table = evolve(self._table, event)
            moment = Moment(self.session_id, record.at, event, self._table, viewing.reader)
            served["caption"] = caption(moment, self._request.language, self._request.names)
        return served


def _message(heading: str, data: object) -> bytes:
    text = orjson.dumps(data)
    for character, escaped in _LINE_ENDS.items():
        text = text.replace(character, escaped)
    return b"%b\ndata: %b\n\n" % (heading.encode(), text)
