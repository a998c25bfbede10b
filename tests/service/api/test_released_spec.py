"""A client generated from any released spec goes on working."""

import json
import random
from functools import cache

import jsonschema_rs
import pytest
import yaml

from service.api.openapi.spec import render
from service.api.routes import ROUTES
from service.games.registry import GAMES
from tests.support.client import Table
from tests.support.pictures import set_picture
from tests.support.random_play import random_move
from tests.support.scenes import OPTIONS, possible_events
from tests.support.server import ROOT, Server

LOADER = getattr(yaml, "CSafeLoader", yaml.SafeLoader)


@pytest.fixture(scope="module")
def released():
    """Oldest first."""
    paths = sorted(ROOT.glob("tests/golden/*/openapi.yaml"))
    return [yaml.load(path.read_text(encoding="utf-8"), LOADER) for path in paths]


def operations(spec):
    return {
        (path, method, each["operationId"], *each["tags"])
        for path, item in spec["paths"].items()
        for method, each in item.items()
    }


def test_every_operation_and_schema_keeps_its_name(released):
    today = yaml.load(render(ROUTES), LOADER)
    for spec in released:
        assert operations(spec) <= operations(today)
        assert set(spec["components"]["schemas"]) <= set(today["components"]["schemas"])


def answer_schemas(spec):
    """For the JSON that each released operation answers with, by its id and the status."""
    found = {}
    for operation in (each for item in spec["paths"].values() for each in item.values()):
        for status, response in operation["responses"].items():
            response = spec["components"]["responses"].get(response.get("$ref", "").rpartition("/")[2], response)
            for media_type, content in response.get("content", {}).items():
                if media_type in ("application/json", "application/problem+json"):
                    found[operation["operationId"], int(status)] = content["schema"]
    return found


@pytest.fixture(scope="module")
def fits(released):
    schemas = [answer_schemas(spec) for spec in released]

    @cache
    def validator(release, reference):
        return jsonschema_rs.validator_for({**json.loads(reference), "components": released[release]["components"]})

    def check(operation, response, status=200):
        assert response.status_code == status, response.text
        releases = [release for release, answers in enumerate(schemas) if (operation, status) in answers]
        assert releases
        for release in releases:
            validator(release, json.dumps(schemas[release][operation, status])).validate(response.json())
        return response.json()

    return check


@pytest.fixture(scope="module")
def server(new_database):
    """One whose bots never get to move, and whose host can be replaced at once."""
    with Server(new_database(), bot_delay=3600, host_idle=0) as still:
        yield still


@pytest.mark.parametrize("game", GAMES)
def test_every_answer_of_a_whole_game_fits_with_all_that_is_new_in_it(server, released, fits, game):
    known = set(released[0]["components"]["schemas"]["UnknownEvent"]["allOf"][1]["properties"]["type"]["not"]["enum"])
    table, rng = Table(server.http, game, visibility="public"), random.Random(7)

    def send(seat, command, **body):
        # A released client sends no new command, but is shown the events and states that they bring.
        return fits("say", table.send(seat, command, body))["events"][0]["seq"]

    send(1, "veto", vetoed=True)
    send(1, "veto", vetoed=False)
    send(0, "set_visibility", visibility="public")
    send(0, "set_options", **OPTIONS[game])
    send(0, "add_bot")
    send(0, "remove_player", target=3)
    send(0, "arrange_seats", order=[2, 0, 1])
    taken_back = False
    while move := random_move(table.state, rng):
        seat, command, body = move
        state = fits(command, table.send(seat, command, body))["state"]
        if not taken_back and any(action["command"] == "take_back" for action in state["table_actions"]):
            fits("get_prompt", table.get(seat, "/prompt"))
            taken_back = send(seat, "take_back")
            send(2, "hand_to_bot", target=2)
            fits(command, table.send(2, command, body), 409)
            send(2, "resume_seat")
            send(1, "claim_host", target=1)
            send(1, "pass_host", target=0)
    line = send(1, "say", text="Halt", voice="npc", speaker="Guard")
    send(1, "say", text="brb", channel="table")
    send(1, "amend", event=line, field="text", text="Stop", erase=True)
    send(1, "revoice", event=line, voice="narrator")
    send(1, "move_line", event=line, after=line - 5)
    send(1, "omit", event=line)
    send(0, "set_heading", event=line, text="The gate")
    send(0, "describe_story", summary="A night.", tags="port", warnings=["gore"])
    send(0, "omit", event=line, tone="story")
    send(0, "reword", event=line, text="{name} waited.")
    send(0, "set_style", tidy=True)
    for role, fields in (("scene", {"event": line}), ("portrait", {}), ("cover", {})):
        set_picture(table, 0, role, **fields)
    send(0, "replace_words", find="ことば", text="言葉")
    send(2, "withdraw")
    send(0, "lock_story", locked=True)
    assert fits("say", table.send(1, "say", {"text": "One more"}), 409)["code"] == "story_locked"
    assert table.request("POST", 1, "/sequel").status_code == 201

    for view in ("all", "spectator"):
        fits("get_state", table.get(0, view=view))
        fits("get_replay", table.get(0, "/replay", view))
        events = fits("list_events", table.get(0, "/events", view))["events"]
    assert {event["type"] for event in events} >= possible_events(game) - known
    assert fits("list_stories", server.http.get("/v1/stories"))["stories"]
    fits("export_session", table.get(0, "/export/json", omitted=True, names="character"))
    fits("list_games", server.http.get("/v1/games"))
    fits("get_game", server.http.get(f"/v1/games/{game}"))
    fits("reissue_token", table.request("POST", 0, "/seats/1/token", json={}), 201)
