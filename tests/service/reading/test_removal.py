"""After `replace_words` or `withdraw`, a text is in no place that we control. `find` gives no secret away."""

import io
import zipfile
from contextlib import closing
from functools import cache
from pathlib import Path

import pytest

from domain.table.message import layout
from service.api.routes import ROUTES
from service.api.routes.exports import EXPORTS
from service.bootstrap import bootstrap
from service.games.registry import GAMES
from service.projections.catalogue import index
from service.sessions.loading import load
from tests.benchmarks.games import put
from tests.support.client import Table, ok, refused
from tests.support.marked import MARKER, fields_marked, marked_game, marker
from tests.support.rows import settled_rows
from tests.support.scenes import duel, possible_events, strike
from tests.support.server import Server, eventually, in_process

SEEDS = {"finale": (0, 1), "bell": (0,)}
SITE_PAGES = ("/v1/stories", "/v1/stories/changes?format=3", "/stories/feed.atom", "/sitemap.xml")


@cache
def games(game):
    return [marked_game(game, seed) for seed in SEEDS[game]]


def stored(server, session):
    with closing(bootstrap(server.database)) as services, services.database.writing() as connection:
        session_id, tokens = put(connection, session)
        index.refresh(connection, load(connection, session_id))
    return Table.existing(server.http, session_id, tokens)


def answers(table, seats):
    """Of every route that reads a session, in every format and perspective, and of the site's own pages."""
    operations = (each for routes in ROUTES for each in routes.operations.values() if each.method == "GET")
    paths = {each.path.replace("{format}", format) for each in operations if "/{id}" in each.path for format in EXPORTS}
    options = {"chatter": True, "omitted": True, "sheets": True}
    for seat, view in [*((seat, "all") for seat in seats), (None, None)]:
        for route in sorted(path.removeprefix("/v1/sessions/{id}") for path in paths):
            if route == "/stream":
                with table.stream(seat, captions=True, transcript=True) as listener:
                    yield route, repr(listener.until(table.state(seat)["seq"]))
            else:
                yield route, text_of(table.get(seat, route, view, **options))
    for page in (*SITE_PAGES, f"/stories/{table.id}"):
        yield page, text_of(table.http.get(page).raise_for_status())


def text_of(response):
    if response.content.startswith(b"PK"):
        with zipfile.ZipFile(io.BytesIO(response.content)) as book:
            return repr([book.read(name) for name in book.namelist()])
    return response.text + repr(response.headers)


def places_holding(text, source, mirror, tables):
    assert in_process("mirror", source.url, database=mirror.database).exit_code == 0
    places = set()
    for name, server, seats in (("source", source, [0]), ("mirror", mirror, [])):
        told = (each for table in tables for each in answers(table.via(server.http), seats))
        places |= {f"{name} {route}" for route, answer in told if text in answer}
        places |= {
            f"{name} table {table}" for table, rows in settled_rows(server.database).items() if text in str(rows)
        }
        if ok(server.http.get("/v1/stories", params={"q": text}))["stories"]:
            places.add(f"{name} search")
        if server.database.startswith("sqlite"):
            files = Path(server.database.removeprefix("sqlite:///")).parent.iterdir()
            places |= {f"{name} {file.name}" for file in files if text.encode() in file.read_bytes()}
        assert text not in server.log and in_process("check", database=server.database).exit_code == 0
    return places


@pytest.mark.parametrize("game", GAMES)
def test_the_marked_games_have_a_marker_in_every_field_of_text_that_there_is(game):
    kinds = (GAMES[game].event_types[name] for name in possible_events(game) - {"picture_set"})  # only ever erased
    every_field = {(kind.name_in_log, path) for kind in kinds for path in layout(kind).text_paths}
    assert set().union(*map(fields_marked, games(game))) == every_field
    assert any(event.name_in_log == "move_taken_back" for session in games(game) for event in session.events)


@pytest.mark.parametrize(
    ("how", "engine"), [("replace_words", "sqlite"), ("withdraw", "sqlite"), ("replace_words", "postgresql")]
)
@pytest.mark.thorough("replace_words-sqlite")
def test_a_marker_that_is_replaced_or_withdrawn_is_nowhere_and_the_log_verifies(new_database, how, engine):
    with Server(new_database(engine), wait=False) as source, Server(new_database()) as mirror:
        source.wait()
        tables = [stored(source, session) for game in GAMES for session in games(game)]
        if how == "withdraw":
            assert in_process("mirror", source.url, database=mirror.database).exit_code == 0
            for table in tables:
                table.do(1, "withdraw")
            assert places_holding(marker(1), source, mirror, tables) == set()
            assert all(marker(0) in table.get(None, "/export/md").text for table in tables)
        else:
            before = places_holding(MARKER, source, mirror, tables[-1:])
            assert {"source /export/epub", "source /stream", "mirror search", "mirror table events"} <= before
        for table in tables:
            body = {"find": MARKER, "text": "筆名"} if how == "replace_words" else None
            ok(table.send(0, how, body, key="once"))
        assert places_holding(MARKER, source, mirror, tables) == set()


@pytest.mark.parametrize("seat", [0, 2])
def test_find_and_replace_answer_alike_whether_or_not_anothers_closed_secret_holds_the_text(running, seat):
    def answered(secrets):
        session = duel("climax")
        for event in session.events:
            if event.seat == 1 and event.name_in_log == "wish_written":
                vars(event)["text"] = secrets
            if event.seat == 1 and event.name_in_log == "fighter_created":
                vars(event.ability)["stage1"] = secrets if "山田" in secrets else None
        strike(session, 1, 0, "wounded", stage=3)
        table, told = stored(running(), session), []
        table.say(seat, "山田さん")
        for find in ("山田", "山田", "power1"):
            told.append(ok(table.request("POST", seat, "/find", json={"text": find})))
            answer = table.send(seat, "replace_words", {"find": find, "text": "葵"}).json()
            told.append(
                answer.get("code") or [(each["type"], each["data"], each["secret"]) for each in answer["events"]]
            )
        assert ("山田の" in table.get(1, "/events").text) == ("山田" in secrets)
        return told

    assert answered("山田の秘密") == answered("別の秘密")


def test_find_folds_as_search_does_and_says_what_stands_and_who_may_change_it(http):
    table = Table(http)
    line, chatter = table.say(1, "ヤマダです"), table.say(2, "ﾔﾏﾀﾞ？", channel="table")
    table.do(1, "amend", event=line, field="text", text="｜山田《やまだ》です")
    heading = table.do(0, "set_heading", event=line, text="やまだの章")["events"][0]["seq"]
    table.do(0, "set_heading", event=line, text="第一章")
    assert ok(table.request("POST", 1, "/find", json={"text": "やまだ"}))["matches"] == [
        {"event": line, "seat": 1, "field": "text", "text": "ヤマダです", "standing": False, "may_change": True},
        {
            "event": line,
            "seat": 1,
            "field": "text",
            "text": "｜山田《やまだ》です",
            "standing": True,
            "may_change": True,
        },
        {"event": chatter, "seat": 2, "field": "text", "text": "ﾔﾏﾀﾞ？", "standing": True, "may_change": False},
        {"event": heading, "seat": 0, "field": "text", "text": "やまだの章", "standing": False, "may_change": False},
    ]
    assert refused(table.request("POST", 1, "/find", json={"text": " "})) == (422, "invalid_body")
    assert refused(table.request("POST", None, "/find", json={"text": "や"})) == (404, "session_not_found")


def test_a_placeholder_is_found_in_a_line_but_not_in_a_rewording(http):
    table = Table(http)
    line = table.say(1, "{name}です")
    table.do(0, "reword", event=line, text="{name}は黙った。")
    assert [each["event"] for each in ok(table.request("POST", 0, "/find", json={"text": "ame"}))["matches"]] == [line]


def test_a_repeat_under_its_key_answers_as_before_and_the_fingerprint_tells_nothing_of_the_name(http):
    table = Table(http)
    table.say(1, "山田です")
    first = ok(table.send(0, "replace_words", {"find": "山田", "text": "葵"}, key="k"))
    assert ok(table.send(0, "replace_words", {"find": "佐藤", "text": "葵"}, key="k")) == first
    assert refused(table.send(0, "replace_words", {"find": "山田", "text": "紅"}, key="k")) == (422, "key_reused")
    growing = {"find": "べ", "text": "べ" * 60}  # which would not fit a second time
    assert ok(table.send(1, "replace_words", growing, key="k")) == ok(table.send(1, "replace_words", growing, key="k"))


def test_a_new_host_finds_and_replaces_their_own_words_alone(new_database):
    with Server(new_database(), host_idle=0) as server:
        table = Table(server.http)
        own, other = table.say(1, "山田"), table.say(2, "山田")
        eventually(lambda: table.send(1, "claim_host", {"target": 1}).is_success)
        found = ok(table.request("POST", 1, "/find", json={"text": "山田"}))["matches"]
        assert [(each["event"], each["may_change"]) for each in found] == [(own, True), (other, False)]
        assert {each["data"]["event"] for each in table.do(1, "replace_words", find="山田", text="葵")["events"]} == {
            own
        }


def test_a_replaced_npc_is_neither_offered_nor_captioned_and_a_hosts_hand_is_in_the_colophon(http):
    table = Table(http, language="en")
    line = table.say(1, "Halt", voice="npc", speaker="Yamada")
    table.do(1, "amend", event=line, field="text", text="Stop", erase=True)
    table.do(0, "amend", event=table.say(1, "brb", channel="table"), field="text", text="back soon")
    table.do(1, "revoice", event=line, voice="npc", speaker="Porter")
    assert ok(table.get(1, "/prompt"))["npcs"] == ["Porter"]
    table.do(1, "revoice", event=line, voice="npc", speaker="Guard", erase=True)
    assert ok(table.get(1, "/replay"))["frames"][line - 1]["caption"] == "Guard: “Stop”"
    assert "host has amended" not in table.get(1, "/export/md").text
    table.do(0, "replace_words", find="Stop", text="Wait")
    assert "host has amended" in table.get(1, "/export/md").text
