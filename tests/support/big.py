"""A legal public story that is as large as one wants."""

import random

from domain.bell.commands import AddProp, Describe
from domain.table.commands import Say
from service.history.fold import blank
from service.log.chain import canonical, served
from service.operating.demo import Bots
from service.sessions.credentials import new_id
from tests.support.memory import MemorySession
from tests.support.random_play import random_move

KANJI = [chr(0x4E00 + n) for n in range(3000)]
LAST_LINE = [chr(0x6000 + n) for n in range(100)]  # characters that no other line has


def big_archive(events, characters, game="finale"):
    """Returns its id too."""
    return archived(big_session(events, characters, game))


def big_session(events, characters, game="finale"):
    """A bot game and then lines of that many characters each, to make that many events."""
    session, bots, rng = (
        MemorySession(game, title="大きな物語", visibility="public"),
        Bots(game, 3, 0),
        random.Random(0),
    )
    while move := bots.next_move(session.state):
        session.send(*move)
    while session.table.seq < events - 1:
        session.run(session.table.seq % 3, Say("".join(rng.choices(KANJI, k=characters))))
    session.run(0, Say("".join(LAST_LINE)))
    return session


def board_of(props, spends=False, text=lambda number: "斬る"):
    """`bell` in its first battle, with that many props on the sheet."""
    session, rng = MemorySession("bell", 4), random.Random(0)
    while session.table.status == "lobby" or session.table.board.step != "props":
        session.send(*random_move(session.state, rng, lambda _: "あ"))
    bystander, duellist = session.table.board.waiting_for[0], session.table.board.duellists[0]
    for number in range(props):
        session.run(bystander, AddProp(f"品{number}"))
    for prop in session.table.board.unused_props if spends else ():
        session.run(duellist, Describe(text=text(prop), props=(prop,)))
    return session


def archived(session):
    """A new id, and the archive of a session in memory under it. Its events all bear one time."""
    history = blank(new_id(), session.table.game.id)
    records = history.recorded(session.events)
    header = {"format": "kataribe-archive", "version": 1, "id": history.id, "chatter": True}
    header |= {"head": len(records), "hash": records[-1].hash}
    return history.id, b"".join(canonical(line) + b"\n" for line in (header, *map(served, records)))
