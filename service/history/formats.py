"""Which release a log needs. A mirror says what it knows, and is not told of a story that it could not verify."""

from domain.table.events import WordsAmended
from domain.table.revisions import revoices_own_line
from domain.table.words import Words

FIRST_MIRRORED, NEWEST_FORMAT = 2, 3


def format_of(words: Words) -> int:
    formats = {kind.format for kind in set(words.kinds.values())}
    if words.bots_taken_back or words.edits.has_named_a_tone:  # format 2 has neither of these
        formats.add(3)
    for (seq, _), retraction in words.erased.items():
        seat, erased = words.seats[retraction], words.written[seq]
        subject = erased.event if isinstance(erased, WordsAmended) else seq
        if seat != words.seats[subject] and revoices_own_line(words, seat, subject):  # format 2 lets only a host
            formats.add(3)
    return max(formats)
