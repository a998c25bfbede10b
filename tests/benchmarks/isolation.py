"""What one client's large work costs another table's commands."""

import asyncio
import subprocess
import threading
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from itertools import count
from statistics import median

import httpx
import psutil

from tests.benchmarks.games import LINE, compact
from tests.benchmarks.rounds import Figure, start
from tests.benchmarks.wire import Wire, request
from tests.support.big import LAST_LINE, big_archive
from tests.support.client import Table
from tests.support.server import KATARIBE, environment

SAY = compact({"text": LINE})
NDJSON = {"Content-Type": "application/x-ndjson"}
PACE = 0.01  # seconds between the other table's commands
SECONDS = 6  # for which a load is kept up; what is still waiting then is abandoned


def memory(server):
    """Of all its processes, with shared pages counted for each."""
    parent, total = psutil.Process(server.process.pid), 0
    for process in (parent, *parent.children(recursive=True)):
        with suppress(psutil.NoSuchProcess):
            total += process.memory_info().rss
    return total


class Bystander:
    def __init__(self, server):
        self._server = server

    async def during(self, work):
        """Its commands' times while the work runs in a thread, and the most memory that the server held."""
        wire, times, peak = await Wire.to(self._server), [], 0
        path, tokens = await wire.open_table("finale", 3)
        running, raw = (
            asyncio.ensure_future(asyncio.to_thread(work)),
            request("POST", f"{path}/commands/say", tokens[0], SAY),
        )
        while not running.done():
            times.append(await wire.timed(raw))
            peak = max(peak, memory(self._server)) if len(times) % 10 == 1 else peak
            await asyncio.sleep(PACE)
        wire.close()
        return sorted(times), peak, running.result()


def crowd(server, clients, ask):
    """Each client asks again as soon as it is answered. Returns the statuses, of which there is at least one."""
    statuses, done = [], threading.Event()

    def client(http):
        with suppress(httpx.TransportError, RuntimeError):  # it was cut off
            for turn in count():
                with ask(http, turn) as response:
                    for _ in response.iter_raw():
                        pass
                statuses.append(response.status_code)
                if done.is_set():
                    return

    with httpx.Client(base_url=server.url, timeout=300, trust_env=False) as http, ThreadPoolExecutor(clients) as pool:
        running = [pool.submit(client, http) for _ in range(clients)]
        time.sleep(SECONDS)
        done.set()
        for each in running:
            each.result()
    return statuses


def getting(server, clients, path, **params):
    return lambda: crowd(server, clients, lambda http, _: http.stream("GET", path, params=params))


def imported(server, archive):
    """Returns once a search finds its last line."""
    host = server.http.post("/v1/stories", content=archive, headers=NDJSON, timeout=300).json()
    while host["id"] not in server.http.get("/v1/stories", params={"q": LAST_LINE[0]}).text:
        time.sleep(1)
    return Table.existing(server.http, host["id"], [host["token"]])


def loads(server):
    big_id, archive = big_archive(19_800, 480)
    big, long = Table.existing(server.http, big_id, []), imported(server, big_archive(225, 1000)[1])
    # As an editor would have saved them: a legal story cannot come to 62 MiB otherwise.
    padded = [big_archive(19_800, 480)[1].replace(b"\n", b" " * 1380 + b"\n") for _ in range(2)]

    def amend(http, turn):
        body = {"event": 1, "field": "title", "text": f"題{turn}"}
        return http.stream("POST", f"{long.path}/commands/amend", json=body, headers=long.auth(0))

    def import_both():
        with ThreadPoolExecutor(2) as pool:
            answers = pool.map(
                lambda file: server.http.post("/v1/stories", content=file, headers=NDJSON, timeout=300), padded
            )
            return [answer.status_code for answer in answers]

    def rebuild():
        subprocess.run(
            [*KATARIBE, "rebuild"], env=environment(database=server.database), check=True, capture_output=True
        )
        return [200]

    return {
        "importing and indexing the big story": lambda: imported(server, archive) and [201],
        "12 searches of 100 terms": getting(server, 12, "/v1/stories", q=" ".join(LAST_LINE)),
        "16 archive exports": getting(server, 16, f"{big.path}/export/archive"),
        "16 `?at=` reads": getting(server, 16, big.path, at=19_000),
        "4 `json` exports": getting(server, 4, f"{big.path}/export/json"),
        "4 reading pages": getting(server, 4, f"/stories/{big.id}"),
        "16 prompts": getting(server, 16, f"{big.path}/prompt"),
        "16 Atom feeds": getting(server, 16, "/stories/feed.atom"),
        "16 sitemaps": getting(server, 16, "/sitemap.xml"),
        "16 change feeds": getting(server, 16, "/v1/stories/changes"),
        "amending a 90,000-character story's title": lambda: crowd(server, 1, amend),
        "2 imports of 62 MiB": import_both,
        "`kataribe rebuild`": rebuild,
    }


async def isolation(engine, new_database):
    with start("ours", new_database()) as server:
        bystander, figures, peak = Bystander(server), [], 0
        for name, load in loads(server).items():
            idle = median((await bystander.during(lambda: time.sleep(1)))[0])
            times, most, statuses = await bystander.during(load)
            assert statuses and max(statuses) < 300, (name, statuses)
            p99, peak = times[len(times) * 99 // 100], max(peak, most)
            figures.append(Figure(f"A command during {name}, median", median(times) / idle, most=5))
            figures.append(Figure(f"A command during {name}, p99", p99 / idle, most=50))
    return [*figures, Figure("The server's memory at its peak in those", peak / 1e6, most=800, unit=" MB")]
