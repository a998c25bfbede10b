"""What open streams and idle workers cost, and how soon streams hear."""

import asyncio
import time
from contextlib import closing
from functools import partial
from statistics import median, quantiles

from service.log.database import Database
from tests.benchmarks.games import stored
from tests.benchmarks.length import SAY
from tests.benchmarks.rounds import Figure, medians, megabytes, start, times
from tests.benchmarks.wire import Wire, request
from tests.support.memory import MemorySession
from tests.support.postgres import free_port


async def listen(server, path, token):
    wire = await Wire.to(server)
    await wire.ask(request("GET", f"{path}/stream?after=6", token))
    return wire


async def speaker(server):
    wire = await Wire.to(server)
    path, tokens = await wire.open_table("finale", 5)
    return wire, request("POST", f"{path}/commands/say", tokens[0], SAY), path, tokens


async def latency(wire, say, *_):
    return median([await wire.timed(say) for _ in range(100)])


async def idle(engine, new_database):
    with start("ours", new_database()) as crowded, start("ours", new_database()) as empty:
        listeners, lobby = [], MemorySession("finale", 5)
        with closing(Database(crowded.database)) as database:
            for _ in range(1000):
                session_id, tokens = stored(database, lobby)
                listeners += await asyncio.gather(*(listen(crowded, f"/v1/sessions/{session_id}", t) for t in tokens))
        speakers = [await speaker(server) for server in (crowded, empty)]
        found = await medians(21, *(partial(latency, *each) for each in speakers))
        memory = megabytes(crowded)
        for wire in (*listeners, *(each[0] for each in speakers)):
            wire.close()
    return [
        times("A command with 5,000 idle streams against none", *found, most=1.25),
        Figure("The server's memory with those streams", memory, most=250, unit=" MB"),
    ]


async def followed(engine, new_database):
    """Half the tables wait in a lobby with a bot, and half have a webhook that has been sent everything."""
    nowhere = f"http://127.0.0.1:{free_port()}"
    with start("ours", new_database(), webhook_origins=nowhere) as crowded, start("ours", new_database()) as empty:
        wire = await Wire.to(crowded)
        for _ in range(500):
            for route, body in (("commands/add_bot", {}), ("hooks", {"url": nowhere})):
                path, (token,) = await wire.open_table("finale", 1)
                await wire.post(f"{path}/{route}", body, token)
        await asyncio.sleep(5)  # for the bots to look at their lobbies
        speakers = [await speaker(server) for server in (crowded, empty)]
        found = await medians(21, *(partial(latency, *each) for each in speakers))
        for each in (wire, *(each[0] for each in speakers)):
            each.close()
    return [times("A command with 1,000 idle tables that have bots or webhooks, against none", *found, most=1.1)]


async def delivery(engine, new_database):
    with start("ours", new_database()) as server:
        alone, (wire, say, path, tokens) = await speaker(server), await speaker(server)
        listeners = [await listen(server, path, token) for token in tokens]

        async def paced(once, count):
            took, due = [], time.perf_counter()
            for _ in range(count):
                due += 0.01
                await asyncio.sleep(due - time.perf_counter())
                took.append(await once())
            return took

        async def heard():
            began = time.perf_counter()
            answer = asyncio.ensure_future(wire.ask(say))
            for listener in listeners:
                await listener.reader.readuntil(b"}\n\n")
            took = time.perf_counter() - began
            await answer
            return took

        async def slowest():
            return quantiles(await paced(heard, 300), n=100)[-1]

        async def usual():
            return median(await paced(partial(alone[0].timed, alone[1]), 100))

        found = await medians(3, slowest, usual)
        for each in (*listeners, wire, alone[0]):
            each.close()
    return [times("Five listeners served, p99, against an idle command", *found, most=5)]
