"""A table of players, over HTTP."""

import json
import socket
import threading
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager

from service.operating.demo import Bots
from tests.support.memory import NAMES


def ok(response):
    assert response.is_success, f"{response.status_code} {response.text}"
    return response.json() if response.headers.get("content-type") == "application/json" else response


def refused(response):
    assert response.headers["content-type"] == "application/problem+json", response.text
    return response.status_code, response.json()["code"]


def ask(server, path, token="", body=b"", slowly=False):
    """Sends a request, and leaves its answer unread. `slowly` keeps the system from taking that in."""
    connection = socket.socket()
    if slowly:
        connection.setsockopt(socket.SOL_SOCKET, socket.SO_RCVBUF, 1024)
    connection.settimeout(30)
    connection.connect(("127.0.0.1", server.port))
    head = f"{'POST' if body else 'GET'} {path} HTTP/1.1\r\nHost: test\r\nContent-Length: {len(body)}\r\n"
    head += f"Content-Type: application/json\r\nAuthorization: Bearer {token}\r\n" if token else ""
    connection.sendall(f"{head}\r\n".encode() + body)
    return connection


def at_once(*calls):
    start = threading.Barrier(len(calls))

    def run(call):
        start.wait()
        return call()

    with ThreadPoolExecutor(len(calls)) as pool:
        return list(pool.map(run, calls))


class Table:
    """Wherever a seat is asked for, None sends no token."""

    def __init__(self, http, game="finale", players=3, names=NAMES, **options):
        self.http = http
        host = ok(http.post("/v1/sessions", json={"game": game, "name": names[0], **options}))
        self.id, self.invite, self.tokens = host["id"], host["invite"], [host["token"]]
        self.path = f"/v1/sessions/{self.id}"
        for name in names[1:players]:
            self.tokens.append(ok(self.join(name))["token"])

    @classmethod
    def existing(cls, http, session_id, tokens):
        table = object.__new__(cls)
        table.http, table.id, table.path, table.tokens = http, session_id, f"/v1/sessions/{session_id}", tokens
        return table

    def via(self, http):
        """The same table, through another server."""
        twin = object.__new__(Table)
        vars(twin).update(vars(self), http=http)
        return twin

    def auth(self, seat):
        return {} if seat is None else {"Authorization": f"Bearer {self.tokens[seat]}"}

    def join(self, name):
        return self.http.post(f"{self.path}/seats", json={"invite": self.invite, "name": name})

    def request(self, method, seat, route="", headers=None, **arguments):
        return self.http.request(method, self.path + route, headers=self.auth(seat) | (headers or {}), **arguments)

    def send(self, seat, command, body=None, key=None, **params):
        headers = {"Idempotency-Key": key} if key else None
        return self.request("POST", seat, f"/commands/{command}", headers, json=body, params=params)

    def do(self, seat, command, **body):
        return ok(self.send(seat, command, body))

    def say(self, seat, text, **body):
        """Gives the line's seq."""
        return self.do(seat, "say", text=text, **body)["events"][0]["seq"]

    def get(self, seat, route="", view=None, **params):
        return self.request("GET", seat, route, params=params | ({} if view is None else {"as": view}))

    def state(self, seat=0, **params):
        return ok(self.get(seat, **params))

    def events(self, seat=0, **params):
        events = []
        while page := ok(self.get(seat, "/events", after=len(events), **params))["events"]:
            events += page
        return events

    def play(self, seed=0, until=lambda state: False):
        """Has bots play, to the end or until the state after a move is as wanted."""
        state = self.state()
        bots = Bots(state["game"], len(self.tokens), seed, state["language"])
        while move := bots.next_move(lambda seat, known=state: known if seat == known["seat"] else self.state(seat)):
            if until(state := ok(self.send(*move))["state"]):
                break
        return self

    @contextmanager
    def stream(self, seat, headers=None, **params):
        headers = self.auth(seat) | (headers or {})
        with self.http.stream("GET", f"{self.path}/stream", headers=headers, params=params) as response:
            assert response.status_code == 200, response.read()
            yield Listener(response)


class Listener:
    def __init__(self, response):
        self.response, self._lines = response, _lines(response.iter_bytes())

    def message(self):
        """The next message's fields, or None once the stream has ended."""
        fields = {}
        for line in self._lines:
            if line and not line.startswith(":"):
                name, _, value = line.partition(": ")
                fields[name] = json.loads(value) if name == "data" else value
            elif fields and not line:
                return fields
        return None

    def until(self, seq):
        """The events from here up to that one."""
        events = []
        while not events or events[-1]["seq"] < seq:
            message = self.message()
            assert message, f"the stream ended after {len(events)} events"
            events += [] if "event" in message else [message["data"]]
        return events

    def rest(self):
        return [message["data"] for message in iter(self.message, None)]


def _lines(chunks):
    # Split on LF alone, as an EventSource does; httpx would also split on U+2028.
    pending = b""
    for chunk in chunks:
        *whole, pending = (pending + chunk).split(b"\n")
        yield from (line.decode() for line in whole)
