"""What many stories and many sessions cost, against a tenth as many."""

import asyncio
import json
from contextlib import closing
from datetime import UTC, datetime, timedelta
from functools import partial
from statistics import median
from urllib.parse import quote

from domain.table.frozen import replace
from service.history import blank
from service.log import store
from service.log.database import Database
from service.stories import index
from tests.benchmarks.games import scripts, talkative
from tests.benchmarks.rounds import Figure, medians, megabytes, start, times
from tests.benchmarks.wire import Wire, request

RARE, COMMON = "蜃気楼", "あおい"


def shelve(url, count):
    """Bot stories, of which five have the rare word and all the common one. Only their entries are stored."""

    def history(game, title):
        empty = blank("a-story-to-be-copied", game)
        return empty.after(empty.recorded(talkative(game, 0, title=title, visibility="public").events))

    usual, rare = [history(game, "ある夜の話") for game in ("finale", "bell")], history("finale", RARE)
    with closing(Database(url)) as database:
        with database.writing() as connection:
            for n in range(count):
                at = (datetime(2026, 1, 1, tzinfo=UTC) + timedelta(minutes=n)).isoformat()
                story = usual[n % 2] if n % (count // 5) else rare
                store.open_log(connection, f"story-{n:012}")
                index.enter(connection, replace(story, id=f"story-{n:012}"), at)
        if not database.is_sqlite:
            with database.connect() as connection:
                connection.exec_driver_sql("VACUUM ANALYZE")  # as autovacuum would have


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
    """Each session is opened, joined and started, and has its first move; whole games would take an hour."""
    with start("ours", new_database()) as server:

        async def play(script, count):
            wire = await Wire.to(server)
            for _ in range(count):
                path, tokens = await wire.open_table(script.game, 3)
                for step in [step for step in script.steps if step.seat < 3][:2]:
                    await wire.ask(request("POST", f"{path}/commands/{step.command}", tokens[step.seat], step.body))
            wire.close()

        memory = []
        for count in (125, 1125):
            await asyncio.gather(*(play(script, count) for script in scripts()[::2]))
            memory.append(megabytes(server))
    few, many = memory
    return [Figure("Memory after 10,000 sessions against 1,000", many / few, f"{many:.0f} : {few:.0f} MB", most=1.2)]
