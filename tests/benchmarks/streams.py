"""What open streams, long polls and idle workers cost, and how soon streams hear."""

import asyncio
import time
from contextlib import closing
from functools import partial
from statistics import median, quantiles

import psutil

from service.api.queries import LONGEST_WAIT
from service.api.server.lanes import THREADS
from service.log.chain import epoch_ms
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


def fix_statistics(server, *, analyze):
    """Otherwise PostgreSQL's plans, and so the figure, would depend on when autovacuum happened to come by."""
    with closing(Database(server.database)) as database, database.writing() as connection:
        if not database.is_sqlite:
            for table in ("events", "sessions", "followers"):
                connection.exec_driver_sql(f"ALTER TABLE {table} SET (autovacuum_enabled = false)")
                if analyze:
                    connection.exec_driver_sql(f"ANALYZE {table}")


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


async def keep_polling(server, path, token, wait):
    with closing(await Wire.to(server)) as wire:
        while True:
            began = time.monotonic()
            await wire.ask(request("GET", f"{path}/prompt?after=6&wait={wait}&until=urgent", token))
            assert time.monotonic() - began > wait - 0.1, "it was not held back"
            wait = LONGEST_WAIT


async def polls(engine, new_database):
    """First with every wait at its start, and then spread evenly, as they come to be in time."""
    with start("ours", new_database()) as crowded, start("ours", new_database()) as empty:
        for server in (crowded, empty):
            fix_statistics(server, analyze=False)
        with closing(Database(crowded.database)) as database:
            tables = [stored(database, MemorySession("finale", 5)) for _ in range(400)]
        seats = [(f"/v1/sessions/{session_id}", token) for session_id, tokens in tables for token in tokens]
        speakers = [await speaker(server) for server in (crowded, empty)]

        async def beside(waits):
            clients = []
            for (path, token), wait in zip(seats, waits, strict=True):
                clients.append(asyncio.ensure_future(keep_polling(crowded, path, token, wait)))
                await speakers[0][0].ask(request("GET", path, token))  # so that they come as fast as it answers
            await asyncio.sleep(1)
            found = await medians(21, *(partial(latency, *each) for each in speakers))
            threads = [psutil.Process(server.process.pid).num_threads() for server in (crowded, empty)]
            assert [client.exception() for client in clients if client.done()] == []
            for client in clients:
                client.cancel()
            await asyncio.sleep(5)  # for it to see them go
            return found, threads

        waiting, (threads, without) = await beside([LONGEST_WAIT] * 2000)
        renewing, _ = await beside([LONGEST_WAIT * (n * 37 % 2000 + 1) / 2000 for n in range(2000)])
        for each in speakers:
            each[0].close()
    most = without + THREADS["reads"]  # which take them in
    return [
        times("A command with 2,000 long polls waiting against none", *waiting, most=1.1),
        Figure("The server's threads with those polls", threads, f"{without} with none", most=most, unit=""),
        times("The same command while 40 of them a second run out and are asked again", *renewing, most=1.25),
    ]


async def followed(engine, new_database):
    """Half the tables wait in a lobby with a bot, and half have a webhook that has been sent everything."""
    nowhere = f"http://127.0.0.1:{free_port()}"
    with start("ours", new_database(), webhook_origins=nowhere) as crowded, start("ours", new_database()) as empty:
        wire = await Wire.to(crowded)
        fix_statistics(empty, analyze=False)
        for turn in range(500):
            if turn == 10:  # the worst time: to read a whole table is still the cheapest plan
                fix_statistics(crowded, analyze=True)
            for route, body in (("commands/add_bot", {}), ("hooks", {"url": nowhere})):
                path, (token,) = await wire.open_table("finale", 1)
                await wire.post(f"{path}/{route}", body, token)
        await asyncio.sleep(5)  # for the bots to look at their lobbies
        speakers = [await speaker(server) for server in (crowded, empty)]
        found = await medians(21, *(partial(latency, *each) for each in speakers))
        for each in (wire, *(each[0] for each in speakers)):
            each.close()
    return [times("A command with 1,000 idle tables that have bots or webhooks, against none", *found, most=1.1)]


async def reminders(engine, new_database):
    """Each table is a lobby that waits for its host, who has been called through a webhook."""

    async def receive(reader, writer):
        with closing(writer):
            await reader.readuntil(b"\r\n\r\n")
            writer.write(b"HTTP/1.1 204 No Content\r\nConnection: close\r\n\r\n")
            await reader.read()

    receiver = await asyncio.start_server(receive, "127.0.0.1", 0, backlog=512)
    url = f"http://127.0.0.1:{receiver.sockets[0].getsockname()[1]}"
    with start("ours", new_database(), webhook_origins=url) as crowded, start("ours", new_database()) as empty:
        for server in (crowded, empty):
            fix_statistics(server, analyze=False)
        wire, lobby = await Wire.to(crowded), MemorySession("finale", 3)
        with closing(receiver), closing(Database(crowded.database)) as database:
            for _ in range(1000):
                session_id, tokens = stored(database, lobby)
                await wire.post(f"/v1/sessions/{session_id}/hooks", {"url": url, "reminders": True}, tokens[0])
            while alarms_set(database) < 1000:
                await asyncio.sleep(1)
        speakers = [await speaker(server) for server in (crowded, empty)]
        found = await medians(21, *(partial(latency, *each) for each in speakers))
        for each in (wire, *(each[0] for each in speakers)):
            each.close()
    return [times("A command with 1,000 tables whose reminders are not yet due, against none", *found, most=1.1)]


def alarms_set(database):
    with database.connect() as connection:
        return connection.exec_driver_sql(f"SELECT count(*) FROM followers WHERE alarm > {epoch_ms()}").scalar()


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
