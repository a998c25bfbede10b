"""The operator's commands on 10,000 sessions, beside live play."""

import subprocess
import time
from itertools import product
from statistics import median
from unittest.mock import patch

from sqlalchemy import text

from service.history import fold
from tests.benchmarks.games import PLAYERS, filling, put, talkative
from tests.benchmarks.isolation import Bystander
from tests.benchmarks.rounds import Figure, seconds, start
from tests.support.memory import MemorySession
from tests.support.server import KATARIBE, environment

GAMES, LOBBIES, LENGTH = 8000, 2000, 200
COPIES = [
    "INSERT INTO sessions (id) VALUES (:id)",
    """INSERT INTO events SELECT :id, seq, type, v, at, seat, data, words, secret, digest, seal, hash, NULL, NULL, NULL
    FROM events WHERE session_id = :original ORDER BY seq""",
]


def fill(url):
    """Copies of one finished game and of one old lobby. Their hashes do not fit, and none of these commands looks."""
    with filling(url) as connection, patch.object(fold, "now", lambda: "2020-01-01T00:00:00.000Z"):
        for session, count in ((talkative("finale", LENGTH), GAMES), (MemorySession("bell", PLAYERS), LOBBIES)):
            original, _ = put(connection, session)
            rows = [{"id": f"{original}-{n}", "original": original} for n in range(1, count)]
            for statement, row in product(COPIES, rows):  # in one pipeline they can outlast `tcp_user_timeout`
                connection.execute(text(statement), row)


async def operating(engine, new_database):
    with start("ours", new_database()) as server:
        fill(server.database)
        bystander, figures = Bystander(server), []
        for command, lines in (("list", GAMES + LOBBIES), ("stats", 8), ("prune --idle 30 --yes", LOBBIES)):

            def run(command=command, lines=lines):
                env = environment(database=server.database)
                assert subprocess.check_output([*KATARIBE, *command.split()], env=env).count(b"\n") >= lines

            idle = median((await bystander.during(lambda: time.sleep(1)))[0])
            times, _, took = await bystander.during(lambda: seconds(run))
            name = f"`kataribe {command.split()[0]}` on 10,000 sessions"
            figures.append(
                Figure(f"A command during {name}, median", median(times) / idle, f"it took {took:.1f} s", most=5)
            )
    return figures
