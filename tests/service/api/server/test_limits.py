"""What a careless or hostile client can cost."""

import json
import socket
import time
from contextlib import ExitStack, closing, suppress

import pytest

from domain.table.events import LineSpoken
from service.api.server.lanes import THREADS
from service.bootstrap import bootstrap
from service.log import store
from tests.support.client import Table, ok, refused
from tests.support.server import Server, eventually, in_process

NEW = {"game": "finale", "name": "あ"}
MIB = 2**20


@pytest.fixture(scope="module")
def impatient(new_database):
    with Server(new_database(), client_timeout=1.5, metrics=True) as server:
        yield server


@pytest.fixture(scope="module")
def ordinary(new_database):
    with Server(new_database(), rate_limits="on") as server:
        yield server


def begin(server, path, *headers, method="POST"):
    connection = socket.socket()
    connection.setsockopt(socket.SOL_SOCKET, socket.SO_RCVBUF, 4096)
    connection.settimeout(10)
    connection.connect(("127.0.0.1", server.port))
    connection.sendall("\r\n".join([f"{method} {path} HTTP/1.1", "Host: test", *headers, "", ""]).encode())
    return connection


def status(connection):
    return int(connection.recv(12)[9:])


def open_streams(server):
    return float(server.http.get("/metrics").text.rpartition("\nkataribe_open_streams ")[2].split()[0])


@pytest.mark.parametrize(("path", "most"), [("/v1/sessions", MIB // 4), ("/v1/stories", 96 * MIB)])
def test_a_declared_excess_is_refused_before_any_of_it_is_sent(impatient, path, most):
    with begin(impatient, path, f"Content-Length: {most + 1}", "Expect: 100-continue") as connection:
        assert status(connection) == 413


def test_an_endless_chunked_body_is_refused_unread_and_then_cut_off(impatient):
    before, chunk = impatient.memory, b"100000\r\n" + b" " * MIB + b"\r\n"
    with begin(impatient, "/v1/sessions", "Transfer-Encoding: chunked") as connection:
        connection.sendall(chunk)
        assert status(connection) == 413
        with pytest.raises(ConnectionError):
            for _ in range(1000):
                connection.sendall(chunk)
                time.sleep(0.01)
    assert impatient.memory - before < 16 * MIB


def test_a_chunked_archive_is_refused_at_its_own_limit(impatient):
    pieces = (b" " * MIB for _ in range(97))
    response = impatient.http.post("/v1/stories", content=pieces, headers={"Content-Type": "application/x-ndjson"})
    assert (*refused(response), "100,663,296" in response.text) == (413, "too_large", True)


def test_stalled_uploads_hold_no_thread_and_time_out(impatient):
    with ExitStack() as stack:
        stalled = [
            stack.enter_context(begin(impatient, "/v1/sessions", "Content-Length: 9"))
            for _ in range(3 * THREADS["writes"])
        ]
        assert impatient.http.get("/health").status_code == 200
        assert {status(connection) for connection in stalled} == {408}


def test_endless_or_stalled_headers_are_cut_off(impatient):
    with socket.create_connection(("127.0.0.1", impatient.port), 10) as connection:
        connection.sendall(b"GET /health HTTP/1.1\r\nX: " + b"x" * 70_000)
        assert status(connection) == 400
    with socket.create_connection(("127.0.0.1", impatient.port), 10) as connection, suppress(ConnectionResetError):
        connection.sendall(b"GET /health HTTP/1.1\r\n")
        assert connection.recv(1) == b""


def test_a_client_that_never_reads_costs_bounded_memory_and_is_dropped(impatient):
    table = Table(impatient.http, visibility="public")
    # A new process, because memory that the old one has freed would hide the cost.
    impatient.kill()
    impatient.start(wait=False)
    with closing(bootstrap(impatient.database)) as services:
        session = services.repository.get(table.id)
        records = session.recorded([LineSpoken("story", text="𠮷" * 4000, seat=0)] * 600)
        with services.database.writing() as connection:
            store.append(connection, table.id, session.hash, records)
    impatient.wait()
    assert table.state()["seq"] == 604
    before = impatient.memory
    with ExitStack() as stack:
        for _ in range(8):
            assert status(stack.enter_context(begin(impatient, f"{table.path}/stream", method="GET"))) == 200
        peak = []
        eventually(lambda: peak.append(impatient.memory) or open_streams(impatient) == 0)
    assert max(peak) - before < 8 * 4 * MIB  # the log is over 9 MiB


def test_each_rate_limit_refuses_with_a_time_to_wait(new_database):
    limits = "create=2,import=1,invites=2,commands=3,seat_streams=1,address_streams=2"
    with Server(new_database(), rate_limits=limits) as server:
        table, _ = Table(server.http, visibility="public"), Table(server.http, players=1)
        over = [server.http.post("/v1/sessions", json=NEW, headers={"X-Forwarded-For": "127.0.0.9"})]
        over += [server.http.post("/v1/stories") for _ in range(2)][1:]
        over += [table.send(0, "say", {"text": "あ"}) for _ in range(4)][3:]
        repeats = [table.send(2, "say", {"text": "あ"}, key="k").status_code for _ in range(4)]
        assert repeats == [200, 200, 200, 429]
        table.do(1, "say", text="別の席")
        with table.stream(0):
            over.append(table.get(0, "/stream"))
            with table.stream(None):
                over.append(table.get(1, "/stream"))
        table.invite, right = "WRONG", table.invite
        assert [table.join("客").status_code for _ in range(2)] == [403, 403]
        table.invite = right
        over.append(table.join("客"))
        assert [refused(answer) for answer in over] == [(429, "rate_limited")] * 6
        assert all(int(answer.headers["retry-after"]) > 0 for answer in over)

        def reopens():
            with server.http.stream("GET", f"{table.path}/stream", headers=table.auth(0)) as response:
                return response.status_code == 200

        eventually(reopens)


def test_a_whole_game_meets_no_default_limit(ordinary):
    assert Table(ordinary.http, "bell", players=6).play().state()["status"] == "finished"


def test_a_forwarded_address_is_believed_from_a_trusted_proxy(new_database):
    with Server(new_database(), rate_limits="create=1", trusted_proxies="localhost,10.1.2.3/8,proxy.test") as server:
        chains = ["127.0.0.2", "127.0.0.3", "127.0.0.4, 127.0.0.2", "::2", "::3", "127.0.0.3, 10.9.9.9"]
        answers = [server.http.post("/v1/sessions", json=NEW, headers={"X-Forwarded-For": each}) for each in chains]
        warning = json.loads(server.log.splitlines()[0])
    assert [answer.status_code for answer in answers] == [201, 201, 429, 201, 429, 429]
    assert (warning["level"], warning["entry"]) == ("warning", "proxy.test")


def test_an_operators_key_closes_creating_and_importing_alone(new_database):
    with Server(new_database(), operator_key="s3cret") as server:
        for headers in ({}, {"Authorization": "Bearer guess"}):
            assert refused(server.http.post("/v1/sessions", json=NEW, headers=headers)) == (
                401,
                "operator_key_required",
            )
        for path in ("/v1/stories", "/" * 300 + "v1/stories"):
            with begin(server, path, f"Content-Length: {MIB}") as connection:
                assert status(connection) == 401
        host = ok(server.http.post("/v1/sessions", json=NEW, headers={"Authorization": "Bearer s3cret"}))
        ok(server.http.post(f"/v1/sessions/{host['id']}/seats", json={"invite": host["invite"], "name": "い"}))


def test_a_mistyped_limit_is_named(impatient):
    result = in_process("serve", rate_limits="craete=5", database=impatient.database, port=impatient.port)
    assert (result.exit_code, "craete=5" in result.stderr) == (2, True)


def test_the_log_has_a_line_per_request_and_nothing_private(ordinary):
    table = Table(ordinary.http, title="ひみつの題")
    request_id = table.send(0, "say", {"ひみつの欄": "ひみつの話"}).headers["x-request-id"]
    with table.stream(None, access_token=table.tokens[1]):
        ordinary.http.get("/v1/stories?q=ひみつ"), ordinary.http.get(f"/v1/sessions/{table.tokens[0]}")
    last = ordinary.http.get("/metrics")
    assert refused(last) == (404, "route_not_found")
    eventually(lambda: last.headers["x-request-id"] in ordinary.log)
    log = ordinary.log
    line = next(line for line in map(json.loads, log.splitlines()) if line["request_id"] == request_id)
    assert (line["session"], line["status"], line["code"]) == (table.id, 422, "invalid_body")
    assert [secret for secret in ("ひみつ", "%E3", "あおい", table.invite, *table.tokens) if secret in log] == []
