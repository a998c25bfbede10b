"""The peer: the `eventsourcing` package with its aggregate cache, behind stock uvicorn, a2wsgi and Flask.

It validates the same bodies, appends the same events and answers with as many bytes. It checks no token,
applies no rule, hashes nothing and builds no state.
"""

import os
import sys
from uuid import UUID

import uvicorn
from a2wsgi import WSGIMiddleware
from eventsourcing.application import Application
from eventsourcing.domain import Aggregate, event
from flask import Flask, Response, request
from sqlalchemy import make_url

from service.api.serving import listen
from service.games.registry import COMMANDS
from tests.benchmarks.games import scripts


class Game(Aggregate):
    def __init__(self, script):
        self.script, self.step, self.last = script, 0, None

    @event("Happened")
    def happen(self, step, record):
        self.step, self.last = step, record["type"]


def application(database, cache=True):
    url = make_url(database)
    if url.drivername == "sqlite":
        settings = {"PERSISTENCE_MODULE": "eventsourcing.sqlite", "SQLITE_DBNAME": url.database}
    else:
        given = {"DBNAME": url.database, "HOST": url.host, "PORT": url.port, "USER": url.username, "PASSWORD": "-"}
        settings = {f"POSTGRES_{name}": str(value) for name, value in {**given, "POOL_SIZE": 10}.items()}
        settings["PERSISTENCE_MODULE"] = "eventsourcing.postgres"
    return Application(env=settings | ({"AGGREGATE_CACHE_MAXSIZE": "1000"} if cache else {}))


def create_app(games):
    app, recorded = Flask(__name__), scripts()

    @app.get("/health")
    def health():
        return {}

    @app.post("/games")
    def create():
        games.save(game := Game(request.json["script"]))
        return {"id": game.id}

    @app.post("/games/<id>/commands/<command>")
    def run(id, command):
        COMMANDS[command].schema.load(request.json)
        game = games.repository.get(UUID(id))
        number = game.step
        step = recorded[game.script].steps[number]
        for record in step.events:
            game.happen(number + 1, record)
        games.save(game)
        size = step.minimal_bytes if "Prefer" in request.headers else step.answer_bytes
        return Response(b" " * size, content_type="application/json")

    return app


if __name__ == "__main__":
    app, listener = create_app(application(os.environ["KATARIBE_DATABASE"])), listen("127.0.0.1", 0)
    print(f"Play: http://127.0.0.1:{listener.getsockname()[1]}/\n\n", flush=True)
    sys.stdout = sys.stderr  # where its access log goes, as ours does
    uvicorn.Server(uvicorn.Config(WSGIMiddleware(app))).run([listener])
