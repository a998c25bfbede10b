"""What a lane takes on, which requests share one, and what is said when the process runs out of something."""

import asyncio
import json
import sys
import threading
import time
from contextlib import ExitStack, closing, contextmanager
from functools import partial
from pathlib import Path
from types import SimpleNamespace

import httpx
import psutil
import pytest

from domain.table.commands import Create
from domain.table.refusals import Refusal
from service.api.app import create_flask
from service.api.server import admission, lanes
from service.api.server.admission import MOST_IN_A_BURST, MOST_QUEUED, Admission
from service.api.server.exchange import Holdings
from service.api.server.limits import Limiter
from service.api.server.preemption import Preemption
from service.api.server.sending import MOST_IN_MEMORY, MOST_ON_DISK
from service.api.settings import Settings
from service.api.weighing import PROMPT
from service.log.database import Database
from service.problems import Unavailable
from tests.support.big import big_archive
from tests.support.client import Table, ask, ok, refused
from tests.support.server import Server, eventually

NDJSON = {"Content-Type": "application/x-ndjson"}
needs_prlimit = pytest.mark.skipif(not hasattr(psutil, "RLIMIT_FSIZE"), reason="needs Linux's prlimit")


def admitted(queue, stack, subjects):
    count = 0
    for subject in subjects:
        try:
            stack.enter_context(queue.admitting(subject))
            count += 1
        except Refusal as refusal:
            assert refusal.code.name == "overloaded"
    return count


def test_a_burst_is_taken_but_a_standing_queue_is_kept_short_and_open_to_other_tables(monkeypatch):
    queue = Admission()
    with ExitStack() as stack:
        assert admitted(queue, stack, ["a"] * 300) == MOST_IN_A_BURST
    monkeypatch.setattr(admission, "BURST_SECONDS", 0)
    with ExitStack() as stack:
        assert admitted(queue, stack, ["a"] * 300) == MOST_QUEUED
        assert admitted(queue, stack, ["b", "b", "a", None]) == 2
        assert admitted(queue, stack, map(str, range(300))) == MOST_QUEUED - 3


@pytest.mark.parametrize(("is_moving", "blamed"), [(True, Refusal), (False, Unavailable)])
def test_a_request_that_waits_in_vain_blames_the_database_only_if_nothing_moves(monkeypatch, is_moving, blamed):
    monkeypatch.setitem(lanes.DEADLINES, "writes", 0.4)
    stuck, ran = threading.Event(), []

    async def wait_behind_a_stuck_one():
        with closing(lanes.Lanes()) as threads:
            ahead = asyncio.ensure_future(threads.pull("writes", stuck.wait, "a"))
            await asyncio.sleep(0)
            waiting = asyncio.ensure_future(threads.run("writes", lambda: ran.append(1), "a"))
            while not waiting.done():
                await (threads.run("writes", int, "b") if is_moving else asyncio.sleep(0.01))
            stuck.set()
            await ahead
            return waiting.exception()

    assert (isinstance(asyncio.run(wait_behind_a_stuck_one()), blamed), ran) == (True, [])


def test_a_long_queue_of_quick_work_never_blames_the_database_and_finishes_what_it_begins(monkeypatch):
    monkeypatch.setitem(lanes.DEADLINES, "feeds", 1)
    begun = []

    def work(number):
        begun.append(number)
        time.sleep(0.15)
        return number

    async def crowd():
        with closing(lanes.Lanes()) as threads:
            asked = (threads.run("feeds", partial(work, number)) for number in range(12))
            return await asyncio.gather(*asked, return_exceptions=True)

    outcomes = asyncio.run(crowd())
    assert outcomes[: len(begun)] == begun
    assert {each.code.name for each in outcomes[len(begun) :]} == {"overloaded"}


def test_threads_take_short_turns_for_as_long_as_any_computes_and_no_longer():
    preemption, usual = Preemption(), sys.getswitchinterval()

    def after_another_has_failed():
        with pytest.raises(ZeroDivisionError):
            preemption.run(lambda: 1 / 0)
        return sys.getswitchinterval()

    assert preemption.run(after_another_has_failed) < usual / 100
    assert sys.getswitchinterval() == usual


def test_a_view_that_outlives_its_answer_keeps_no_stream_counted():
    limiter, held = Limiter({"seat_streams": 1}), Holdings()
    held.close()
    for _ in range(2):
        held.hold(limiter.holding("seat_streams", 0))
    with limiter.holding("seat_streams", 0), pytest.raises(Refusal):
        limiter.spend("seat_streams", 0)


@pytest.fixture(scope="module")
def site(new_database):
    with Server(new_database()) as server:
        yield server


def answer_of(connection):
    """Its status, and its code if it is a problem."""
    with connection.makefile("rb") as answer:
        status, headers = int(answer.readline().split()[1]), list(iter(answer.readline, b"\r\n"))
        if status < 400:
            return status, None
        assert any(line.startswith(b"retry-after: ") for line in headers)
        (length,) = (int(line.split()[1]) for line in headers if line.startswith(b"content-length"))
        return status, json.loads(answer.read(length))["code"]


def test_commands_past_the_queue_are_refused_at_once_and_not_carried_out(site):
    table = Table(site.http)
    say = f"{table.path}/commands/say", table.tokens[0], b'{"text": "a"}'
    with ExitStack() as stack, closing(Database(site.database)) as database:
        with database.writing():
            sent = [stack.enter_context(ask(site, *say)) for _ in range(MOST_IN_A_BURST + 1)]
            eventually(lambda: '"overloaded"' in site.log)
            late = table.send(1, "say", {"text": "あ"})
            assert (refused(late), late.headers["Retry-After"]) == ((503, "overloaded"), "1")
            assert (late.headers["Access-Control-Allow-Origin"], table.state()["seq"]) == ("*", 4)
        answers = [answer_of(each) for each in sent]
    assert set(answers) == {(200, None), (503, "overloaded")}
    assert table.state()["seq"] == 4 + answers.count((200, None)) >= 4 + MOST_QUEUED


def test_only_a_poll_that_will_wait_is_spared_from_refusal(services):
    app, host = create_flask(Settings("unused"), services), services.sessions.create(Create("finale", "あ"))

    def is_spared(query):
        with app.test_request_context(f"/v1/sessions/{host['id']}/prompt?{query}"):
            return PROMPT.lingers()

    assert is_spared("wait=5&after=1")  # since nothing is known of a session that is not in the cache
    services.repository.get(host["id"])
    assert is_spared("wait=5&after=2") and is_spared("wait=5&until=urgent")
    assert not any(map(is_spared, ("", "wait=0&after=2", "wait=5&after=1", "wait=x")))


def test_streams_and_long_polls_that_come_all_at_once_are_not_refused(site):
    table = Table(site.http, visibility="public")
    process = psutil.Process(site.process.pid)
    with ExitStack() as stack:
        process.suspend()
        routes = ["/stream", "/prompt?wait=0.1&after=4"] * (MOST_IN_A_BURST // 2 + 20)
        sent = [stack.enter_context(ask(site, table.path + route)) for route in routes]
        process.resume()
        assert {answer_of(each) for each in sent} == {(200, None)}


def test_refusals_past_the_most_in_a_second_are_held_back(monkeypatch):
    waits, clock, refusals = [], [0.5], admission.Refusals()

    async def refuse(count):
        for _ in range(count):
            await refusals.pace()

    async def sleep(seconds):
        waits.append(seconds)

    monkeypatch.setattr(admission, "time", SimpleNamespace(monotonic=lambda: clock[0]))
    monkeypatch.setattr(admission, "asyncio", SimpleNamespace(sleep=sleep))
    asyncio.run(refuse(admission.MOST_REFUSALS + 2))
    clock[0] += 1
    asyncio.run(refuse(admission.MOST_REFUSALS))
    assert waits == [1, 1]


def test_cheap_reads_share_no_lane_with_a_long_story_being_told(postgres):
    with Server(postgres.new_database()) as server, closing(Database(server.database)) as database:
        session_id, archive = big_archive(500, 10)
        ok(server.http.post("/v1/stories", content=archive, headers=NDJSON))
        short = Table(server.http)
        short.state()
        with database.writing() as connection:
            connection.exec_driver_sql("LOCK stories")  # which a reading page looks at, for its episodes
            waiting = ask(server, f"/stories/{session_id}")
            eventually(lambda: connection.exec_driver_sql("SELECT count(*) FROM pg_locks WHERE NOT granted").scalar())
            cheap = [server.http.get(path) for path in ("/robots.txt", "/stories/pictures/bell.png")]
            assert [each.status_code for each in (*cheap, short.get(0, "/export/md"))] == [200] * 3
        with waiting:
            assert answer_of(waiting) == (200, None)


@contextmanager
def limited(server, resource, most):
    process = psutil.Process(server.process.pid)
    limits = process.rlimit(resource)
    process.rlimit(resource, (most, limits[1]))
    try:
        yield process
    finally:
        process.rlimit(resource, limits)


@needs_prlimit
def test_a_full_temporary_folder_is_named_for_a_large_body_and_for_a_large_answer(site):
    (session_id, archive), (_, other) = big_archive(600, 1000), big_archive(600, 1000)
    ok(site.http.post("/v1/stories", content=archive, headers=NDJSON))
    export = f"/v1/sessions/{session_id}/export/archive"
    with limited(site, psutil.RLIMIT_FSIZE, 2**19):
        answers = [site.http.post("/v1/stories", content=other, headers=NDJSON), site.http.get(export)]
    assert [refused(each) for each in answers] == [(503, "no_temporary_space")] * 2
    assert len(ok(site.http.get(export)).content.splitlines()) == len(archive.splitlines())


@pytest.fixture(scope="module")
def endless_battle(site):
    table = Table(site.http, "bell").play(until=lambda state: state["step"] == "props")
    state = table.state()

    def do(seat, command, **body):
        return ok(table.request("POST", seat, f"/commands/{command}", {"Prefer": "return=minimal"}, json=body))

    for _ in range(400):  # 4.8 MB, which is more than Linux buffers for a socket
        prop = do(state["waiting_for"][0], "add_prop", name="品")["events"][0]["seq"]
        do(state["royale"]["battle"]["challenger"], "describe", text="斬" * 4000, props=[prop])
    return table


def temporary_files(server):
    folder = Path(f"/proc/{server.process.pid}/fd")
    return [each for each in folder.iterdir() if each.resolve().name.endswith("(deleted)") and int(each.name) > 2]


def uncompressed(table):
    return table.request("GET", 0, "", {"Accept-Encoding": "identity"})


@contextmanager
def slow_readers(server, table, count, route=""):
    with ExitStack() as stack:
        readers = [ask(server, table.path + route, table.tokens[0], slowly=True) for _ in range(count)]
        assert {answer_of(stack.enter_context(each)) for each in readers} == {(200, None)}
        yield
    eventually(lambda: not temporary_files(server))


@needs_prlimit
@pytest.mark.parametrize("route", ["", "/stream?state=true&after=100000"])
def test_a_state_of_megabytes_waits_on_disk_for_slow_clients_and_arrives_whole(site, endless_battle, route):
    whole = endless_battle.state()
    with slow_readers(site, endless_battle, MOST_IN_MEMORY + 3, route):
        eventually(lambda: len(temporary_files(site)) == 3)
        with endless_battle.stream(0, state="true", after=100_000) as listener:
            assert listener.message()["data"] == ok(uncompressed(endless_battle)) == whole


@needs_prlimit
def test_with_no_place_for_it_a_read_is_refused_a_stream_ends_and_a_command_is_answered(site, endless_battle):
    with slow_readers(site, endless_battle, MOST_IN_MEMORY), limited(site, psutil.RLIMIT_FSIZE, 2**20):
        before = site.memory
        for _ in range(20):
            assert refused(uncompressed(endless_battle)) == (503, "no_temporary_space")
            with endless_battle.stream(0, state="true", after=100_000) as listener:
                assert listener.rest() == []
        assert site.memory - before < 60e6  # of the 96 MB that were built for each
    with slow_readers(site, endless_battle, MOST_IN_MEMORY + MOST_ON_DISK):
        assert refused(uncompressed(endless_battle)) == (503, "overloaded")
        assert len(endless_battle.do(0, "say", text="あ")["state"]["royale"]["battle"]["entries"]) == 400


@needs_prlimit
def test_streams_are_refused_before_connections_and_those_before_files_run_out(new_database):
    with Server(new_database()) as server, ExitStack() as stack:
        table = Table(server.http, visibility="public")
        stack.enter_context(limited(server, psutil.RLIMIT_NOFILE, 160))
        streams = [answer_of(stack.enter_context(ask(server, f"{table.path}/stream"))) for _ in range(100)]
        assert set(streams) == {(200, None), (503, "too_many_connections")} and 50 < streams.count((200, None)) <= 60
        table.say(0, "まだ話せる")
        assert "まだ話せる" in ok(table.get(0, "/export/html")).text
        idle = [answer_of(stack.enter_context(ask(server, "/robots.txt"))) for _ in range(40)]
        assert (idle[0], idle[-1]) == ((200, None), (503, "too_many_connections"))


@needs_prlimit
def test_with_no_file_left_a_program_is_told_so_and_a_browser_gets_a_page_that_tries_again(new_database):
    with Server(new_database()) as server, httpx.Client(base_url=server.url, trust_env=False) as browser:
        table = Table(server.http, visibility="public").play()
        browser.get("/health")  # since no connection can be accepted either
        with limited(server, psutil.RLIMIT_NOFILE, 3):
            answer = table.get(0, "/export/html")
            page = browser.get(f"/stories/{table.id}", headers={"Accept": "text/html"})
        assert refused(answer) == (503, "too_many_connections")
        assert (page.status_code, page.headers["Refresh"], "too_many_connections" in page.text) == (503, "7", True)
        assert ok(table.get(0, "/export/html"))
