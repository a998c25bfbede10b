"""Whatever an operator gives as `--database`."""

import sqlite3
import subprocess
import sys
import threading
from contextlib import closing

import psycopg
import pytest
from psycopg.conninfo import conninfo_to_dict
from sqlalchemy import create_engine, inspect

from service.log import conninfo, postgresql, sqlite
from service.log.database import Database
from service.log.engines import Unusable
from service.log.migrate import migrate, require_current
from service.problems import Unavailable
from tests.support.client import Table
from tests.support.server import Server, environment, eventually


@pytest.mark.parametrize(
    "given",
    [
        "postgresql://",
        "postgres://u:hunter2@h1:5432,h2:5433/db?target_session_attrs=read-write",
        "postgresql://u@%2Fvar%2Frun%2Fpostgresql/db",
        "postgresql://[::1]:5432,[::2]/db?password=hunter2&sslpassword=hunter2",
        "postgresql://h:5432/db?user=me@corp&options=-c%20search_path%3Dk",
        "postgresql:///%E8%AA%9E?host=/tmp&port=5433",
        "host=h1,h2 port=5432 dbname=db password='hunter2 ://@\\''",
        "application_name=k service = site",
    ],
)
def test_libpqs_strings_are_read_as_libpq_reads_them(given):
    assert conninfo.parse(given) == conninfo_to_dict(given)
    with closing(Database(given)) as database:
        assert (database.is_sqlite, "hunter2" in str(database)) == (False, False)


@pytest.mark.parametrize(
    "given",
    [
        "postgresql+psycopg://u:p@h:5432/db",
        "postgresql+psycopg2://u@[::1]/a b",
        "postgresql://me@azure:a/b?c#100%@h/db",
        "postgresql://u@/db?host=h1:5432&host=h2:5433",
        "postgresql:///db?host=h:5433",
        "postgresql://h/a@b?options=-c+search_path=k&sslmode=",
    ],
)
def test_sqlalchemys_urls_are_read_as_the_first_release_read_them(given):
    engine = create_engine("postgresql+psycopg://" + given.partition("://")[2])
    released = engine.dialect.create_connect_args(engine.url)[1]
    assert conninfo.parse(given) == {name: str(value) for name, value in released.items() if name != "context"}


@pytest.mark.parametrize(
    "given",
    [
        "hots=h password=hunter2",
        "host=h password=my hunter2",
        "host=h user= password=hunter2",
        "Host=h;Password=hunter2",
        "'host=h password=hunter2'",
        "dbname=postgresql://u:hunter2@h/db",
        "postgresql:/u:hunter2@h/db",
        "postgresql://u:hunter2/db",
        "postgresql://u:hunter2@[::1/db",
        "postgresql://h/db&password=hunter2",
        "jdbc:postgresql://h/db?password=hunter2",
        "u:hunter2@h/db",
    ],
)
def test_a_mistyped_address_is_refused_without_its_password(given):
    with pytest.raises(Unusable) as refusal:
        Database(given)
    assert "postgresql://" in str(refusal.value) and "hunter2" not in str(refusal.value)


@pytest.mark.parametrize("name", ["a=b.db", "postgres.db", "me@home.db", "./host=h", "sqlite:///host=h"])
def test_an_odd_file_name_is_still_a_file(name):
    with closing(Database(name)) as database:
        assert database.is_sqlite


def test_a_server_keeps_to_the_search_path_of_pgoptions(postgres, monkeypatch):
    name = postgres.new_database().rpartition("/")[2]
    address = f"host=127.0.0.1 port={postgres.port} user=kataribe password=hunter2 dbname={name}"
    with psycopg.connect(address, autocommit=True) as admin:
        admin.execute("CREATE SCHEMA tales; CREATE TABLE alembic_version AS SELECT 'theirs' AS version_num")
        monkeypatch.setenv("PGOPTIONS", "-c search_path=tales")
        with Server(address) as server:
            Table(server.http)
            assert server.greeting.endswith(f"Data: postgresql://kataribe:***@127.0.0.1:{postgres.port}/{name}\n")
        assert admin.execute("SELECT count(*) FROM tales.events").fetchone() == (4,)


def test_options_in_the_url_hold(postgres):
    with closing(Database(f"{postgres.url()}?options=-c%20lock_timeout%3D2s")) as database, database.writing() as own:
        assert own.exec_driver_sql("SHOW lock_timeout").scalar() == "2s"


@pytest.mark.parametrize("revisions", [[], ["0001"], ["ae1027a6acf"], ["a", "b"]], ids=str)
def test_another_programs_alembic_version_is_not_taken_for_ours(database, revisions):
    with closing(Database(database)) as other:
        with other.writing() as connection:
            connection.exec_driver_sql("CREATE TABLE alembic_version (version_num text)")
            for revision in revisions:
                connection.exec_driver_sql(f"INSERT INTO alembic_version VALUES ('{revision}')")
        for attempt in (migrate, require_current):
            with pytest.raises(Unusable, match="another program"):
                attempt(other)
        with other.connect() as connection:
            assert inspect(connection).get_table_names() == ["alembic_version"]


def test_an_engine_that_is_too_old_is_named(database, monkeypatch):
    monkeypatch.setattr(sqlite, "LEAST_VERSION", (9, 0))
    monkeypatch.setattr(postgresql, "LEAST_VERSION", 99)
    refusal = pytest.raises(Unusable, match=r"needs (SQLite 9\.0|PostgreSQL 99) or later")
    with refusal, closing(Database(database)) as old:
        migrate(old)


WRITER = """
import sys
from service.log.database import Database
database = Database(sys.argv[1])
while True:
    with database.writing() as connection:
        connection.exec_driver_sql("INSERT INTO turns VALUES ('other')")
        print(flush=True)
        sys.stdin.readline()
"""


@pytest.fixture
def contended(tmp_path):
    """A SQLite database, and another process that is in a transaction on it until it is sent a line."""
    path = str(tmp_path / "kataribe.db")
    with closing(sqlite3.connect(path)) as plain:
        plain.execute("CREATE TABLE turns (who text)")
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "bufsize": 0}
    with subprocess.Popen([sys.executable, "-c", WRITER, path], env=environment(), **pipes) as other:
        try:
            other.stdout.readline()
            yield path, other
        finally:
            other.kill()


def test_no_checkpoint_runs_while_another_process_writes_and_its_death_frees_the_lock(contended):
    path, other = contended

    def checkpoint():
        with database.writing(one_statement=True) as connection:
            return connection.exec_driver_sql("PRAGMA wal_checkpoint(PASSIVE)").first()[0]

    with closing(Database(path, patience=0.2)) as database:
        with pytest.raises(Unavailable, match="write lock is busy"):
            checkpoint()
        other.kill(), other.wait()
        assert checkpoint() == 0


def test_processes_that_write_without_pause_take_turns(contended):
    fcntl = pytest.importorskip("fcntl")
    path, other = contended

    def is_someone_next():
        with open(f"{path}-next") as file:  # noqa: PTH123
            try:
                return fcntl.flock(file, fcntl.LOCK_EX | fcntl.LOCK_NB)
            except BlockingIOError:
                return True

    def write():
        for _ in range(5):
            with database.writing() as connection:
                connection.exec_driver_sql("INSERT INTO turns VALUES ('own')")
                eventually(is_someone_next)

    with closing(Database(path)) as database:
        (own := threading.Thread(target=write)).start()
        for _ in range(5):
            eventually(is_someone_next)
            other.stdin.write(b"\n")
            other.stdout.readline()
        own.join()
        with database.connect() as connection:
            assert connection.exec_driver_sql("SELECT who FROM turns").scalars().all() == ["other", "own"] * 5
