"""What many legal clients at once cost everyone else."""

import asyncio
import random
import time
from collections import defaultdict
from contextlib import asynccontextmanager, closing, contextmanager
from functools import partial
from itertools import cycle
from statistics import median

import psutil

from service.api.weighing import LARGE_BYTES
from service.bootstrap import bootstrap
from tests.benchmarks.games import PLAYERS, line, stored, talkative
from tests.benchmarks.isolation import PACE, SAY, memory
from tests.benchmarks.rounds import Figure, medians, start, times
from tests.benchmarks.wire import Wire, request
from tests.support.big import big_session, board_of
from tests.support.memory import MemorySession

SECONDS = 2  # of each round, with the load and without


@contextmanager
def site(url):
    """A server, and a way to put a session in its database that gives a way to write requests to it."""

    def put(session, is_large=False):
        session_id, tokens = stored(services.database, session)
        assert services.repository.outweighs(session_id, LARGE_BYTES) == is_large

        def to(route, body=b"", seat=0, **more):
            return request("POST" if body else "GET", f"/v1/sessions/{session_id}{route}", tokens[seat], body, **more)

        return to

    with start("ours", url) as server, closing(bootstrap(url)) as services:
        yield server, put


@asynccontextmanager
async def running(*clients):
    tasks = [asyncio.ensure_future(client()) for client in clients]
    yield
    for task in tasks:
        task.cancel()
    for outcome in await asyncio.gather(*tasks, return_exceptions=True):
        if isinstance(outcome, Exception):
            raise outcome


async def asking(server, requests, pause=0):
    """Each in turn, again as soon as it is answered. Any refusal fails the run."""
    with closing(await Wire.to(server)) as wire:
        for raw in cycle(requests):
            await wire.ask(raw)
            await asyncio.sleep(pause)


async def listening(server, raw):
    with closing(await Wire.to(server)) as wire:
        await wire.ask(raw)
        while await wire.reader.read(2**16):
            pass


async def beside(server, clients, asks):
    """For each of those requests, its median time under the load against that without. And the most memory held."""
    found, peak = defaultdict(list), 0
    with closing(await Wire.to(server)) as wire:

        async def sample(is_loaded):
            ends = time.monotonic() + SECONDS
            while time.monotonic() < ends:
                for name, raw in asks.items():
                    found[name, is_loaded].append(await wire.timed(raw))
                    await asyncio.sleep(PACE)

        for _ in range(3):
            await sample(False)
            async with running(*clients):
                await asyncio.sleep(0.5)
                await sample(True)
                peak = max(peak, memory(server))
            # Work that was queued for clients who have left would make the next idle round look slow.
            while await asyncio.to_thread(psutil.Process(server.process.pid).cpu_percent, 1) > 20:
                pass
    return [times(name, median(found[name, True]), median(found[name, False]), most=5) for name in asks], peak


def other_table(put):
    return put(MemorySession("finale"))("/commands/say", SAY)


async def many_large(engine, new_database):
    return [*await of_talk(new_database()), *await of_battles(new_database())]


async def of_talk(url):
    with site(url) as (server, put), closing(await Wire.to(server)) as wire:
        story = big_session(19_000, 480)
        tables = [put(story, is_large=True) for _ in range(5)]

        async def in_turn(count):
            return median([await wire.timed(to("/commands/say", SAY)) for to in 4 * tables[:count]])

        five, three = await medians(9, partial(in_turn, 5), partial(in_turn, 3))
        reads = [to(route) for route in ("", "/prompt", "/transcript?limit=50") for to in tables]
        readers = [partial(asking, server, reads[n % 15 :] + reads[: n % 15]) for n in range(20)]
        figures, peak = await beside(server, readers, {"A command while 20 clients read those five": other_table(put)})
    return [
        times("Commands at five sessions of 29 MiB in turn, against three", five, three, most=1.5),
        *figures,
        Figure("The server's memory with those five", peak / 1e6, most=800, unit=" MB"),
    ]


async def of_battles(url):
    """The state shows every word of a battle, so here each answer is 27 MB."""
    with site(url) as (server, put):
        story = board_of(4700, spends=True, text=lambda number: (50 * line(number))[:2000])
        tables = [put(story, is_large=True) for _ in range(5)]
        seats = [partial(to, seat=seat) for seat in range(PLAYERS) for to in tables]
        askers = [partial(asking, server, [to(""), to("/commands/say", SAY)]) for to in seats]
        as_pages = f"/stream?after={story.table.seq}&transcript=true&state=true&prompt=true&calls=true"
        pages = [partial(listening, server, to(as_pages)) for to in seats]
        talk = partial(asking, server, [to("/commands/say", SAY, minimal=True) for to in tables], pause=0.2)
        figures, peaks = [], []
        for doing, clients in (("read and play", askers), ("hold the pages' streams to", [*pages, talk])):
            name = f"A command while 20 clients {doing} five whose states are 27 MB"
            found, peak = await beside(server, clients, {name: other_table(put)})
            figures, peaks = [*figures, *found], [*peaks, peak]
    return [*figures, Figure("The server's memory with those states", max(peaks) / 1e6, most=800, unit=" MB")]


async def long_board(engine, new_database):
    with site(new_database()) as (server, put), closing(await Wire.to(server)) as wire:

        def pages(session):
            to = put(session, is_large=session.table.seq > 5000)
            return [to(f"/replay?as=spectator&after={after}") for after in range(0, session.table.seq, 1000)]

        async def replay(requests):
            return sum([await wire.timed(raw) for raw in requests])

        figures, boards = [], {}
        for name, spends in (("added", False), ("added and spent", True)):
            boards[spends] = [pages(board_of(props, spends)) for props in (2600, 260)]
            found = await medians(9, *(partial(replay, each) for each in boards[spends]))
            figures.append(times(f"Replay of 2,600 props {name}, against 260", *found, most=12))
        asks = {
            "A command while 6 clients replay 2,600 props": other_table(put),
            "A short game's export while they do": put(talkative("finale", 0))("/export/md"),
        }
        return figures + (await beside(server, 6 * [partial(asking, server, boards[False][0])], asks))[0]


async def resuming(engine, new_database):
    with site(new_database()) as (server, put):
        to = put(big_session(19_000, 480), is_large=True)
        streams = [partial(listening, server, to(f"/stream?captions=true&after={190 * n}")) for n in range(100)]
        name = "A command while 100 streams with captions catch up on 19,000 events"
        figures, peak = await beside(server, streams, {name: other_table(put)})
    return [*figures, Figure("The server's memory with those streams catching up", peak / 1e6, most=800, unit=" MB")]


async def beside_a_book(engine, new_database):
    with site(new_database()) as (server, put):
        book = put(talkative("bell", 1900))("/export/epub")  # as long as can be without being large work
        paths = {"`robots.txt`": "/robots.txt", "The feed": "/stories/feed.atom"}
        paths["A preview's picture"] = "/stories/pictures/bell.png"
        asks = {f"{name} while an EPUB is being made": request("GET", path) for name, path in paths.items()}
        asks["A command while an EPUB is being made"] = other_table(put)
        return (await beside(server, [partial(asking, server, [book])], asks))[0]


async def overload(engine, new_database):
    patient, impatient = [await flood(new_database(), obeys) for obeys in (True, False)]
    return [*patient, *(each._replace(measure=f"{each.measure}, if they ignore `Retry-After`") for each in impatient)]


async def flood(url, obeys):
    taken = defaultdict(list)

    async def client(requests):
        with closing(await Wire.to(server)) as wire:
            for raw in cycle(requests):
                began = time.perf_counter()
                status, body = await wire.exchange(raw)
                assert status == 200 or b'"overloaded"' in body, body
                taken[status].append(time.perf_counter() - began)
                await asyncio.sleep(1 + random.random() if obeys and status == 503 else 0)

    with site(url) as (server, put), closing(await Wire.to(server)) as wire:
        tables, other = [put(MemorySession("finale")) for _ in range(20)], other_table(put)
        idle = median([await wire.timed(other) for _ in range(200)])
        async with running(*(partial(client, [to("/commands/say", SAY), to("")]) for to in 25 * tables)):
            await asyncio.sleep(2)
            taken.clear()
            during = median([await wire.timed(other) for _ in range(100)])
    shed = len(taken[503]) / (len(taken[200]) + len(taken[503]))
    return [
        Figure("Requests refused while 500 clients send commands and reads", 100 * shed, least=1, unit="%"),
        times("One of theirs that is admitted, against an idle command", median(taken[200]), idle, most=None),
        times("One that is refused, against the same", median(taken[503] or [0]), idle, most=None),
        times("Another table's command meanwhile, against the same", during, idle, most=None),
    ]
