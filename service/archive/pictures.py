"""Whether the pictures beside a log are the ones that it vouches for."""

from collections.abc import Iterator, Mapping

from domain.table.words import Words
from service.log.chain import sha256
from service.pictures.decoding import is_storable


def picture_faults(words: Words, bodies: Mapping[int, bytes], *, decoding: bool = False) -> Iterator[tuple[int, str]]:
    """Each with the seq of the event that it concerns."""
    standing = words.pictures()
    for seq in sorted({*standing, *bodies}):
        event, body = standing.get(seq), bodies.get(seq)
        if event is None:
            yield seq, f"event {seq} has no picture that stands."
        elif body is None:
            yield seq, f"the picture of event {seq} is missing."
        elif sha256(body) != event.picture:
            yield seq, f"the picture of event {seq} does not match its hash. It was cut or changed."
        elif decoding and not is_storable(body, (event.width, event.height)):
            yield seq, f"the picture of event {seq} is not a still JPEG or PNG of {event.width} by {event.height}."
