import gc
import os
from contextlib import ExitStack, closing
from functools import cache

import pytest
from hypothesis import HealthCheck, settings

from service.bootstrap import bootstrap
from service.log.migrate import migrate
from tests.support.postgres import Postgres, find_binaries
from tests.support.server import Server

settings.register_profile("seeded", derandomize=True, deadline=None, database=None, suppress_health_check=HealthCheck)
settings.load_profile("seeded")
Server.forks = True

ENGINES = ["sqlite", "postgresql"]


def pytest_addoption(parser):
    parser.addoption("--thorough", action="store_true", help="Also run the further cases of the slowest tests.")


def is_further_case(item):
    return any(case in item.callspec.id for mark in item.iter_markers("thorough") for case in mark.args)


def pytest_collection_modifyitems(config, items):
    if not config.getoption("thorough"):
        config.hook.pytest_deselected(items=list(filter(is_further_case, items)))
        items[:] = [item for item in items if not is_further_case(item)]
    # Short tests that wait for nothing come last, so that no worker is left to finish a slow file alone.
    items.sort(key=lambda item: item.nodeid.startswith(("tests/service/games", "tests/domain")))


def pytest_collection_finish():
    gc.freeze()  # so that no collection during a test goes through all that was imported
    gc.set_threshold(20_000)  # as the server does


@pytest.hookimpl(wrapper=True)
def pytest_runtest_makereport():
    report = yield
    if report.skipped and os.environ.get("NO_SKIPS"):
        report.outcome, report.longrepr = "failed", f"No test may be skipped here: {report.longrepr}"
    return report


@pytest.fixture(scope="session")
def postgres():
    if not find_binaries():
        pytest.skip("PostgreSQL's server binaries (initdb) are not installed")
    with closing(Postgres(durable=False)) as server:
        yield server


@pytest.fixture(scope="session")
def new_database(request, tmp_path_factory):
    """Gives the URL of a new, empty database on the engine named."""

    def make(engine="sqlite"):
        if engine == "sqlite":
            return f"sqlite:///{tmp_path_factory.mktemp('data')}/kataribe.db"
        return request.getfixturevalue("postgres").new_database()

    return make


@pytest.fixture(params=ENGINES)
def database(request, new_database):
    return new_database(request.param)


@pytest.fixture
def services(database):
    with closing(bootstrap(database)) as opened:
        migrate(opened.database)
        yield opened


@pytest.fixture(scope="session")
def running(new_database):
    """Gives a server that tests share, one for each engine."""
    with ExitStack() as stack:
        start = cache(lambda engine: stack.enter_context(Server(new_database(engine))))
        yield lambda engine="sqlite": start(engine)


@pytest.fixture
def http(running):
    return running().http


@pytest.fixture(params=ENGINES)
def server(request, running):
    return running(request.param)


@pytest.fixture(scope="module", params=ENGINES)
def servers(request, running):
    """Two servers on one database."""
    first = running(request.param)
    with Server(first.database) as second:
        yield first, second
