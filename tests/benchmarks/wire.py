"""An HTTP client light enough to share two cores with the server that it measures."""

import asyncio
import json
import re
import time

from tests.benchmarks.games import compact

_LENGTH = re.compile(rb"content-length: (\d+)")


def request(method, path, token=None, body=b"", key=None, minimal=False):
    authorization = f"Authorization: Bearer {token}\r\n" if token else ""
    authorization += f"Idempotency-Key: {key}\r\n" if key else ""
    authorization += "Prefer: return=minimal\r\n" if minimal else ""
    head = f"{method} {path} HTTP/1.1\r\nHost: bench\r\n{authorization}Content-Type: application/json\r\n"
    return f"{head}Content-Length: {len(body)}\r\n\r\n".encode() + body


class Wire:
    @classmethod
    async def to(cls, server):
        wire = cls()
        wire.reader, wire.writer = await asyncio.open_connection("127.0.0.1", server.port, limit=2**20)
        return wire

    async def exchange(self, raw):
        """The status and the body."""
        self.writer.write(raw)
        head = await self.reader.readuntil(b"\r\n\r\n")
        length = _LENGTH.search(head)
        return int(head[9:12]), await self.reader.readexactly(int(length.group(1))) if length else b""

    async def ask(self, raw):
        status, body = await self.exchange(raw)
        assert status < 300, (raw, status, body)
        return body

    async def timed(self, raw):
        began = time.perf_counter()
        await self.ask(raw)
        return time.perf_counter() - began

    async def post(self, path, body, token=None):
        return json.loads(await self.ask(request("POST", path, token, compact(body))))

    async def open_table(self, game, players):
        host = await self.post("/v1/sessions", {"game": game, "name": "あおい"})
        path, tokens = f"/v1/sessions/{host['id']}", [host["token"]]
        for _ in range(players - 1):
            tokens.append((await self.post(f"{path}/seats", {"invite": host["invite"], "name": "べに"}))["token"])
        return path, tokens

    def close(self):
        self.writer.close()
