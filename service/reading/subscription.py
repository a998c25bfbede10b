"""A viewer's place in a live log, and the Server-Sent Events that take them to its head."""

import orjson

from domain.table.events import Language
from domain.table.state import evolve
from service.games.table.moments import Moment
from service.history.fold import decoded
from service.log.chain import Json, Record
from service.reading.captions import caption
from service.reading.viewing import Viewing, shown, viewer_of
from service.sessions.session import Session

PAGE = 12  # a client that stops reading holds several copies of a page in memory


class Subscription:
    """It keeps no text and no connection between pulls. Each pull raises a refusal once the right to read is lost."""

    def __init__(
        self,
        viewing: Viewing,
        token: str | None,
        perspective: str | None,
        after: int,
        captions: Language | None,
        with_state: bool,
    ) -> None:
        self.session_id = viewing.session.id
        self.seen = min(after, viewing.head)
        self.is_behind = True
        self._sessions, self._token, self._perspective = viewing.sessions, token, perspective
        self._after, self._captions, self._with_state = after, captions, with_state
        self._table = viewing.table_at(self.seen if captions else 0)

    def pull(self) -> bytes:
        return self._messages(self._sessions.current(self.session_id))

    def pull_from_memory(self, head: int) -> bytes | None:
        """Never blocks. None unless this process already holds every event up to `head`."""
        known = self._sessions.cache.last_known(self.session_id)
        if known and known.table.seq >= head and known.remembers(self.seen + 1):
            return self._messages(known)
        return None

    def _messages(self, session: Session) -> bytes:
        viewing = Viewing(self._sessions, session, viewer_of(session, self._token, self._perspective))
        records = viewing.records(self.seen, PAGE)
        if not records and not self.is_behind:
            return b""
        events = [self._event(viewing, record) for record in records]
        messages = [b"id: %d\ndata: %b\n\n" % (e["seq"], orjson.dumps(e)) for e in events if e["seq"] > self._after]
        self.seen += len(records)
        self.is_behind = self.seen < viewing.head
        if self._with_state and not self.is_behind:
            messages.append(b"event: state\ndata: %b\n\n" % orjson.dumps(viewing.state()))
        return b"".join(messages)

    def _event(self, viewing: Viewing, record: Record) -> Json:
        served = shown(record, viewing.reader)
        if self._captions:
            (event,) = decoded(self._table.game.id, [record])
            self._table = evolve(self._table, event)
            moment = Moment(self.session_id, record.at, event, self._table, viewing.reader)
            served["caption"] = caption(moment, self._captions)
        return served
