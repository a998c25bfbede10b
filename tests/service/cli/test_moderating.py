"""The operator's view of a site, and taking sessions off it, beside a running server."""

import json
import os
import pty
import subprocess
from contextlib import closing

import pytest
from prometheus_client.parser import text_string_to_metric_families

from domain.table.refusals import Refusal
from service.bootstrap import bootstrap
from service.history import fold
from tests.benchmarks.games import stored
from tests.support.client import Table, ok, refused
from tests.support.memory import MemorySession
from tests.support.receiver import Receiver, reply
from tests.support.server import KATARIBE, Server, environment, eventually, fails, in_process, succeeds
from tests.support.shelving import finish, shelved

CONTACT = "mailto:abuse@example.org?subject=a&b"


@pytest.fixture
def site(database):
    with Server(database, metrics=True, contact=CONTACT) as server:
        yield server


def listed(site, *options):
    lines = succeeds("list", "--json", *options, database=site.database).splitlines()
    return {row["id"]: row for row in map(json.loads, lines)}


def old(site, monkeypatch, *commands):
    """A session whose last event is years old."""
    session = MemorySession("finale")
    for command in commands:
        finish(session) if command == "finish" else session.send(0, command)
    with closing(bootstrap(site.database)) as services, monkeypatch.context() as patch:
        patch.setattr(fold, "now", lambda: "2020-01-01T00:00:00.000Z")
        return stored(services.database, session)[0]


def test_list_stats_and_the_gauges_agree_with_the_logs_and_show_no_words(site):
    lobby, playing, abandoned = (Table(site.http, game, title="山田の卓") for game in ("finale", "bell", "bell"))
    lobby.do(0, "set_visibility", visibility="unlisted")
    playing.do(0, "start")
    abandoned.do(0, "set_visibility", visibility="public")
    abandoned.do(1, "veto", vetoed=True)
    abandoned.do(0, "abandon")
    tables, rows = [lobby, playing, abandoned, shelved(site)], listed(site)
    for table in tables:
        state, row = table.state(), rows[table.id]
        assert [row[name] for name in ("game", "status", "visibility", "events")] == [
            state[name] for name in ("game", "status", "visibility", "seq")
        ]
        assert row["last_event_at"] == table.events()[-1]["at"]
    with closing(bootstrap(site.database)) as services:
        assert all(row["bytes"] == services.repository.get(each).size for each, row in rows.items())
    shown = succeeds("list", database=site.database)
    assert (len(shown.splitlines()), "山田" in shown, "あおい" in shown) == (5, False, False)
    assert set(listed(site, "--status", "lobby", "--status", "playing")) == {lobby.id, playing.id}

    events, size = (sum(row[name] for row in rows.values()) for name in ("events", "bytes"))
    totals = {"listed_stories": 1, "events": events, "bytes": size, "failing_hooks": 0}
    statuses = dict.fromkeys(("lobby", "playing", "finished", "abandoned"), 1)
    assert json.loads(succeeds("stats", "--json", database=site.database)) == {"sessions": statuses, **totals}
    assert f"{events:,}" in succeeds("stats", database=site.database)
    families = {each.name: each.samples for each in text_string_to_metric_families(site.http.get("/metrics").text)}
    assert {each.labels["status"]: each.value for each in families["kataribe_sessions"]} == statuses
    assert {name: families[f"kataribe_{name}"][0].value for name in totals} == totals


def test_stats_counts_a_hook_that_is_failing(new_database):
    with Receiver() as receiver, Server(new_database(), webhook_origins=receiver.origin) as site:
        table = Table(site.http)
        ok(table.request("POST", 0, "/hooks", json={"url": receiver.inbox(*[reply(500)] * 20).url}))
        table.say(0, "届かない")
        eventually(lambda: json.loads(succeeds("stats", "--json", database=site.database))["failing_hooks"] == 1)


def test_a_hidden_story_answers_as_a_private_one_tells_its_seats_and_comes_back(site):
    story, private = shelved(site), Table(site.http)
    head = story.state()["seq"]

    def is_shown():
        pages = [site.http.get(page).text for page in ("/v1/stories?q=あおい", "/stories/feed.atom", "/sitemap.xml")]
        feed = site.http.get("/v1/stories/changes?format=3").text
        reads = [story.get(None).is_success, site.http.get(f"/stories/{story.id}").is_success]
        (shown,) = {*(story.id in each for each in (*pages, feed)), *reads}
        return shown

    assert is_shown()
    with story.stream(None, after=head) as stranger, story.stream(0, after=head, prompt=True) as seat:
        assert seat.message()["data"]["hidden"] is False
        succeeds("hide", story.id, database=site.database)
        assert (stranger.message(), seat.message()["data"]["hidden"]) == (None, True)
    assert (is_shown(), story.state()["seq"]) == (False, head)
    assert story.get(None, "/export/archive").json() == private.get(None, "/export/archive").json()
    for visibility in ("private", "public"):
        story.do(0, "set_visibility", visibility=visibility)
    succeeds("rebuild", database=site.database)
    assert (is_shown(), list(listed(site, "--hidden"))) == (False, [story.id])
    assert "no such session" in fails("hide", "0" * 24, private.id, database=site.database)
    assert len(listed(site, "--hidden")) == 2

    succeeds("unhide", story.id, private.id, database=site.database)
    assert (is_shown(), ok(story.get(0, "/prompt"))["hidden"], private.get(None).is_success) == (True, False, False)


def test_hiding_outlasts_a_copy_and_a_mirrors_dropping_and_fetching_and_reaches_a_mirror(new_database):
    with Server(new_database(), wait=False) as source, Server(new_database("postgresql")) as mirror:
        source.wait()
        story = shelved(source)

        def is_mirrored():
            succeeds("mirror", source.url, database=mirror.database)
            return story.via(mirror.http).get(None).is_success

        assert is_mirrored()
        succeeds("hide", story.id, database=mirror.database)
        succeeds("hide", story.id, database=source.database)
        assert (is_mirrored(), listed(mirror)) == (False, {})
        succeeds("unhide", story.id, database=source.database)
        assert (is_mirrored(), list(listed(mirror, "--hidden"))) == (False, [story.id])
        succeeds("copy", "--to", copy := new_database(), database=mirror.database)
        assert json.loads(succeeds("stats", "--json", database=copy))["listed_stories"] == 0
        assert story.id in succeeds("list", "--hidden", database=copy)
        succeeds("unhide", story.id, database=mirror.database)
        assert is_mirrored() and story.id in mirror.http.get("/v1/stories").text


def test_prune_lists_idle_lobbies_and_erases_only_when_told_and_never_a_finished_story(site, monkeypatch):
    lobby, playing, story = old(site, monkeypatch), old(site, monkeypatch, "start"), old(site, monkeypatch, "finish")
    fresh = Table(site.http).id
    assert set(listed(site, "--idle", "30")) == {lobby, playing, story}
    shown = succeeds("prune", "--idle", 30, database=site.database)
    assert (lobby in shown, playing in shown, "--yes" in shown, len(listed(site))) == (True, False, True, 4)
    assert succeeds("prune", "--idle", 30, "--yes", database=site.database) == f"Erased {lobby}.\n"
    assert refused(site.http.get(f"/v1/sessions/{lobby}")) == (410, "session_erased")
    assert in_process("prune", "--idle", 30, "--status", "finished", "--yes", database=site.database).exit_code == 2
    with closing(bootstrap(site.database)) as services, pytest.raises(Refusal, match="no longer idle"):
        services.sessions.prune(fresh, 3)
    succeeds("prune", "--idle", 30, "--status", "playing", "--status", "abandoned", "--yes", database=site.database)
    assert set(listed(site)) == {story, fresh}


def test_erase_takes_many_and_at_a_terminal_names_them_and_asks(running):
    site = running()
    first, second, third = (Table(site.http) for _ in range(3))

    def at_a_terminal(typed):
        keyboard, terminal = pty.openpty()
        os.write(keyboard, typed)
        command, env = [*KATARIBE, "erase", first.id, second.id], environment(database=site.database)
        shown = subprocess.run(command, env=env, stdin=terminal, capture_output=True, encoding="utf-8").stdout
        os.close(keyboard), os.close(terminal)
        return shown

    shown = at_a_terminal(b"n\n")
    assert [table.id in shown for table in (first, second, third)] == [True, True, False] and first.get(0).is_success
    at_a_terminal(b"y\n")
    assert first.id in fails("erase", first.id, third.id, database=site.database)
    assert [table.get(0).status_code for table in (first, second, third)] == [410] * 3


def test_the_contact_is_linked_from_the_reading_page_and_must_be_https_or_mailto(site, running):
    link = site.http.get(f"/stories/{shelved(site).id}").text.partition('"mailto:abuse@example.org?subject=a&amp;b"')[2]
    assert "この物語を通報する" in link.partition("</a>")[0]
    assert "通報" not in running().http.get(f"/stories/{shelved(running()).id}").text
    for address in ("javascript:alert(1)", "http://example.org", "abuse@example.org", "mailto:", "https://"):
        result = in_process("serve", "--contact", address, database="mysql://")
        assert (result.exit_code, "https: or a mailto:" in result.stderr) == (2, True)
