"""What many stories and many sessions cost, against a tenth as many."""

import asyncio
import json
from contextlib import closing
from functools import partial
from statistics import median
from urllib.parse import quote

from sqlalchemy import text

from service.log.database import Database
from service.projections.catalogue import index
from service.sessions.loading import load
from tests.benchmarks.games import PLAYERS, filling, put, scripts, talkative
from tests.benchmarks.rounds import Figure, medians, megabytes, start, times
from tests.benchmarks.wire import Wire, request
from tests.support.memory import MemorySession

RARE, COMMON = "蜃気楼", "あおい"
_ORIGINAL = "(SELECT place FROM stories WHERE session_id = :original)"
COPIES = [
    "INSERT INTO sessions (id) VALUES (:id)",
    """INSERT INTO stories SELECT :place, :id, game, finished_at, published_at, updated_at, length, is_indexed, details
    FROM stories WHERE session_id = :original""",
    f"INSERT INTO story_passages SELECT :place, seq, length, folded FROM story_passages WHERE place = {_ORIGINAL}",
    f"INSERT INTO story_grams (rowid, grams) SELECT :place, grams FROM story_grams WHERE rowid = {_ORIGINAL}",
]


def shelve(url, count):
    """Three bot stories, and older copies of their entries. Five have the rare word, and all the common one."""
    with filling(url) as connection:
        titles = (("finale", "ある夜の話"), ("bell", "ある夜の話"), ("finale", RARE))
        ids = [put(connection, talkative(game, 0, title=title, visibility="public"))[0] for game, title in titles]
        for session_id in ids:
            index.refresh(connection, load(connection, session_id))
        originals = [ids[n % 2 if n % (count // 5) else 2] for n in range(3, count)]
        rows = [{"id": f"copy-{n}", "place": n << 40, "original": each} for n, each in enumerate(originals, 1)]
        for statement in COPIES:
            connection.execute(text(statement), rows)


async def stories(engine, new_database):
    with start("ours", new_database()) as large, start("ours", new_database()) as small:
        shelve(large.database, 10_000), shelve(small.database, 1000)
        wires, figures = [await Wire.to(server) for server in (large, small)], []

        async def latency(wire, raw):
            return median([await wire.timed(raw) for _ in range(9)])

        for name, word, count in (("the listing", "", 20), ("a rare word", RARE, 5), ("a common word", COMMON, 20)):
            raw = request("GET", f"/v1/stories?q={quote(word)}")
            assert [len(json.loads(await wire.ask(raw))["stories"]) for wire in wires] == [count] * 2
            found = await medians(15, *(partial(latency, wire, raw) for wire in wires))
            figures.append(times(f"A page of {name}, 10,000 stories against 1,000", *found, most=2))
        for wire in wires:
            wire.close()
    return figures


async def sessions(engine, new_database):
    """Whole games would take half an hour, so each is stored in its lobby and given its first two moves."""
    url, memory = new_database(), []
    with start("ours", url) as server, closing(Database(url)) as database:

        async def play(script, tables):
            wire = await Wire.to(server)
            for session_id, tokens in tables:
                for seat, command, body, *_ in script.steps[:2]:
                    await wire.ask(request("POST", f"/v1/sessions/{session_id}/commands/{command}", tokens[seat], body))
            wire.close()

        for count in (125, 1125):
            with database.writing() as connection:
                lobbies = [(each, MemorySession(each.game, PLAYERS)) for each in scripts()[::2]]
                games = [(each, [put(connection, lobby) for _ in range(count)]) for each, lobby in lobbies]
            await asyncio.gather(*(play(*each) for each in games))
            memory.append(megabytes(server))
    few, many = memory
    return [Figure("Memory after 10,000 sessions against 1,000", many / few, f"{many:.0f} : {few:.0f} MB", most=1.2)]
