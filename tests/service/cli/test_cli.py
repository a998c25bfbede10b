"""The command line, beside a running server."""

import re
import shutil
import subprocess
import sys
from contextlib import closing

import psycopg
import pytest

from service.api.settings import Settings
from service.cli import main
from service.log.database import Database
from tests.support.client import Table, ok, refused
from tests.support.server import ROOT, Server, environment, fails, in_process, kataribe, succeeds
from tests.support.shelving import shelved


def imported_by(*arguments):
    script = "import atexit, sys; atexit.register(lambda: print(*sys.modules)); from service.cli import main; main()"
    printed = subprocess.check_output([sys.executable, "-c", script, *arguments], env=environment(), encoding="utf-8")
    return set(printed.splitlines()[-1].split())


WEB_SERVER = {"flask", "werkzeug", "uvicorn", "prometheus_client"}


@pytest.mark.parametrize("arguments", ["--help", "--version", "serve --help", "mirror --help"])
def test_help_loads_no_library_but_click(arguments):
    heavy = {*WEB_SERVER, "sqlalchemy", "alembic", "httpx", "rich", "marshmallow", "jinja2", "service.games"}
    assert imported_by(*arguments.split()) & {"click", *heavy} == {"click"}


def test_verify_loads_no_server():
    loaded = imported_by("verify", min(ROOT.glob("tests/golden/*/**/*.jsonl")))
    assert loaded & {"service.archive.verify", *WEB_SERVER, "alembic", "httpx"} == {"service.archive.verify"}


def test_choices_and_settings_that_load_late_are_still_shown_and_checked():
    assert "[archive|md|txt|html|epub|ccfolia|json|csv]" in succeeds("export", "--help")
    assert "not one of 'finale', 'bell'" in in_process("demo", "--game", "chess").stderr
    for option in ("--cors-origins", "--webhook-origins"):
        result = in_process("serve", option, "example.org", database="mysql://")
        assert (result.exit_code, "is not an origin" in result.stderr) == (2, True)


def test_serves_defaults_are_the_settings_own():
    options = main.commands["serve"].make_context("serve", []).params
    given = {name: value for name, value in options.items() if name not in ("host", "port", "workers")}
    assert Settings(**given) == Settings(options["database"])


@pytest.mark.parametrize(("game", "run"), [("finale", kataribe), ("bell", in_process)])
def test_the_demo_prints_the_public_story_that_it_stored(http, running, game, run):
    result = run("demo", "--game", game, "--players", 3, "--seed", 7, database=running().database)
    session_id = re.search(r"/s/(\S+)", result.stderr).group(1)
    assert result.stdout == http.get(f"/v1/sessions/{session_id}/export/md").text
    (listed,) = (each for each in http.get("/v1/stories?tag=自動生成").json()["stories"] if each["id"] == session_id)
    assert (listed["bot_played"], "ボットだけ" in listed["summary"]) == ([1, 2], True)


def test_serve_says_where_things_are_and_hides_the_password(postgres):
    url = postgres.new_database().replace("kataribe@", "kataribe:hunter2@")
    with Server(url) as server:
        assert server.greeting.splitlines()[1:] == [
            f"Docs: {server.url}/docs",
            f"Data: {url.replace('hunter2', '***')}",
        ]
        assert "in use" in fails("serve", database=url, port=server.port)


@pytest.mark.parametrize(
    ("url", "cause"),
    [
        ("mysql://localhost/db", "SQLite file"),
        ("sqlite://", "SQLite file"),
        ("sqlite:////no/folder/k.db", "/no/folder"),
    ],
)
def test_an_unusable_database_is_told_in_a_line(url, cause):
    assert cause in fails("migrate", database=url)


def test_a_mistyped_path_makes_no_empty_database(tmp_path):
    assert "no database at" in fails("check", database=tmp_path / "typo.db")
    assert list(tmp_path.iterdir()) == []
    (tmp_path / "empty.db").touch()
    assert "not a Kataribe database" in fails("check", database=tmp_path / "empty.db")


def test_a_role_that_may_not_make_tables_is_told_so(postgres):
    url = postgres.new_database()
    with psycopg.connect(url, autocommit=True) as admin:
        admin.execute("CREATE ROLE guest LOGIN; REVOKE CREATE ON SCHEMA public FROM PUBLIC")
    assert "permission denied" in fails("migrate", database=url.replace("kataribe@", "guest@"))


def test_an_archive_is_mirrored_through_a_folder(new_database, tmp_path):
    with Server(new_database(), wait=False) as source, Server(new_database("postgresql")) as mirror:
        source.wait()
        public = [shelved(source, game) for game in ("finale", "bell")]
        Table(source.http).do(0, "abandon"), Table(source.http)
        assert len(succeeds("export", "--all", "--to", tmp_path / "all", database=source.database).split()) == 3
        succeeds("export", "--public", "--to", tmp_path, database=source.database)
        files = [tmp_path / f"{table.id}.jsonl" for table in public]
        assert [file.read_bytes() for file in files] == [table.get(None, "/export/archive").content for table in public]
        assert succeeds("verify", tmp_path).count(": ok, finished") == 2

        (bad := tmp_path / "0.jsonl").write_bytes(files[0].read_bytes().replace("あおい".encode(), "あかい".encode()))
        assert f"{bad}: The archive does not verify. At line 3: its words" in fails("verify", *files, bad)
        assert "0.jsonl" in fails("import", tmp_path, database=mirror.database)
        assert mirror.http.get("/v1/stories").json() == source.http.get("/v1/stories").json()
        assert succeeds("import", "--skip-existing", *files, database=mirror.database) == ""
        assert succeeds("export", public[0].id, database=mirror.database) == files[0].read_text(encoding="utf-8")


def test_the_operator_reissues_a_seat_and_erases_a_game_in_play(server):
    table = Table(server.http)
    table.do(0, "start")
    with table.stream(0, after=7) as host, table.stream(1, after=7) as player:
        token = succeeds("reissue", table.id, 0, database=server.database).strip()
        assert (host.rest(), refused(table.get(0))) == ([], (401, "bad_token"))
        assert {"type": "seat_reissued", "seat": None}.items() <= player.message()["data"].items()
        table.tokens[0] = token
        assert table.state()["seat"] == 0
        assert "no such seat" in fails("reissue", table.id, 9, database=server.database)
        succeeds("erase", table.id, database=server.database)
        assert (player.rest(), refused(table.get(1))) == ([], (410, "session_erased"))


def test_a_log_damaged_behind_the_triggers_is_named_and_can_be_erased(services, database):
    succeeds("demo", database=database)
    assert succeeds("check", database=database) == "Sessions checked: 1. Faulty: 0.\n"
    with services.database.writing() as connection:
        connection.exec_driver_sql("DROP TRIGGER events_update" + ("" if services.database.is_sqlite else " ON events"))
        connection.exec_driver_sql("UPDATE events SET type = 'smudge' WHERE seq = 3")
    fault = fails("check", database=database)
    assert ": event 3: its hash" in fault == fails("rebuild", database=database)
    succeeds("erase", fault.partition(":")[0], database=database)
    assert succeeds("check", database=database) == "Sessions checked: 0. Faulty: 0.\n"


def test_a_backup_taken_during_play_is_restored_and_played_on(new_database, tmp_path):
    with Server(new_database()) as server:
        table = Table(server.http).play(until=lambda state: state["phase"] == "facts")
        succeeds("backup", tmp_path / "night.db", database=server.database)
        assert "already exists" in fails("backup", tmp_path / "night.db", database=server.database)
        saved = table.events()
        table.do(0, "abandon")
        server.stop()
        shutil.copy(tmp_path / "night.db", server.database.removeprefix("sqlite:///"))
        server.start()
        assert table.events() == saved
        assert table.play().state()["status"] == "finished"


def test_a_site_moves_to_postgresql_with_its_games_tokens_keys_and_tombstones(new_database):
    target = new_database("postgresql")
    with Server(new_database()) as old:
        story, lobby, erased = shelved(old), Table(old.http), Table(old.http)
        story.do(0, "retract", event=3)
        running = Table(old.http, "bell").play(until=lambda state: state["step"] == "battle")
        said = ok(running.send(1, "say", {"text": "あ"}, key="k"))
        ok(erased.request("DELETE", 0))
        listing = old.http.get("/v1/stories?q=あおい").json()
        assert succeeds("copy", "--to", target, database=old.database).endswith(": 3.\n")
        assert "not empty" in fails("copy", "--to", target, database=old.database)
    with Server(target) as new:
        assert ok(running.via(new.http).send(1, "say", {"text": "あ"}, key="k")) == said
        assert running.via(new.http).play().state()["status"] == "finished"
        assert ok(lobby.via(new.http).join("客"))["seat"] == 3
        assert refused(erased.via(new.http).get(0)) == (410, "session_erased")
        assert new.http.get("/v1/stories?q=あおい").json() == listing != {"stories": [], "next": None}
    assert succeeds("check", database=target) == "Sessions checked: 3. Faulty: 0.\n"
    with closing(Database(target)) as copied, copied.connect() as connection:
        assert connection.exec_driver_sql("SELECT seq, part FROM erasures").all() == [(3, "words")]
