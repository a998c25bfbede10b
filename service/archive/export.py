from base64 import b64encode
from collections.abc import Iterator, Mapping
from itertools import chain

from domain.table.refusals import Refusal, TableRule
from domain.table.viewer import Viewer
from service.log.chain import Json, canonical
from service.reading.viewing import shown
from service.sessions.repository import SessionRepository

FORMAT = "kataribe-archive"
PLAIN, ILLUSTRATED = 1, 2  # its versions
MEDIA_TYPE = "application/x-ndjson"
_PIECE_BYTES = 393_000  # which in Base64 make a line of just under 512 KiB


def export(repository: SessionRepository, session_id: str, *, chatter: bool) -> bytes:
    history, records = repository.snapshot(session_id)
    if not history.table.is_over:
        raise Refusal(TableRule.not_over, "The archive exists only then.")
    standing = history.words.pictures()
    pictures = {seq: body for seq in standing if (body := repository.picture(session_id, seq))}
    if len(pictures) < len(standing) and repository.get(session_id).head != history.head:  # one was just erased
        return export(repository, session_id, chatter=chatter)
    reader = history.reader(Viewer("all", hears_chatter=chatter))
    events = [shown(record, reader) for record in records]
    without_words = (event["seq"] for event in events if event["digest"] and event["words"] is None)
    whole = all((seq, "words") in history.words.erased for seq in without_words)
    version = ILLUSTRATED if pictures else PLAIN
    header = {"format": FORMAT, "version": version, "id": session_id, "head": len(events), "hash": history.hash}
    lines = chain([{**header, "chatter": whole}], events, _pieces(pictures))
    return b"".join(canonical(line) + b"\n" for line in lines)


def _pieces(pictures: Mapping[int, bytes]) -> Iterator[Json]:
    for seq, body in pictures.items():
        for start in range(0, len(body), _PIECE_BYTES):
            yield {"picture": seq, "base64": b64encode(body[start : start + _PIECE_BYTES]).decode()}
