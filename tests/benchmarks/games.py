"""Bot games, recorded once so that playing them again costs the load generator nothing."""

import json
import random
from contextlib import closing, contextmanager
from functools import cache
from typing import NamedTuple

from domain.table.commands import Say
from service.history.codec import to_parts
from service.history.fold import blank
from service.log import store
from service.log.chain import sha256
from service.log.database import Database
from service.log.tables import tokens
from service.operating.demo import Bots
from service.sessions import credentials
from tests.support.memory import MemorySession

PLAYERS = 4
LINE = "そのとき、どこか遠くで鐘が鳴った。誰も口には出さなかったが、全員が同じことを考えていた。"


def line(number):
    """No two are alike, as in play, so that no cache of texts flatters a figure."""
    return f"{number}度目に、{LINE[5:]}"


class Foreseen:
    """Chance that depends only on what is shuffled, so that a recorded game's cards come up again."""

    def shuffled(self, items):
        return tuple(random.Random(repr(list(items))).sample(items, len(items)))

    def pick(self, items):
        return items[0]


class Step(NamedTuple):
    seat: int
    command: str
    body: bytes
    events: list
    answer_bytes: int
    minimal_bytes: int


class Script(NamedTuple):
    game: str
    steps: list[Step]


def as_stored(event):
    data, words, secret = to_parts(event)
    words, secret = (part and {**part, "salt": "0" * 32} for part in (words, secret))
    proofs = {"digest": words and "0" * 64, "seal": secret and "0" * 64, "hash": "0" * 64}
    head = {"seq": 10, "type": event.name_in_log, "v": 1, "at": "2026-12-24T12:00:00.000Z", "seat": event.seat}
    return {**head, "data": data, "words": words, "secret": secret, **proofs}


def compact(value):
    return json.dumps(value, ensure_ascii=False, separators=(",", ":")).encode()


@cache
def scripts():
    """Eight games of each kind."""
    recorded = []
    for seed in range(16):
        game = ("finale", "bell")[seed // 8]
        session, bots, steps = MemorySession(game, PLAYERS, Foreseen()), Bots(game, PLAYERS, seed), []
        while move := bots.next_move(session.state):
            seat, command, body = move
            events = [as_stored(event) for event in session.send(*move)]
            size = len(compact({"events": events, "state": session.state(seat)}))
            steps.append(Step(seat, command, compact(body), events, size, len(compact({"events": events}))))
        recorded.append(Script(game, steps))
    return recorded


def talkative(game, length, moves=None, **options):
    """A bot game, or its first moves, with lines spread through it to make `length` events."""

    def played(lines, total):
        session, bots, made = MemorySession(game, PLAYERS, Foreseen(), **options), Bots(game, PLAYERS, 0), 0
        while made != moves and (move := bots.next_move(session.state)):
            for _ in range(lines * (made + 1) // total - lines * made // total):
                session.run(made % PLAYERS, Say(line(session.table.seq)))
            session.send(*move)
            made += 1
        return session, made

    quiet, total = played(0, 1)
    return played(max(0, length - quiet.table.seq), total)[0]


def put(connection, session):
    """Puts a session straight into a database. Returns its id and a token for each seat."""
    history = blank(credentials.new_id(), session.table.game.id)
    seats = [credentials.new_token() for _ in session.table.seats]
    store.open_log(connection, history.id)
    store.append(connection, history.id, history.hash, history.recorded(session.events))
    store.retract(connection, history.id, session.words.erased)
    rows = [{"session_id": history.id, "seat": seat, "hash": sha256(token)} for seat, token in enumerate(seats)]
    connection.execute(tokens.insert(), rows)
    return history.id, seats


def stored(database, session):
    with database.writing() as connection:
        return put(connection, session)


@contextmanager
def filling(url):
    """One transaction in which to copy many rows."""
    with closing(Database.for_command(url)) as database:
        with database.writing() as connection:
            if not database.is_sqlite:  # a plan made for empty tables would read them through for each copy
                connection.exec_driver_sql("SET LOCAL enable_seqscan = off")
            yield connection
        if not database.is_sqlite:
            with database.connect() as connection:
                connection.exec_driver_sql("VACUUM ANALYZE")  # as autovacuum would have
