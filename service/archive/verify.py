"""Whether a log, from an archive or a database, is a game that could have been played."""

from collections.abc import Iterable, Iterator, Mapping
from typing import NamedTuple, get_args

from domain.table.message import Part
from domain.table.pictures import MOST_PICTURES
from domain.table.state import Table
from domain.table.words import Words
from service.archive import lines
from service.archive.export import ILLUSTRATED
from service.archive.lines import BadArchive, PicturePiece
from service.archive.pictures import picture_faults
from service.archive.verifier import LogFault, Verifier
from service.log.chain import Record, hash_after, sha256
from service.pictures.kinds import MOST_SESSION_BYTES


class Verified(NamedTuple):
    id: str
    records: list[Record]
    table: Table
    words: Words  # with stand-ins for the chatter that is withheld
    chatter_withheld: int | None  # the first seq at which it is
    pictures: Mapping[int, bytes] = {}  # by seq


class _Pictures:
    """Puts an archive's pictures together from their pieces."""

    def __init__(self) -> None:
        self.bodies: dict[int, bytearray] = {}
        self.first_lines: dict[int, int] = {}
        self._size = 0

    def add(self, number: int, piece: PicturePiece) -> None:
        self.first_lines.setdefault(piece.picture, number)
        self.bodies.setdefault(piece.picture, bytearray()).extend(piece.body)
        self._size += len(piece.body)
        if self._size > MOST_SESSION_BYTES or len(self.bodies) > MOST_PICTURES:
            raise BadArchive(number, f"the most is {MOST_PICTURES} pictures and {MOST_SESSION_BYTES >> 20} MiB.")


def verify_log(session_id: str, records: Iterable[Record]) -> Verified:
    verifier = Verifier(_chained(session_id, records))
    verifier.play()
    chatter_withheld = None
    for record in verifier.records:
        for part in get_args(Part):
            is_withheld = record.lacks(part)
            if is_withheld == ((record.seq, part) in verifier.words.erased):
                continue
            if not is_withheld:
                raise LogFault(record.seq, f"it still holds the {part} that a later event retracts.")
            if not verifier.words.is_chatter(record.seq):
                raise LogFault(record.seq, f"it lacks its {part}, which no event retracts.")
            chatter_withheld = chatter_withheld or record.seq
    return Verified(session_id, verifier.records, verifier.table, verifier.words, chatter_withheld)


def verify(archive: bytes, latest: str | None = None, *, decoding: bool = False) -> Verified:
    """Given a time as `latest`, no event may be dated after it. With `decoding`, each picture must also be one."""
    header, numbered = lines.read(archive)
    numbers = [header.line]  # by seq
    pictures = _Pictures()

    def records() -> Iterator[Record]:
        last = None
        for number, line in numbered:
            if isinstance(line, PicturePiece):
                if len(numbers) - 1 < header.head:
                    raise BadArchive(number, f"a picture comes after {len(numbers) - 1} of {header.head} events.")
                pictures.add(number, line)
                continue
            numbers.append(number)
            last = line
            if len(numbers) - 1 > header.head:
                raise BadArchive(number, f"the header says that the log ends at event {header.head}.")
            if latest and last.at > latest:
                raise BadArchive(number, f"it is dated in the future, {last.at}.")
            yield last
        if len(numbers) - 1 < header.head:
            raise BadArchive(numbers[-1] + 1, f"the file ends after {len(numbers) - 1} of {header.head} events.")
        if last and last.hash != header.hash:
            raise BadArchive(header.line, "the header's hash is not the last event's.")

    try:
        verified = verify_log(header.id, records())
    except LogFault as fault:
        line = numbers[fault.position] if fault.position < len(numbers) else numbers[-1] + 1
        raise BadArchive(line, fault.reason) from None
    if not verified.table.is_over:
        raise BadArchive(numbers[-1], "the log ends before the session is finished or abandoned.")
    if header.chatter and verified.chatter_withheld:
        raise BadArchive(numbers[verified.chatter_withheld], "its chatter is withheld, which the header denies.")
    if not (header.chatter or verified.chatter_withheld):
        raise BadArchive(header.line, "the header says that chatter is withheld, and none is.")
    bodies = {seq: bytes(body) for seq, body in pictures.bodies.items()}
    for seq, reason in picture_faults(verified.words, bodies, decoding=decoding):
        raise BadArchive(pictures.first_lines.get(seq) or numbers[seq], reason)
    if (header.version == ILLUSTRATED) != bool(bodies):
        raise BadArchive(header.line, f"an archive has version {ILLUSTRATED} if it holds a picture, and only then.")
    return verified._replace(pictures=bodies)


def _chained(previous: str, records: Iterable[Record]) -> Iterator[Record]:
    for seq, record in enumerate(records, 1):
        if record.seq != seq:
            raise LogFault(seq, f"event {seq} should come here, not event {record.seq}.")
        if record.words and sha256(record.words) != record.digest:
            raise LogFault(seq, "its words do not match its digest.")
        if record.secret and sha256(record.secret) != record.seal:
            raise LogFault(seq, "its secret does not match its seal.")
        if hash_after(previous, record) != record.hash:
            raise LogFault(seq, "its hash does not follow from its contents and the hash before.")
        previous = record.hash
        yield record
