"""What real people do between the moves of a game."""

from domain.table.message import MoveEvent, layout
from domain.table.viewer import as_bot
from tests.support.random_play import random_body


def bots_view(session):
    """States that offer moves to every seat, also to one that has been handed to a bot."""
    return lambda seat: session.state(as_bot(seat))


def mishap(session, rng, write):
    """(seat, command, body) for a take-back, a correction, or a change of who plays or hosts; or None."""
    table, kind = session.table, rng.choice(["take_back", "amend", "seats"])
    if table.status != "playing":
        return None
    if kind == "amend":
        written = session.words.written
        open_words = [
            seq for seq, event in written.items() if isinstance(event, MoveEvent) and layout(type(event)).words
        ]
        if not open_words:
            return None
        seq = rng.choice(open_words)
        field = rng.choice(list(layout(type(written[seq])).words))
        return written[seq].seat, "amend", {"event": seq, "field": field, "text": write(), "erase": True}
    open_moves = [
        (seat, action)
        for seat in table.seats
        for action in session.state(seat)["table_actions"]
        if (action["command"] == "take_back") == (kind == "take_back")
    ]
    if not open_moves:
        return None
    seat, action = rng.choice(open_moves)
    return seat, action["command"], random_body(action, rng)
