"""A webhook receiver on loopback, with an inbox for each path."""

import json
import secrets
import threading
from contextlib import suppress
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from typing import NamedTuple


class Call(NamedTuple):
    path: str
    headers: dict
    body: bytes

    @property
    def json(self):
        return json.loads(self.body)


def reply(status, body=b"", headers=None):
    def send(handler):
        handler.send_response(status)
        for name, value in {"Content-Length": len(body), **(headers or {})}.items():
            handler.send_header(name, str(value))
        handler.end_headers()
        handler.wfile.write(body)

    return send


def hang(handler):
    handler.rfile.read(1)  # until the caller has gone


def endless(beginning, piece, pause=0):
    def send(handler):
        handler.wfile.write(beginning)
        while not handler.server.closing.wait(pause):
            handler.wfile.write(piece)

    return send


class Inbox:
    """Gives the scripted answers in turn. It accepts the call for None, and after the last unless `refuses` answers."""

    def __init__(self, origin, script):
        self.key = secrets.token_hex(12)
        self.url, self.script, self.calls, self.accepted = f"{origin}/{self.key}", list(script), [], []
        self.refuses = lambda call: None

    @property
    def events(self):
        return [event for call in self.accepted for event in call.json["events"]]

    @property
    def contents(self):
        return [call.json["content"] for call in self.accepted]


class _Handler(BaseHTTPRequestHandler):
    def do_POST(self):
        inbox = self.server.inboxes[self.path[1:].partition("?")[0]]
        call = Call(self.path, dict(self.headers), self.rfile.read(int(self.headers["Content-Length"])))
        answer = inbox.script.pop(0) if inbox.script else inbox.refuses(call) or None
        inbox.calls.append(call)
        if answer is None:
            inbox.accepted.append(call)
        with suppress(ConnectionError):
            (answer or reply(204))(self)

    def log_message(self, *_):
        pass


class Receiver(ThreadingHTTPServer):
    request_queue_size = 256

    def __init__(self):
        super().__init__(("127.0.0.1", 0), _Handler)
        self.origin, self.inboxes = f"http://127.0.0.1:{self.server_port}", {}
        self.connections, self.closing = 0, threading.Event()
        threading.Thread(target=self.serve_forever, args=(0.02,), daemon=True).start()

    def inbox(self, *script):
        inbox = Inbox(self.origin, script)
        self.inboxes[inbox.key] = inbox
        return inbox

    def verify_request(self, *_):
        self.connections += 1
        return True

    def __exit__(self, *_):
        self.closing.set()
        self.shutdown()
        self.server_close()
