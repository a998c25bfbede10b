"""`kataribe serve` with two changes: chance that can be foreseen, and the floor's bare route."""

import os

from flask import Response
from sqlalchemy import text

from service.api import serving
from service.api.app import create_app
from service.api.context import raw_body
from service.api.settings import Settings
from service.bootstrap import bootstrap
from service.cli.common import open_services
from tests.benchmarks.games import Foreseen

INSERT = text("INSERT INTO floor VALUES (:body)")


def with_floor(settings):
    services = bootstrap(settings.database, chance=Foreseen())
    bridge = create_app(settings, services)

    @bridge.app.post("/floor")
    def floor():
        with services.database.writing(one_statement=True) as connection:
            connection.execute(INSERT, {"body": raw_body("application/json").decode()})
        return Response(b"{}", content_type="application/json")

    return bridge


if __name__ == "__main__":
    origins = tuple(os.environ.get("KATARIBE_WEBHOOK_ORIGINS", "").split())
    settings = Settings(os.environ["KATARIBE_DATABASE"], rate_limits={}, bot_delay=0, webhook_origins=origins)
    with open_services(settings.database, create=True) as opened, opened.database.writing() as connection:
        connection.exec_driver_sql("CREATE TABLE IF NOT EXISTS floor (body text)")
    listener = serving.listen("127.0.0.1", 0)
    print(f"Play: http://127.0.0.1:{listener.getsockname()[1]}/\n\n", flush=True)
    serving.serve(settings, listener, int(os.environ.get("KATARIBE_WORKERS", "1")), with_floor)
