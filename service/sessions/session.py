from collections.abc import Mapping
from dataclasses import dataclass, field

from domain.table.reader import Reader
from domain.table.refusals import Refusal
from domain.table.viewer import Viewer
from service.history.fold import History
from service.log.chain import Head, Record, sha256
from service.problems import ServiceError


@dataclass(frozen=True, kw_only=True)
class Session(History):
    """No token changes without an event, so a session whose head is the log's knows the current ones."""

    tokens: Mapping[str, int]
    source: str | None = None  # the site that it is mirrored from
    is_hidden: bool = False  # by the operator
    latest: tuple[Record, ...] = ()  # the last few records, so that streams need not read them back
    readers: dict[Viewer, Reader] = field(default_factory=dict)  # handed on to the session that follows it

    @property
    def is_for_seats_alone(self) -> bool:
        return self.is_hidden or self.table.visibility == "private"

    def shared_reader(self, viewer: Viewer, *, hides_pictures: bool) -> Reader:
        """It remembers the views that it has built, so a command's answer and the streams build only what is new."""
        reader = self.readers.get(viewer)
        if reader is None or reader.words is not self.words:
            reader = self.readers[viewer] = Reader(self.words, viewer, hides_pictures=hides_pictures)
        return reader

    def forget_readings(self) -> None:
        """Lets go of the views and the prose that were kept only to save work."""
        self.readers.clear()
        if self.recall:
            self.recall.forget()

    def remembers(self, after: int) -> bool:
        """Whether it holds every record after that seq."""
        return after >= self.table.seq - len(self.latest)

    def has_passed(self, head: Head) -> bool:
        """Whether that head is known to be this log's, now or a few events ago."""
        return head.hash == self.hash or any(head.hash == record.hash for record in self.latest)

    def require_head(self, if_seq: int | None) -> None:
        if if_seq not in (None, self.table.seq):
            raise Refusal(ServiceError.stale_state, f"Its head is {self.table.seq}, not {if_seq}.")

    def seat_of(self, token: str | None) -> int:
        if token is None:
            raise Refusal(ServiceError.session_not_found if self.is_for_seats_alone else ServiceError.token_required)
        seat = self.tokens.get(sha256(token))
        if seat is None or seat not in self.table.seats:
            raise Refusal(ServiceError.bad_token)
        return seat
