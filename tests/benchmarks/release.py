"""This tree beside the first release, on the same archives."""

import subprocess
import sys
import tempfile
from contextlib import ExitStack
from functools import partial
from io import BytesIO
from itertools import count
from pathlib import Path
from zipfile import ZipFile

from service.operating.demo import Bots
from tests.benchmarks.games import PLAYERS, line
from tests.benchmarks.rounds import medians, seconds, times
from tests.benchmarks.wire import Wire, request
from tests.support.client import Table, ok
from tests.support.server import ROOT, Server, environment

RELEASE = "4e06832"
EXPORTS = ("md", "txt", "html", "epub", "ccfolia", "archive")  # those that it has
LINES_A_MOVE = 15
# It answers each path that it is given with the seconds that verifying took.
VERIFIER = """
import pathlib, sys, time
from service.archive.verify import verify
for path in sys.stdin:
    archive = pathlib.Path(path.strip()).read_bytes()
    began = time.perf_counter()
    verify(archive)
    print(time.perf_counter() - began, flush=True)
"""


def unpacked(folder):
    tree = subprocess.run(["git", "archive", "--format=zip", RELEASE], cwd=ROOT, capture_output=True, check=True).stdout
    with ZipFile(BytesIO(tree)) as files:
        files.extractall(folder / "release")
    return folder / "release"


def long_archive(server):
    """Written by the release, so that both can read it."""
    table, bots, said = Table(server.http, "bell", PLAYERS), Bots("bell", PLAYERS, 0), count()

    def state_of(seat):  # which the release gives without saying who is a bot
        return (state := table.state(seat)) | {"players": [{**each, "bot": False} for each in state["players"]]}

    while move := bots.next_move(state_of):
        for turn in range(LINES_A_MOVE):
            table.do(turn % PLAYERS, "say", text=line(next(said)))
        ok(table.send(*move))
    return ok(table.get(0, "/export/archive")).content


async def reading(server, wire, archives):
    """By name, what times each reading of all these archives."""
    headers = {"Content-Type": "application/x-ndjson"}
    seats = [ok(server.http.post("/v1/stories", content=archive, headers=headers)) for archive in archives]

    async def get(routes):
        asked = [(seat, route) for seat, each in zip(seats, archives, strict=True) for route in routes(each)]
        return sum([await wire.timed(request("GET", f"/v1/sessions/{s['id']}{r}", s["token"])) for s, r in asked])

    def pages(archive):
        return [f"/replay?after={after}" for after in range(0, archive.count(b"\n") - 1, 1000)]

    exports = {f"Export `{name}`": partial(get, lambda _, name=name: [f"/export/{name}"]) for name in EXPORTS}
    return {"Replay": partial(get, pages), **exports}


def verifying(verifier, paths):
    return sum(print(path, file=verifier.stdin, flush=True) or float(verifier.stdout.readline()) for path in paths)


async def release(engine, new_database):
    with ExitStack() as stack:
        folder, figures = Path(stack.enter_context(tempfile.TemporaryDirectory())), []
        trees = ROOT, unpacked(folder)  # `python -m` and `-c` import from the folder that they are started in
        with Server(new_database(), popen={"cwd": trees[1]}) as writer:
            (folder / "long.jsonl").write_bytes(long_archive(writer))
        servers = [stack.enter_context(Server(new_database(), popen={"cwd": tree})) for tree in trees]
        pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "text": True, "env": environment()}
        command = [sys.executable, "-c", VERIFIER]
        verifiers = [stack.enter_context(subprocess.Popen(command, cwd=tree, **pipes)) for tree in trees]
        sets = {"two evenings": sorted(ROOT.glob("tests/golden/1/*.jsonl")), "a long log": [folder / "long.jsonl"]}
        for what, paths in sets.items():
            wires, archives = [await Wire.to(server) for server in servers], [path.read_bytes() for path in paths]
            timed = [await reading(server, wire, archives) for server, wire in zip(servers, wires, strict=True)]
            for each, verifier in zip(timed, verifiers, strict=True):
                each["Verify"] = partial(verifying, verifier, paths)
            for name in timed[0]:
                found = await medians(15, *(each[name] for each in timed))
                figures.append(times(f"{name} of {what}, against the first release", *found, most=1.3))
            for wire in wires:
                wire.close()
        run = partial(subprocess.run, [sys.executable, "-m", "service.cli", "--help"], capture_output=True, check=True)
        found = await medians(7, *(partial(seconds, partial(run, cwd=tree)) for tree in trees))
    return [*figures, times("`kataribe --help`, against the first release", *found, most=0.5)]
