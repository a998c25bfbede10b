"""What uvicorn is told, and what it makes of that."""

import asyncio
import socket
import sys
from contextlib import ExitStack, suppress

import pytest
from uvicorn.middleware.proxy_headers import ProxyHeadersMiddleware

from service.api import serving
from service.api.settings import Settings
from tests.support.server import Server, eventually


@pytest.fixture(autouse=True)
def leave_the_logging_of_this_process_alone(monkeypatch):
    monkeypatch.setattr(serving, "log_config", lambda _: None)


@pytest.mark.parametrize(
    ("entries", "believed"),
    [
        ("localhost", ["127.0.0.1", "::1"]),
        ("LocalHost 10.0.0.7", ["127.0.0.1", "::1", "10.0.0.7"]),
        ("127.0.0.1/8", ["127.0.0.1", "127.0.0.2"]),
        ("10.0.0.1/255.255.255.0 fd00::1/64", ["10.0.0.7", "fd00::7"]),
        ("[::1]", ["::1"]),
        ("proxy.test 10.0.0.0/33 127.0.0.2", ["127.0.0.2"]),
        ("*", ["127.0.0.1", "127.0.0.2", "::1", "10.0.0.7", "fd00::7"]),
        ("127.0.0.1 *", ["127.0.0.1", "127.0.0.2", "::1", "10.0.0.7", "fd00::7"]),
    ],
)
def test_which_proxies_are_believed(entries, believed):
    config = serving.configure(Settings("", trusted_proxies=tuple(entries.split())), 1)
    trusted = ProxyHeadersMiddleware(None, config.forwarded_allow_ips).trusted_hosts
    assert [peer for peer in ("127.0.0.1", "127.0.0.2", "::1", "10.0.0.7", "fd00::7") if peer in trusted] == believed


@pytest.mark.parametrize("workers", [1, 2])
def test_on_windows_uvicorn_is_given_the_selector_loop_and_the_number_of_workers(monkeypatch, workers):
    with monkeypatch.context() as patch:
        patch.setattr(sys, "platform", "win32")
        config = serving.configure(Settings(""), workers)
    assert (config.get_loop_factory(), config.workers) == (asyncio.SelectorEventLoop, workers)


# It also counts the searches for a route, and tells their number at /searches.
AS_ON_WINDOWS = """
import sys
from werkzeug.routing import MapAdapter
from service.api import serving
from service.cli import main

configure, match, searches = serving.configure, MapAdapter.match, []

def as_on_windows(settings, workers, factory):
    def counting(settings):
        bridge = factory(settings)
        bridge.app.add_url_rule("/searches", "searches", lambda: str(len(searches)))
        return bridge

    platform, sys.platform = sys.platform, "win32"
    config = configure(settings, workers, counting)
    sys.platform = platform
    return config

serving.configure = as_on_windows
MapAdapter.match = lambda *given, **named: searches.append(1) or match(*given, **named)
main()
"""


@pytest.fixture(scope="module")
def as_on_windows(new_database):
    with Server(new_database(), command=(sys.executable, "-c", AS_ON_WINDOWS, "serve")) as server:
        yield server


def test_with_the_settings_for_windows_no_more_connections_are_kept_than_select_can_watch(as_on_windows):
    def connect():
        return socket.create_connection(("127.0.0.1", as_on_windows.port), 30)

    def is_served(connection):
        with suppress(ConnectionError):
            connection.sendall(b"GET /robots.txt HTTP/1.1\r\nHost: test\r\n\r\n")
            return connection.recv(12) == b"HTTP/1.1 200"
        return False

    with ExitStack() as stack:
        served = [is_served(stack.enter_context(connect())) for _ in range(520)]
        assert 490 < served.count(True) <= 500
    with ExitStack() as stack:
        eventually(lambda: is_served(stack.enter_context(connect())))


@pytest.mark.parametrize(
    "request_line", ["GET /health", "GET /v1/stories", "POST /v1/stories", "PUT /", "GET /nothing"]
)
def test_a_request_is_routed_once(as_on_windows, request_line):
    before = as_on_windows.http.get("/searches").json()
    as_on_windows.http.request(*request_line.split())
    assert as_on_windows.http.get("/searches").json() - before == 2  # one is for /searches itself
