"""When a listed story finished, was published, and last changed for its readers. The log alone says."""

import orjson
from sqlalchemy import Connection, select

from domain.table import events as e
from domain.table.reader import Reader
from service.history.fold import History
from service.log.tables import events
from service.projections.catalogue.details import public_reader

_BEHIND_THE_SCENES = frozenset(
    {e.SeatReissued, e.HostPassed, e.HostClaimed, e.HostChanged}
    | {e.StoryLocked, e.PublicationVetoed, e.SequelOpened, e.SecretResealed}
)


def publication(connection: Connection, session_id: str) -> dict[str, str]:
    """When it finished, and when it last came to be listed."""
    kinds = [kind.name_in_log for kind in (e.SessionCreated, e.SessionFinished, e.VisibilitySet)]
    query = select(events.c.type, events.c.at, events.c.data).where(events.c.session_id == session_id)
    finished_at = published_at = ""
    is_public = False
    for kind, at, data in connection.execute(query.where(events.c.type.in_(kinds)).order_by(events.c.seq)):
        if not is_public or not finished_at:
            published_at = at
        if kind == e.SessionFinished.name_in_log:
            finished_at = at
        else:
            is_public = orjson.loads(data)["visibility"] == "public"
    return {"finished_at": finished_at, "published_at": published_at}


def time_of(connection: Connection, session_id: str, seq: int) -> str:
    query = select(events.c.at).where(events.c.session_id == session_id, events.c.seq == seq)
    at: str = connection.execute(query).scalar_one()
    return at


def last_seen(history: History, after: int = 0) -> int:
    """The seq of the latest event that a reader of the story can see the effect of; `after`, if none is past it."""
    words, reader = history.words, public_reader(history)
    erasures = words.erased.items()
    retractions = {by for (seq, part), by in erasures if by > after and part == "words" and _is_read(seq, reader)}

    def is_seen(seq: int) -> bool:
        kind = words.kinds[seq]
        if kind is e.WordsRetracted:
            return seq in retractions
        if kind is e.PassageOmitted:
            return not words.is_chatter(min(words.changed_by(seq)))
        return kind not in _BEHIND_THE_SCENES and _is_read(seq, reader)

    return next(filter(is_seen, range(history.table.seq, after, -1)), after)


def _is_read(seq: int, reader: Reader) -> bool:
    """Only a line is gone once it is omitted. A name, say, stays."""
    event = reader.words.written.get(seq)
    subject = event.event if isinstance(event, e.WordsAmended) else seq
    is_cut = reader.words.kinds[subject] is e.LineSpoken and subject in reader.words.edits.omitted
    return not is_cut and reader.may_see(seq, "words", None)
