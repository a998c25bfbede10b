"""The listing, search, and what is left after a removal."""

from contextlib import closing
from pathlib import Path

import pytest

from service.log.database import Database
from service.narrative.export import FORMATS
from tests.support.client import Table, ok, refused
from tests.support.rows import every_row, settled_rows
from tests.support.server import Server, in_process

LINES = [
    "黒い猫と魔女のカボチャ!?",
    "ｶﾎﾞﾁｬの馬車と ＡＢＣ Straße",
    'この｜鐘楼《しょうろう》へ 100% a_b "NEAR" * \\',
    "魔法と女王、楼鐘、あいうあ",
]


@pytest.fixture(scope="module", params=["sqlite", "postgresql"])
def site(request, new_database):
    with Server(new_database(request.param)) as server:
        yield server


@pytest.fixture(scope="module")
def shelf(site):
    """Four public stories, oldest first, each with one of the lines."""
    tables = []
    for n, line in enumerate(LINES):
        table = Table(site.http, "bell" if n == 3 else "finale", title=f"Tale {n}", visibility="public", language="en")
        table.do(0, "say", text=f"{line} shelved")
        table.do(0, "say", text="内緒の雑談", channel="table")
        tables.append(table.play(n))
    return [table.id for table in tables]


def found(site, q="", **params):
    return [story["id"] for story in ok(site.http.get("/v1/stories", params={"q": q, **params}))["stories"]]


def files(site):
    return b"".join(
        path.read_bytes() for path in Path(site.database.removeprefix("sqlite://")).parent.glob("kataribe*")
    )


@pytest.mark.parametrize(
    ("q", "expected"),
    [
        *[("猫", [0]), ("魔女", [0]), ("!?", [0]), ("！？", [0]), ("魔", [3, 0]), ("かぼちゃ", [1, 0])],
        *[("ｶﾎﾞﾁｬ\u3000馬車", [1]), ("猫 馬車", []), ("abc STRASSE", [1]), ("この鐘楼へ", [2]), ("ショウロウ", [2])],
        *[("｜鐘楼《しょうろう》", [2]), ("%", [2]), ("a_b", [2]), ("a%b", []), ('"near"', [2]), ("*", [2])],
        *[("\\", [2]), ("猫 OR 馬車", []), ("うあい", []), ("内緒", []), ("SHELVED", [3, 2, 1, 0])],
        *[('shelved "near" 100% a_b * \\', [2]), ("shelved かぼちゃ !? 猫", [0]), ("shelved 魔法と女王 うあい", [])],
    ],
)
def test_a_story_must_hold_every_folded_term(site, shelf, q, expected):
    assert found(site, q) == [shelf[n] for n in expected]


def test_a_listing_gives_no_outcome_away(site, shelf):
    (story,) = ok(site.http.get("/v1/stories", params={"game": "bell", "q": "shelved"}))["stories"]
    assert story.keys() == {
        *("id", "game", "title", "language", "players", "bot_played", "cast", "summary", "tags", "warnings"),
        *("cover", "length", "finished_at", "published_at", "updated_at"),
    }
    assert (story["id"], story["title"]) == (shelf[3], "Tale 3")
    assert story["players"][1] == {"seat": 1, "name": "べに", "bot": False}
    fighters = ok(site.http.get(f"/v1/sessions/{shelf[3]}"))["royale"]["fighters"]
    assert story["cast"] == [fighter["name"] for fighter in fighters]  # in seating order, the dead too


@pytest.mark.parametrize("q", ["", "shelved"])
def test_paging_is_stable_while_stories_are_published(site, shelf, q):
    newer = Table(site.http, title="shelved").play()
    page = ok(site.http.get("/v1/stories", params={"q": q, "limit": 1}))
    ids = [page["stories"][0]["id"]]
    before = found(site, q)
    newer.do(0, "set_visibility", visibility="public")
    while page["next"]:
        page = ok(site.http.get("/v1/stories", params={"q": q, "limit": 1, "cursor": page["next"]}))
        ids += [story["id"] for story in page["stories"]]
    assert (ids, found(site, q)) == (before, [newer.id, *before])
    ok(newer.request("DELETE", 0))
    assert refused(site.http.get("/v1/stories?cursor=nonsense")) == (422, "invalid_query")


def test_only_finished_public_sessions_are_listed_and_changes_show_at_once(site):
    table = Table(site.http, title="蜃気楼", visibility="public")
    abandoned = Table(site.http, title="蜃気楼", visibility="public")
    abandoned.do(0, "abandon")
    table.do(0, "start")
    problem = table.do(0, "draw_problem", source="table")["state"]["field"]["problem"]["text"]
    assert found(site, "蜃気楼") == []
    table.play()
    assert found(site, f"蜃気楼 {problem}") == [table.id]
    table.do(0, "set_visibility", visibility="unlisted")
    assert found(site, "蜃気楼") == []
    table.do(0, "set_visibility", visibility="public")
    table.do(0, "amend", event=1, field="title", text="陽炎")
    table.do(1, "say", text="後日譚")
    assert (found(site, "蜃気楼"), found(site, "陽炎 後日譚")) == ([], [table.id])
    table.do(0, "retract", event=1)
    assert found(site, "陽炎") == []


def test_a_rebuilt_index_equals_the_live_one(site, shelf):
    live = settled_rows(site.database)
    with closing(Database(site.database)) as database, database.writing() as connection:
        connection.exec_driver_sql("DELETE FROM stories WHERE game = 'finale'")
        connection.exec_driver_sql("UPDATE story_passages SET folded = 'stale'")
    assert found(site, "shelved") == []
    assert in_process("rebuild", database=site.database).exit_code == 0
    assert (every_row(site.database), found(site, "猫")) == (live, shelf[:1])


@pytest.mark.parametrize("end", ["secret", "words"])
def test_a_retracted_wish_or_power_is_left_nowhere(site, end):
    table = Table(site.http, "bell", visibility="public")
    table.do(0, "start")
    wish, power = f"ねがい{end}", f"ちから{end}"
    for seat in range(3):
        ability = {"name": f"{power}{seat}", "description": f"{power}{seat}のしくみ"}
        table.do(seat, "create_fighter", name=f"闘士{seat}", trait="裸足", ability=ability)
    for seat in range(3):
        ok(table.send(seat, "write_wish", {"text": f"{wish}{seat}"}, key="wish"))
    events = table.play().events(view="all")
    seat = next(event["seat"] for event in events if event["type"] == "ability_revealed")
    wish, power = f"{wish}{seat}", f"{power}{seat}"
    own = {event["type"]: event["seq"] for event in events if event["seat"] == seat}
    # Bots quote a power's name in their own lines, which are other texts.
    texts = [wish, f"{power}のしくみ"]
    table.do(seat, "amend", event=own["wish_told"], field="wish", text=f"{wish}改")
    assert found(site, " ".join(texts)) == [table.id]
    for kind in ("wish_written", "fighter_created") if end == "secret" else ("wish_told", "ability_revealed"):
        table.do(seat, "retract", event=own[kind], part=end)

    routes = ["", "/events", "/replay", "/export/archive", *(f"/export/{name}" for name in FORMATS)]
    answers = [table.get(seat, route, view) for route in routes for view in (None, "all")]
    answers.append(table.get(seat, at=own["wish_written"]))
    assert {answer.status_code for answer in answers} == {200}
    everywhere = "".join(answer.text for answer in answers) + str(every_row(site.database)) + site.log
    for text in texts:
        assert (text in everywhere, text.encode() in files(site), found(site, text)) == (False, False, [])
    assert in_process("check", database=site.database).exit_code == 0


def test_erasing_leaves_only_the_tombstone(site):
    before = settled_rows(site.database)
    table = Table(site.http, title="跡形もなく", visibility="public")
    table.do(0, "start")
    assert refused(table.request("DELETE", 0)) == (409, "still_playing")
    table.play().do(1, "retract", event=3)
    assert refused(table.request("DELETE", 1)) == (403, "host_only")
    assert table.request("DELETE", 0).status_code == 204
    after = every_row(site.database)
    (dropped,) = set(after["story_changes"]) - set(before["story_changes"])
    assert table.id not in dropped
    assert after == before | {
        "tombstones": sorted([*before["tombstones"], repr((table.id,))]),
        "story_changes": sorted([*before["story_changes"], dropped]),
    }
    assert "跡形もなく".encode() not in files(site)
    table.tokens.append("never a token")
    answers = [table.get(0), table.get(None, "/events"), table.get(3), table.join("客"), table.request("DELETE", 0)]
    assert {refused(answer) for answer in answers} == {(410, "session_erased")}


def test_a_story_too_long_for_the_index_is_still_found(site):
    table = Table(site.http, visibility="public").play()
    for n in range(26):
        table.do(0, "say", text=f"第{n}夜" + "長" * 3990)
    assert (found(site, "第25夜 長"), found(site, "第26夜")) == ([table.id], [])
    ok(table.request("DELETE", 0))
