"""What a long log costs, against a short one."""

import random
import tracemalloc
from contextlib import closing
from functools import partial
from statistics import median

import orjson

from domain.table.commands import Abandon
from service.archive.export import export
from service.archive.verify import verify
from service.bootstrap import bootstrap
from service.log.database import Database
from service.narrative.export import FORMATS, Options
from service.reading.replay import frames
from service.reading.stories import narrate
from service.reading.viewing import Viewing
from tests.benchmarks.games import LINE, PLAYERS, compact, line, stored, talkative
from tests.benchmarks.rounds import Figure, medians, seconds, start, times
from tests.benchmarks.wire import Wire, request
from tests.support.memory import MemorySession
from tests.support.random_play import random_move

SAY = compact({"text": LINE})


async def live(engine, new_database):
    url, short, long = new_database(), talkative("finale", 50, moves=30), talkative("finale", 5000, moves=30)
    with start("ours", url) as server, closing(Database(url)) as database:
        wire, long_seat = await Wire.to(server), stored(database, long)

        async def latency(seat, method, route, body):
            session_id, tokens = seat or stored(database, short)
            raw = request(method, f"/v1/sessions/{session_id}{route}", tokens[0], body)
            return median([await wire.timed(raw) for _ in range(11)])

        asks = (("POST", "/commands/say", SAY), ("GET", "", b""))
        found = await medians(31, *(partial(latency, seat, *ask) for ask in asks for seat in (long_seat, None)))
        wire.close()
    return [
        times("A command at 5,000 events against 50", *found[:2], most=1.2),
        times("A state read at 5,000 events against 50", *found[2:], most=1.2),
    ]


async def transcript(engine, new_database):
    url, games = new_database(), [talkative("bell", length) for length in (5000, 500)]
    with start("ours", url) as server, closing(Database(url)) as database:
        wire, (long, short) = await Wire.to(server), (stored(database, game) for game in games)

        def page(seat, after):
            raw = request("GET", f"/v1/sessions/{seat[0]}/transcript?after={after}&limit=200", seat[1][0])
            return partial(wire.timed, raw)

        found = await medians(31, page(long, 4750), page(long, 50), page(short, 250))
        wire.close()
    return [
        times("A page of the transcript, at the end of 5,000 events against the start", *found[:2], most=1.2),
        times("A page of the transcript, at 5,000 events against 500", found[0], found[2], most=1.2),
    ]


def endless_greeting(length):
    """`bell` with no power ever used: every event is a move, so the board grows with the log."""
    session, rng = MemorySession("bell", PLAYERS), random.Random(0)
    while session.table.seq < length - 1:
        move = random_move(session.state, rng, lambda field: line(session.table.seq)[: 40 if field == "text" else 6])
        if move[1] != "use_ability":
            session.send(*move)
    session.run(0, Abandon())
    return session


def peak_bytes(work):
    tracemalloc.start()
    work()
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    return peak


def worst_memory(measure, large, small):
    ratios = {name: peak_bytes(large[name]) / peak_bytes(small[name]) for name in large}
    worst = max(ratios, key=ratios.get)
    return Figure(measure, ratios[worst], worst, most=12)


def readings(services, session):
    session_id, tokens = stored(services.database, session)
    viewing, archive = (
        Viewing.open(services.repository, session_id, tokens[0]),
        export(services.repository, session_id, chatter=True),
    )

    def replay():
        after = 0
        while page := frames(viewing, after, 1000, None):
            after += len(page)
            orjson.dumps(page)

    return {
        "Replay": replay,
        **{f"Export `{name}`": lambda name=name: narrate(viewing.chronicle(), name, Options()) for name in FORMATS},
        "Export `archive`": lambda: export(services.repository, session_id, chatter=True),
        "Verify": lambda: verify(archive),
    }


async def downloads(wire, database, session):
    """The same readings as a client sees them."""
    session_id, tokens = stored(database, session)

    async def get(*routes):
        return sum([await wire.timed(request("GET", f"/v1/sessions/{session_id}{each}", tokens[0])) for each in routes])

    pages = [f"/replay?after={after}" for after in range(0, session.table.seq, 1000)]
    exports = {f"Export `{name}`": partial(get, f"/export/{name}") for name in (*FORMATS, "archive")}
    return {"Replay": partial(get, *pages), **exports}


async def whole_log(engine, new_database):
    url, figures = new_database(), []
    with start("ours", url) as server, closing(bootstrap(url)) as services:
        wire, games = await Wire.to(server), [talkative("bell", length) for length in (5000, 500)]
        timed = [await downloads(wire, services.database, session) for session in games]
        large, small = (readings(services, session) for session in games)
        for each, here in zip(timed, (large, small), strict=True):
            each["Verify"] = partial(seconds, here["Verify"])
        for name in large:
            found = await medians(7, *(each[name] for each in timed))
            figures.append(times(f"{name}, 5,000 events against 500", *found, most=12))
        figures.append(worst_memory("Peak memory, the worst of those readings", large, small))
        games = [endless_greeting(length) for length in (5000, 500)]
        growing = [await downloads(wire, services.database, session) for session in games]
        found = {name: await medians(3, *(each[name] for each in growing)) for name in growing[0]}
        wire.close()
        figures.append(times("Replay, when the board grows tenfold too", *found.pop("Replay"), most=12))
        worst = max(found, key=lambda name: found[name][0] / found[name][1])
        figures.append(Figure("The worst export of such a board", found[worst][0] / found[worst][1], worst, most=12))
        large, small = (readings(services, session) for session in games)
        exports = {name: large[name] for name in found}
        return [*figures, worst_memory("Peak memory, the worst export of such a board", exports, small)]
