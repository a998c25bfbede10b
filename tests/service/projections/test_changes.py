"""The change feed: a follower that keeps its cursor misses nothing."""

import subprocess
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from pathlib import Path
from types import SimpleNamespace

import psycopg
import pytest

from service.bootstrap import bootstrap
from service.log.chain import sha256
from service.operating import copying, upkeep
from service.projections.catalogue import changes
from service.sessions.principals import Operator
from tests.support.client import Table, ok, refused
from tests.support.server import eventually
from tests.support.shelving import Story

on_postgresql = pytest.mark.parametrize("database", ["postgresql"], indirect=True)


class Follower:
    def __init__(self):
        self.cursor, self.heads = "0", {}

    def read(self, services, limit=2):
        """Gives the ids that are news, with None for a story that was dropped."""
        news = []
        while True:
            page = services.catalogue.changes_after(int(self.cursor, 16), limit)
            self.cursor = page["next"]
            self.heads.update((each["key"], (each["head"], each["hash"])) for each in page["changes"])
            news += [each["id"] for each in page["changes"]]
            if not page["more"]:
                return news

    def knows(self, story):
        return self.heads[sha256(story.id)] == story.head


def restored(services, new_database, request):
    """A backup of the database as it is now, opened."""
    if services.database.is_sqlite:
        url = new_database()
        copying.backup(services.database, Path(url.removeprefix("sqlite:///")))
    else:
        postgres = request.getfixturevalue("postgres")
        url, source = postgres.new_database(), request.getfixturevalue("database")
        dump = subprocess.run([postgres.binaries / "pg_dump", source], check=True, capture_output=True).stdout
        subprocess.run(
            [postgres.binaries / "psql", "-vON_ERROR_STOP=1", url], input=dump, check=True, capture_output=True
        )
    return closing(bootstrap(url))


def test_it_gives_the_latest_change_of_each_story_that_is_or_was_listed(services):
    first, second, third = (Story(services) for _ in range(3))
    unlisted, follower = Story(services, visibility="unlisted"), Follower()
    unlisted.do("say", text="誰にも知られず")
    assert (follower.read(services), follower.read(services)) == ([first.id, second.id, third.id], [])

    second.do("say", text="雑談も変更", channel="table")
    first.do("retract", event=2)
    second.do("amend", event=1, field="title", text="改題")
    assert follower.read(services) == [first.id, second.id]
    assert all(map(follower.knows, (first, second, third)))

    first.do("set_visibility", visibility="unlisted")
    services.sessions.erase(third.id, Operator())
    assert follower.read(services) == [None, None]
    assert follower.heads[sha256(first.id)] == follower.heads[sha256(third.id)] == (None, None)

    first.do("say", text="隠れている間に")
    services.sessions.erase(unlisted.id, Operator())
    assert follower.read(services) == []
    first.do("set_visibility", visibility="public")
    assert (follower.read(services), follower.knows(first)) == ([first.id], True)
    assert Follower().read(services) == [second.id, None, first.id]


def test_its_route_pages_and_always_gives_a_cursor(running):
    site = running()
    end = {"next": "0", "more": True}
    while end["more"]:
        end = ok(site.http.get("/v1/stories/changes", params={"after": end["next"]}))
    with closing(bootstrap(site.database)) as services:
        first, second = Story(services), Story(services)
        expected = {"key": sha256(first.id), "id": first.id, "head": first.head.seq, "hash": first.head.hash}
    page = ok(site.http.get("/v1/stories/changes", params={"after": end["next"], "limit": 1}))
    assert (page["changes"], page["more"]) == ([expected], True)
    page = ok(site.http.get("/v1/stories/changes", params={"after": page["next"], "limit": 1}))
    assert (page["changes"][0]["id"], page["more"]) == (second.id, False)
    assert ok(site.http.get("/v1/stories/changes", params={"after": page["next"]})) == page | {"changes": []}
    for query in ("after=nonsense", f"after={'f' * 16}", "limit=0", "limit=1001"):
        assert refused(site.http.get(f"/v1/stories/changes?{query}")) == (422, "invalid_query")


def test_a_follower_misses_nothing_under_racing_publishers(services):
    stories, follower = [Story(services) for _ in range(4)], Follower()

    def publish(story):
        for visibility in ("unlisted", "public") * 2:
            story.do("set_visibility", visibility=visibility)
            story.do("say", text="続き")

    with ThreadPoolExecutor(len(stories)) as pool:
        publishers = [pool.submit(publish, story) for story in stories]
        eventually(lambda: [follower.read(services)] and all(each.done() for each in publishers))
    assert [each.exception() for each in publishers] == [None] * 4
    follower.read(services)
    assert all(map(follower.knows, stories))


@on_postgresql
def test_a_later_change_cannot_commit_before_an_earlier_one(services, database):
    slow, quick, private = Story(services), Story(services), Story(services, visibility="private")
    follower = Follower()
    follower.read(services)
    waiters = "SELECT count(*) FROM pg_stat_activity WHERE datname = current_database() AND wait_event_type = 'Lock'"
    with ThreadPoolExecutor(1) as pool, psycopg.connect(database, autocommit=True) as onlooker:
        with services.database.writing() as uncommitted:
            changes.announce(uncommitted, slow.id, None)
            overtaking = pool.submit(quick.do, "say", text="お先に")
            eventually(lambda: overtaking.done() or onlooker.execute(waiters).fetchone()[0])
            private.do("amend", event=1, field="title", text="ほかの卓は待たない")
            seen = follower.read(services)
        overtaking.result()
    assert seen + follower.read(services) == [None, quick.id]


def test_a_cursor_outlives_a_rebuild_and_a_copy_to_the_other_engine(services, new_database):
    kept, dropped, follower = Story(services), Story(services), Follower()
    follower.read(services)
    for story in (kept, dropped):
        assert upkeep.rebuild(services.database, story.id) is None
    assert follower.read(services) == []
    dropped.do("set_visibility", visibility="private")
    with closing(bootstrap(new_database("postgresql" if services.database.is_sqlite else "sqlite"))) as copy:
        copying.copy(services.database, copy.database, iter)
        assert follower.read(copy) == [None]
        kept.services = copy
        kept.do("say", text="引っ越し先で")
        assert (follower.read(copy), follower.knows(kept)) == ([kept.id], True)


def test_a_cursor_outlives_the_restoring_of_an_older_backup(services, new_database, request):
    story, follower, laggard = Story(services), Follower(), Follower()
    laggard.read(services)
    unseen = Story(services)
    with restored(services, new_database, request) as backup:
        for _ in range(3):
            story.do("say", text="失われる")
        follower.read(services)
        newer = Story(backup)
        assert (follower.read(backup), laggard.read(backup)) == ([newer.id], [unseen.id, newer.id])


def test_a_clock_that_is_set_back_hides_no_change(services, monkeypatch):
    story, follower = Story(services), Follower()
    follower.read(services)
    monkeypatch.setattr(changes, "time", SimpleNamespace(time_ns=lambda: 0))
    story.do("say", text="時を戻して")
    assert follower.read(services) == [story.id]


@pytest.mark.parametrize("how", ["a new event", "a retraction that only a host could make"])
def test_a_story_of_format_3_is_reported_as_dropped_to_a_follower_that_does_not_ask_for_it(server, how):
    table = Table(server.http, visibility="public").play()

    def change(**params):
        page = ok(server.http.get("/v1/stories/changes", params={"limit": 1000, **params}))
        return next(each for each in page["changes"] if each["key"] == sha256(table.id))

    revoicing = table.do(0, "revoice", event=table.say(1, "台詞"), voice="npc", speaker="山田")["events"][0]["seq"]
    table.do(2, "withdraw")
    table.do(0, "replace_words", find="山田", text="駅員")
    assert change() == change(format=3) and change()["id"] == table.id
    if how == "a new event":
        table.do(1, "veto", vetoed=False)
    else:
        table.do(1, "retract", event=revoicing)
    assert change() == change(format=2) == {"key": sha256(table.id), "id": None, "head": None, "hash": None}
    assert change(format=3)["hash"] == change(format=4)["hash"] == table.events()[-1]["hash"]
