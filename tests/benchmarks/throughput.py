"""Commands a second, beside the peer and the floor."""

import asyncio
import time
from contextlib import closing
from functools import partial
from uuid import uuid4

from service.bootstrap import bootstrap
from service.log.migrate import migrate
from tests.benchmarks import peer
from tests.benchmarks.games import PLAYERS, as_stored, scripts, stored, talkative
from tests.benchmarks.rounds import Figure, medians, milliseconds, seconds, start
from tests.benchmarks.wire import Wire, request


async def on_ours(wire, number, minimal=False):
    path, tokens = await wire.open_table(scripts()[number].game, PLAYERS)
    steps = scripts()[number].steps
    return [request("POST", f"{path}/commands/{s.command}", tokens[s.seat], s.body, uuid4(), minimal) for s in steps]


async def on_peer(wire, number, minimal=False):
    game = await wire.post("/games", {"script": number})
    path, steps = f"/games/{game['id']}", scripts()[number].steps
    return [request("POST", f"{path}/commands/{s.command}", "-", s.body, minimal=minimal) for s in steps]


async def on_floor(wire, number):
    return [request("POST", "/floor", "-", step.body) for step in scripts()[number].steps]


async def rate(server, prepare):
    """Sixteen connections, each playing one whole game."""
    wires = [await Wire.to(server) for _ in scripts()]
    games = [await prepare(wire, number) for number, wire in enumerate(wires)]

    async def play(wire, requests):
        for each in requests:
            await wire.ask(each)
        wire.close()

    began = time.perf_counter()
    await asyncio.gather(*map(play, wires, games))
    return sum(map(len, games)) / (time.perf_counter() - began)


async def commands(engine, new_database):
    with (
        start("ours", new_database()) as one,
        start("ours", new_database(), workers=2) as two,
        start("peer", new_database()) as other,
    ):
        runs = [(one, on_ours), (other, on_peer), (one, on_floor), (two, on_ours)]
        runs += [(one, partial(on_ours, minimal=True)), (other, partial(on_peer, minimal=True))]
        ours, peers, floor, doubled, brief, briefs = await medians(5, *(partial(rate, *run) for run in runs))
    least = 2.0 if engine == "sqlite" else 2.2
    return [
        Figure("Commands/s against the peer", ours / peers, f"{ours:,.0f} : {peers:,.0f}", least),
        Figure("The same, with minimal answers from both", brief / briefs, f"{brief:,.0f} : {briefs:,.0f}", 2.5),
        Figure("Commands/s against the floor", ours / floor, f"{ours:,.0f} : {floor:,.0f}"),
        Figure("Commands/s with two workers against one", doubled / ours, f"{doubled:,.0f} : {ours:,.0f}"),
    ]


async def rebuild(engine, new_database):
    session, games = talkative("bell", 500), peer.application(new_database(), cache=False)
    game = peer.Game(0)
    for event in session.events[1:]:
        game.happen(0, as_stored(event))
    games.save(game)
    with closing(bootstrap(new_database())) as services, closing(games):
        migrate(services.database)
        session_id, _ = stored(services.database, session)

        def cold():
            services.repository.forget(session_id)
            return seconds(lambda: services.repository.get(session_id))

        ours, peers = await medians(101, cold, lambda: seconds(lambda: games.repository.get(game.id)))
    return [Figure("Cold rebuild of 500 events, faster than the peer", peers / ours, milliseconds(ours, peers), 4)]
