"""Runs Flask under ASGI: reads a request's body, calls its view in a thread, and sends or streams the answer."""

import asyncio
import random
import time
from collections.abc import Callable, Iterator, Mapping
from contextlib import AbstractContextManager, contextmanager
from functools import partial
from io import BytesIO
from typing import TypeVar

from domain.table.refusals import Refusal
from service.api.server.admission import Refusals
from service.api.server.body import Body
from service.api.server.exchange import MOST_JSON_BYTES, NOT_YET, Exchange, Handling, Lane
from service.api.server.lanes import Lanes
from service.api.server.large_queue import LargeQueue
from service.api.server.logs import Observer
from service.api.server.resources import spool
from service.api.server.sending import Parking, send_body
from service.api.server.streams import Stream
from service.api.server.watch import Watch, Watched
from service.api.server.wsgi import Answer, Environ, Message, Receive, RoutedFlask, Send, call_flask, environ_of
from service.problems import ServiceError

T = TypeVar("T")

_UNROUTED = Handling("files")


class Bridge:
    def __init__(
        self,
        app: RoutedFlask,
        handling: Mapping[str, Handling],
        running: Callable[[], AbstractContextManager[object]],
        large: LargeQueue,
        observer: Observer,
        client_timeout: float,
    ) -> None:
        """`handling` is by Flask's endpoint. `running` is entered for as long as the server is up."""
        self.app, self._handling, self._running = app, handling, running
        self._large, self._observer, self._patience = large, observer, client_timeout
        self._lanes, self._refusals, self._parking = Lanes(), Refusals(), Parking()

    async def __call__(self, scope: Message, receive: Receive, send: Send) -> None:
        if scope["type"] == "lifespan":
            await self._live(receive, send)
            return
        exchange = Exchange(random.randbytes(8).hex(), scope["state"]["may_linger"])
        try:
            answer = await self._answer(scope, receive, exchange)
            answer.headers.append((b"x-request-id", exchange.request_id.encode()))
            await send({"type": "http.response.start", "status": answer.status, "headers": answer.headers})
            self._observer.answered(scope["method"], exchange, answer.status, time.perf_counter() - exchange.began)
            if exchange.subscription and answer.status == 200:
                with self._watching(exchange.subscription, scope, receive) as watch:
                    await Stream(exchange.subscription, watch, self._lanes, self._parking).run(send)
            else:
                await send_body(answer.body, send)
        except ConnectionAbortedError:
            return
        finally:
            exchange.held.close()

    async def _answer(self, scope: Message, receive: Receive, exchange: Exchange) -> Answer:
        environ = environ_of(scope, exchange)
        endpoint, in_path = self.app.find_route(environ)
        handling = self._handling.get(endpoint, _UNROUTED)
        environ["wsgi.input"] = exchange.held.hold(spool()) if handling.body_limit > MOST_JSON_BYTES else BytesIO()
        body = Body(receive, self._patience, environ["wsgi.input"])
        lane = handling.lane or ("reads" if scope["method"] in ("GET", "HEAD") else "writes")
        try:
            await self._read(body, handling, environ, exchange)
            subject = in_path.get("id", None if lane == "writes" else scope["path"])
            call = partial(self._call, lane, handling, environ, subject)
            answer = await call(may_refuse=not (handling.lingers and self._in_context(handling.lingers, environ)))
            if poll := exchange.long_poll:
                deadline = asyncio.get_running_loop().time() + poll.seconds
                with self._watching(poll, scope, receive) as watch:
                    while answer and answer.status == NOT_YET:
                        poll.is_due = await watch.news(deadline) is None
                        exchange.began = time.perf_counter()  # to wait as asked is not to be slow
                        answer = await call(may_refuse=False)
            return answer or await self._large.answer(environ, exchange, receive)
        except ConnectionAbortedError:
            raise
        except Exception as refusal:
            await self._refusals.pace()
            # Flask words it, so that it has the same headers as any other. It calls no view, so nothing blocks.
            exchange.refusal = refusal
            return call_flask(self.app, environ)

    @contextmanager
    def _watching(self, watched: Watched, scope: Message, receive: Receive) -> Iterator[Watch]:
        watch = Watch(watched)
        with self._observer.streaming(), watch.kept(receive, scope["state"]["stopping"]):
            yield watch

    async def _call(
        self, lane: Lane, handling: Handling, environ: Environ, subject: str | None, *, may_refuse: bool
    ) -> Answer | None:
        """None for large work."""
        if shortcut := handling.shortcut:
            with self.app.request_context(environ):
                if done := await self._lanes.wait_for(lane, shortcut, subject, may_refuse=may_refuse):
                    environ["kataribe.exchange"].done = done
                    return call_flask(self.app.full_dispatch_request(), environ)
        run = partial(self._lanes.run, subject=subject, may_refuse=may_refuse)
        found: Answer | Lane | None = await run(lane, partial(self._call_if_light, handling, environ))
        return await run(found, partial(self._call_view, environ)) if isinstance(found, str) else found

    def _call_if_light(self, handling: Handling, environ: Environ) -> Answer | Lane | None:
        """Weighing a request can need the database, so it is done in a thread too."""
        if (handling.is_large or handling.slower_lane) and not environ["kataribe.exchange"].bad_body:
            with self.app.request_context(environ):
                if handling.is_large and handling.is_large():
                    return None
                if handling.slower_lane and (lane := handling.slower_lane()):
                    return lane
        return self._call_view(environ)

    def _call_view(self, environ: Environ) -> Answer:
        answer = call_flask(self.app, environ)
        try:
            return answer._replace(body=self._parking.parked(b"".join(answer.body), environ["kataribe.exchange"].held))
        except (OSError, Refusal) as refusal:
            if environ["REQUEST_METHOD"] != "GET":
                return answer  # it may tell of a command that has been carried out
            del answer  # a traceback's frames would hold the body until the collector comes
            raise refusal.with_traceback(None) from None

    async def _read(self, body: Body, handling: Handling, environ: Environ, exchange: Exchange) -> None:
        declared = int(environ.get("CONTENT_LENGTH") or 0)
        exchange.bad_body = await body.read(declared, MOST_JSON_BYTES)
        if handling.admit:
            self._in_context(handling.admit, environ)
        if handling.vet:
            await self._lanes.run("reads", partial(self._in_context, handling.vet, environ))
        if exchange.bad_body and exchange.bad_body.code is ServiceError.too_large:
            exchange.bad_body = await body.read(declared, handling.body_limit)

    def _in_context(self, step: Callable[[], T], environ: Environ) -> T:
        with self.app.request_context(environ):
            return step()

    async def _live(self, receive: Receive, send: Send) -> None:
        await receive()
        with self._running():
            await send({"type": "lifespan.startup.complete"})
            await receive()
            self._large.stop_process()
            self._lanes.close()
        await send({"type": "lifespan.shutdown.complete"})
