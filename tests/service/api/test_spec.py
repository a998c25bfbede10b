"""The OpenAPI document against the running server."""

import importlib
import io
import json
import os
import subprocess
import sys
from pathlib import Path

import jsonschema_rs
import pytest
import yaml

from service.games.registry import COMMANDS, ERROR_CODES, GAMES
from tests.support.client import Table, ok
from tests.support.server import ROOT, Server

BIN = Path(sys.executable).parent
TEXT = (ROOT / "openapi.yaml").read_text(encoding="utf-8")


def document():
    return yaml.load(TEXT, getattr(yaml, "CSafeLoader", yaml.SafeLoader))


@pytest.fixture(scope="module")
def schema():
    components = document()["components"]
    return lambda name: jsonschema_rs.validator_for({"$ref": f"#/components/schemas/{name}", "components": components})


def test_the_checked_copy_is_what_the_server_renders(http):
    assert http.get("/openapi.yaml").text == TEXT, "run `make spec`"
    assert [code for code in ERROR_CODES if f"`{code}`" not in TEXT] == []


def test_every_commands_example_is_valid(schema):
    for row in COMMANDS.values():
        schema(type(row.schema).__name__).validate(dict(row.example))
        assert isinstance(row.load(row.example), row.command)


@pytest.mark.parametrize("game", GAMES)
def test_every_state_and_event_of_a_game_fits(http, schema, game):
    state, table = schema("State"), Table(http, game, players=4)
    table.play(seed=5, until=state.validate)
    for seq in [event["seq"] for event in table.events() if event["words"] or event["type"] == "wish_written"][::2]:
        table.send(0, "retract", {"event": seq})
    for view in ("all", "spectator"):
        state.validate(table.state(view=view))
        assert schema("FramePage").is_valid(ok(table.get(0, "/replay", view)))


def test_every_event_that_any_release_stored_fits(schema):
    event = schema("Event")
    lines = [
        json.loads(line) for path in ROOT.glob("tests/golden/*/*.jsonl") for line in path.read_bytes().splitlines()
    ]
    assert {(line["type"], line["v"]) for line in lines if "type" in line and not event.is_valid(line)} == set()


def test_a_new_type_or_field_fits_but_a_malformed_event_does_not(http, schema):
    event, fits = Table(http, players=1).events()[0], schema("Event").is_valid
    assert fits({**event, "type": "dice_rolled", "data": {}}) and fits({**event, "mood": "calm"})
    assert not fits({**event, "data": {}})


def test_a_generated_client_has_no_warning_and_plays(running, tmp_path, monkeypatch):
    options = ["--path", ROOT / "openapi.yaml", "--output-path", tmp_path / "generated", "--meta", "none"]
    (tmp_path / "config.yaml").write_text("post_hooks: []")
    command = [BIN / "openapi-python-client", "generate", "--fail-on-warning", "--config", tmp_path / "config.yaml"]
    result = subprocess.run([*command, *options], capture_output=True, text=True)
    assert (result.returncode, result.stderr) == (0, "")

    monkeypatch.syspath_prepend(tmp_path)
    generated, models, types = (importlib.import_module(f"generated{each}") for each in ("", ".models", ".types"))
    table = Table(running().http, "bell").play()

    def call(name, *arguments, **keywords):
        with generated.AuthenticatedClient(running().url, table.tokens[0]) as client:
            return importlib.import_module(f"generated.api.{name}").sync(*arguments, client=client, **keywords)

    assert call("table.say", table.id, body=models.SayBody(text="あ")).state.royale.fighters[0].rank > 0
    kinds = {type(event).__name__ for event in call("reading.list_events", table.id).events}
    assert "WishTold" in kinds and "UnknownEvent" not in kinds
    archive = types.File(io.BytesIO(table.get(0, "/export/archive").content))
    assert call("stories.import_story", body=archive).code == "id_taken"


def write_fuzzing_files(folder, session_id):
    """One view serves every command, so its parameters and other methods are tried once, as `run_command`.

    The named commands are left with their bodies, which no `if_seq` then keeps from reaching the rules.
    """
    spec, named = document(), "/v1/sessions/{id}/commands/%s"
    for name in COMMANDS:
        item = spec["paths"][named.format(id=session_id) % name] = spec["paths"].pop(named % name)
        del item["post"]["parameters"]
    (folder / "spec.json").write_text(json.dumps(spec))
    (folder / "schemathesis.toml").write_text(f"""
        [parameters]
        "path.id" = "{session_id}"
        "query.wait" = 0.01
        [[operations]]
        include-path-regex = "/commands/[a-z]"
        phases.coverage.unexpected-methods = []
    """)


@pytest.mark.parametrize(("game", "engine", "step"), [("finale", "sqlite", "commit"), ("bell", "postgresql", "battle")])
@pytest.mark.thorough("bell")
def test_schemathesis_finds_no_failure_and_nothing_off_the_spec(new_database, tmp_path, game, engine, step):
    with Server(new_database(engine), log_level="warning") as server:
        Table(server.http, game, visibility="public").play()
        table = Table(server.http, game).play(until=lambda state: state["step"] == step)
        write_fuzzing_files(tmp_path, table.id)
        head = table.state()["seq"]
        checks = "not_a_server_error,status_code_conformance,content_type_conformance,response_headers_conformance"
        command = [BIN / "schemathesis", "run", "spec.json", "--url", server.url, "--seed", "1", "--max-examples", "5"]
        command += ["--checks", f"{checks},response_schema_conformance", "--phases", "examples,coverage,fuzzing"]
        command += ["--header", f"Authorization: Bearer {table.tokens[0]}", "--suppress-health-check", "all"]
        # Hypothesis keeps its table of Unicode in the project's folder, since that takes seconds to make.
        command += ["--generation-database", "none"]
        environment = os.environ | {"no_proxy": "127.0.0.1", "HYPOTHESIS_STORAGE_DIRECTORY": str(ROOT / ".hypothesis")}
        # The stream never ends, and the others would end the game, the token or its hosting, so they have a later run.
        last = "abandon|erase_session|reissue_token|pass_host"
        other_game = next(each for each in GAMES if each != game)
        for selection in (
            ["--exclude-operation-id-regex", f"^(open_stream|{last})$", "--exclude-tag", other_game],
            ["--include-operation-id-regex", f"^({last})$"],
        ):
            result = subprocess.run(
                [*command, *selection], cwd=tmp_path, env=environment, capture_output=True, text=True
            )
            assert result.returncode == 0, result.stdout[-6000:]
            if "--exclude-tag" in selection:
                assert "line_spoken" in {event["type"] for event in table.events()[head:]}
        assert '"level":"error"' not in server.log
