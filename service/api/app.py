from collections.abc import Iterator
from contextlib import closing, contextmanager, suppress
from functools import partial

from flask import Response, request

from service.api.compression import compress, unmark_tags
from service.api.context import Site, exchange
from service.api.cors import allow_origins
from service.api.errors import problem
from service.api.openapi import spec
from service.api.routes import ROUTES
from service.api.routes.site import read_ahead
from service.api.server.bridge import Bridge
from service.api.server.large_process import Application, LargeProcess
from service.api.server.large_queue import LargeQueue
from service.api.server.limits import Limiter
from service.api.server.logs import Observer, log_config
from service.api.server.metrics import Metrics
from service.api.server.wsgi import RoutedFlask
from service.api.settings import Settings
from service.bootstrap import Services, bootstrap
from service.problems import Unavailable
from service.sessions.credentials import SESSION_ID
from service.workers.runner import Runner


def create_app(settings: Settings, services: Services | None = None) -> Bridge:
    services = services or _open(settings)
    runner = services.runner(settings.bot_delay, settings.webhook_origins, settings.remind_after, settings.public_url)
    app = create_flask(settings, services, runner)
    read_ahead()
    metrics = Metrics(services.census) if settings.metrics else None
    if metrics:
        app.add_url_rule("/metrics", "metrics", lambda: Response(metrics.render(), mimetype="text/plain"))
    handling = {endpoint: each for routes in ROUTES for endpoint, each in routes.handling(app).items()}
    large = LargeQueue(partial(LargeProcess, partial(_for_large_requests, settings), log_config(settings.log_level)))
    return Bridge(app, handling, partial(_running, services, runner), large, Observer(metrics), settings.client_timeout)


def create_flask(settings: Settings, services: Services, runner: Runner | None = None) -> RoutedFlask:
    app = RoutedFlask(__name__, static_folder=None)
    app.url_map.merge_slashes = False
    app.extensions["kataribe"] = Site(services, settings, Limiter(settings.rate_limits), runner)
    for routes in ROUTES:
        app.register_blueprint(routes.blueprint)
    document = partial(spec.render, ROUTES, settings.public_url or "/")
    app.add_url_rule("/openapi.yaml", "spec", lambda: Response(document(), mimetype="application/yaml"))
    app.register_error_handler(Exception, problem)
    app.before_request(_begin)
    app.after_request(_finish)
    allow_origins(app, settings.cors_origins)
    return app


def _open(settings: Settings) -> Services:
    return bootstrap(
        settings.database, settings.direct_database, host_idle=settings.host_idle, pictures=settings.pictures
    )


def _for_large_requests(settings: Settings) -> Application:
    services = _open(settings)

    def sweep() -> None:
        with suppress(Unavailable):
            services.repository.sweep()

    return Application(create_flask(settings, services), sweep)


@contextmanager
def _running(services: Services, runner: Runner) -> Iterator[None]:
    with closing(services), closing(runner):
        services.wakeups.start(services.repository.sweep)
        runner.start()
        yield


def _begin() -> None:
    if refusal := exchange().refusal:
        raise refusal
    unmark_tags()


def _finish(response: Response) -> Response:
    # A path can hold anything, so the log gets the route's pattern, and an id only if it is one.
    current, session_id = exchange(), (request.view_args or {}).get("id", "")
    current.route = request.url_rule.rule if request.url_rule else None
    if response.status_code not in (401, 404) and SESSION_ID.fullmatch(session_id):
        current.session_id = session_id
    response.headers.add("X-Content-Type-Options", "nosniff")
    return compress(response)
