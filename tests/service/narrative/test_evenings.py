"""One messy game of each kind, edited through the API, in every format."""

import pytest

from service.narrative.export import FORMATS
from service.narrative.notation import plain
from tests.service.narrative.evenings import bell, finale
from tests.service.narrative.played import as_read, unzipped
from tests.support.client import Table, ok, refused
from tests.support.server import Server

every_format = pytest.mark.parametrize("format", FORMATS)
GAMES = {"finale": finale, "bell": bell}
# The cards of finale's field are told where they are laid, and recalled in the questions and the summing up.
RECALLED = ("problem_set", "fact_declared", "circumstance_proposed")


def download(table, format, seat=None, **options):
    return table.get(seat, f"/export/{format}", **options).raise_for_status().content


def downloads(table, seat=None, **options):
    return {format: download(table, format, seat, **options) for format in FORMATS}


@pytest.fixture(scope="module", params=GAMES)
def evening(request, running):
    evening = GAMES[request.param].play(running().http)
    evening.edit()
    return evening


@pytest.fixture(scope="module")
def elsewhere(new_database):
    with Server(new_database()) as server:
        yield server.http


@every_format
def test_what_stands_is_told_once_and_what_was_dropped_is_not(evening, format):
    text = as_read(download(evening.table, format), format)
    if format == "ccfolia":
        text = text.replace("〝", "").replace("〟", "").replace("（カンテラ）", "")
    for event in evening.table.events():
        for words in evening.kept.get(event["seq"], []):
            words = "".join(plain(words).split())
            if event["type"] == "problem_suggested":
                words = words.translate(str.maketrans("「」", "『』"))
            assert text.count(words) == 1 or (event["type"] in RECALLED and words in text), words
    assert evening.gone and not [words for words in evening.gone if words in text]
    assert "〔非表示〕" not in text


def test_voices_and_moves_read_as_they_were_meant(evening):
    expected = {
        "finale": [
            "源蔵（PL：ケン、ソラ）：定年を迎える保線員／HO：ダイヤ\nポチ（PL：みお／ボットが代行）",
            "／HO：ダイヤ\n警備員\n\n\n■ 序章",
            "過ぎても来ない\n\n三月三十一日、",
            "\n\n源蔵：源蔵は黙って煙草に火をつけた。\n\n",
            "\n警備員：おい、そこで何をしている!なんだ...駅長か\n運転士さんなら",
            "\nみお〔PL〕：そこは",
            "\n雫：「ポチ。こっちを見て」\n\nポチは、そっと目をそらした。\n\n雫：「前足",
            "\n◆ 名誉駅長の宝物\n",
            "\n■ 終幕　四月一日\n",
        ],
        "bell": [
            "注意が必要な描写：残酷な描写\nタグ：異能バトル、年の瀬\n\n■ まえがき\n",
            "女の子\n夜回りの老人\n\n\n■ 序章",
            "\n｜預《あずかり》：「その傘、お届けが出ています」\n「十一年前に」\n",
            "ようやく止まった。\n\nマイ：「……あ。",
            "\n◆ 大晦日　町はずれの空き地\n",
        ],
    }[evening.table.state()["game"]]
    text = download(evening.table, "txt").decode()
    assert [each for each in expected if each not in text] == []


def test_the_chapters_one_by_one_make_up_the_whole(evening):
    table = evening.table
    chapters = ok(table.get(None, "/export/json"))["chapters"]
    numbers = range(1, len(chapters) + 1)
    assert [ok(table.get(None, "/export/json", chapter=n))["chapters"][0] for n in numbers] == chapters
    assert b"\n\n".join(download(table, "txt", chapter=n) for n in numbers) == download(table, "txt")
    for format in FORMATS:
        text = as_read(download(table, format, chapter=2), format)
        assert [each["number"] for each in chapters if "".join(each["title"].split()) in text] == [2]
    for typed in ("2-4", "２〜４"):
        assert ok(table.get(None, "/export/json", chapter=typed))["chapters"] == chapters[1:4]
    assert download(table, "txt", chapter=f"1-{len(chapters)}") == download(table, "txt")
    for chapter in chapters:
        whole = len(as_read(download(table, "txt", chapter=chapter["number"]), "txt"))
        headings = whole - chapter["length"]
        assert 0 < headings < 50, chapter["title"]
    body = download(table, "txt", chapter=2).partition(b"\n")[2]
    assert chapters[1]["length"] == len(as_read(body, "txt"))
    for past in (len(chapters) + 1, f"2-{len(chapters) + 1}"):
        assert refused(table.get(None, "/export/md", chapter=past)) == (422, "invalid_query")


def test_without_secrets_a_seat_gets_what_a_spectator_does_and_its_chatter_on_request(evening):
    table = evening.table
    assert downloads(table, 0) != downloads(table)
    assert downloads(table, 0, secrets=False) == downloads(table, 0, secrets=False, view="all") == downloads(table)
    assert downloads(table, 0, chatter=True, view="spectator") == downloads(table)
    text = download(table, "txt", 0, secrets=False, chatter=True).decode()
    assert "ソラに代わります" in text
    assert "〔秘密〕" not in text


@every_format
def test_names_character_hides_every_player(evening, format):
    options = {"names": "character", "chatter": True, "omitted": True}
    body = download(evening.table, format, 0, **options)
    text = unzipped(body) if format == "epub" else body.decode()
    for typed in ("ソラに代わります", "ソラさん", "編集：あおい"):
        text = text.replace(typed, "")
    assert not [name for name in ("あおい", "ケン", "みお", "ソラ") if name in text]


def test_an_edited_story_survives_export_and_import(evening, elsewhere):
    archive = download(evening.table, "archive", 0)
    host = ok(elsewhere.post("/v1/stories", content=archive, headers={"Content-Type": "application/octet-stream"}))
    twin = Table.existing(elsewhere, host["id"], [host["token"]])
    for seat, options in ((None, {}), (0, {"view": "all", "chatter": True, "omitted": True})):
        assert downloads(twin, seat, **options) == downloads(evening.table, seat, **options)


@pytest.mark.parametrize("game", GAMES)
def test_undoing_every_edit_gives_the_first_story_back(game, http):
    def story():
        # The log's hash, which is among the mechanics, and a book's date of change do move on.
        texts = {format: as_read(body, format) for format, body in downloads(evening.table, mechanics=False).items()}
        return texts, download(evening.table, "json")

    evening = GAMES[game].play(http)
    first = story()
    evening.edit()
    assert all(text != first[0][format] for format, text in story()[0].items())
    evening.undo()
    assert story() == first
