"""What a narrative tells, whatever its format."""

import random
import re
import time
from collections import Counter
from dataclasses import replace
from zoneinfo import ZoneInfo

import pytest

from domain.bell.events import FighterCreated
from domain.table.commands import Reissue
from domain.table.refusals import Refusal
from domain.table.viewer import EVERYTHING, SPECTATOR
from service.games.registry import GAMES
from service.narrative.export import FORMATS, Options
from service.reading.stories import narrate
from tests.service.narrative.played import export, finished, play, readable, renamed, seq_of
from tests.support.memory import MemorySession
from tests.support.random_play import random_move

every_game = pytest.mark.parametrize("game", GAMES)
every_format = pytest.mark.parametrize("format", FORMATS)


@every_game
def test_every_passage_that_was_played_is_told_in_order(game):
    session = finished(game)
    text, position = export(session, "txt", EVERYTHING, chatter=True), 0
    for event in session.events:
        if words := getattr(event, "text", None):
            position = text.index(words, position)
    assert text.index("――完") > position > 0


@every_game
@pytest.mark.parametrize("lang", ["ja", "en"])
@pytest.mark.thorough("ja-finale", "en-bell")
def test_a_random_game_can_be_told_as_far_as_any_event(game, lang):
    session, rng = MemorySession(game), random.Random(len(game) + ord(lang[0]))
    while move := random_move(session.state, rng):
        session.send(*move)
    whole = session.chronicle(EVERYTHING)
    for length in range(2, len(whole.events) + 1):
        text = narrate(replace(whole, events=whole.events[:length]), "md", Options(lang=lang)).body.decode()
        assert not re.search("None(?! of)", text)
        assert "〔非表示〕" not in text and "withheld" not in text


@every_game
@every_format
@pytest.mark.parametrize(
    ("length", "abandoned", "ending"),
    [(0, False, "yet to begin"), (0, True, "breaks off"), (60, False, "To be continued"), (60, True, "breaks off")],
)
def test_an_unfinished_session_says_where_it_stopped(game, format, length, abandoned, ending):
    session = play(game, until=lambda session: session.table.seq > length)
    if abandoned:
        session.send(0, "abandon")
    assert ending in readable(session, format, lang="en")


@every_game
@every_format
def test_the_same_session_gives_the_same_bytes(game, format, monkeypatch):
    first = export(finished(game), format)
    monkeypatch.setattr(time, "time", lambda: 2e9)
    assert export(play(game), format) == first


@every_game
@every_format
def test_names_character_lets_no_players_name_through(game, format):
    session = play(game, until=lambda session: session.table.seq > 8)
    session.run(0, Reissue(1, "ボットの代理"))
    for each in (session, finished(game)):
        assert "ボット" in readable(each, format, 1, chatter=True)
        assert "ボット" not in readable(each, format, 1, chatter=True, names="character")


def test_a_substitute_is_billed_and_a_removed_player_is_not():
    session = MemorySession("bell", 4)
    session.send(3, "say", {"text": "さらば"})
    session.send(3, "remove_player", {"target": 3})
    session.send(0, "start")
    session.send(1, "create_fighter", {"name": "灰", "trait": "裸足", "ability": {"name": "熱", "description": "熱い"}})
    session.run(0, Reissue(1, "代理"))
    text = export(session, "txt")
    assert "\nあおい\n灰（PL：べに、代理）：裸足\nちぐさ\n\n" in text
    assert "だいち：さらば" in text


def test_chatter_is_told_only_on_request_and_only_to_those_who_heard_it():
    session = finished("finale")
    assert "よろしく" not in export(session, viewer=0)
    assert "〔雑談〕：よろしく" in export(session, viewer=0, chatter=True)
    assert export(session, chatter=True) == export(session)


@every_game
def test_without_mechanics_only_the_story_is_left(game):
    full, bare = (export(finished(game), "txt", 0, mechanics=each) for each in (True, False))
    assert "※" in full
    assert not set("※♡♢♧♤") & set(bare)
    assert [line for line in bare.splitlines() if "【" in line] == [line for line in full.splitlines() if "【" in line]


def test_the_language_changes_only_our_own_wording():
    text = export(finished("finale", seed=1), lang="en")
    assert "## II. The Facts" in text
    assert "灯台守が倒れた" in text
    assert "第二章" not in text


@every_format
def test_a_seat_is_told_its_own_secrets_and_no_others(format):
    session = play("bell", until=lambda session: session.state(0)["phase"] == "climax")
    fighters = session.state(EVERYTHING)["royale"]["fighters"]
    for viewer, knows in ((SPECTATOR, []), (2, [2]), (EVERYTHING, [0, 1, 2, 3])):
        text = readable(session, format, viewer)
        assert [each["seat"] for each in fighters if each["wish"] in text] == knows
        assert [each["seat"] for each in fighters if each["ability"]["description"] in text] == knows
        assert [each["seat"] for each in fighters if f"{each['name']}に配られた運命" in text] == knows


def test_a_seat_of_finale_is_told_what_it_drew():
    session = finished("finale", seed=1)
    assert "drew ♡" not in export(session, lang="en")
    assert "In secret: シズク drew" in export(session, viewer=1, lang="en")
    assert "ミナト drew" not in export(session, viewer=1, lang="en")


@every_format
@pytest.mark.parametrize(
    ("game", "kind", "field"),
    [("finale", "problem_set", "text"), ("finale", "fact_declared", "text"), ("bell", "wish_told", "wish")],
)
def test_retracted_words_leave_only_a_mark(format, game, kind, field):
    session = play(game)
    seq = seq_of(session, kind)
    words = getattr(session.events[seq - 1], field)[:8]
    assert words in readable(session, format, EVERYTHING)
    session.send(0, "retract", {"event": seq})
    assert words not in readable(session, format, EVERYTHING)
    assert "〔非表示〕" in readable(session, format, EVERYTHING)


def test_bell_dates_its_scenes_marks_what_was_undone_and_ends_on_the_fates():
    session = finished("bell")
    text = export(session)
    assert "### 12月24日　" in text
    assert "### 12月31日　" in text
    assert text.count("<del>") == sum(bool(getattr(event, "overrides", None)) for event in session.events) > 0
    for each in session.state(0)["royale"]["fighters"]:
        assert f"| {each['rank']}位 | {each['name']} | {each['fate']}位 |" in text


def test_a_download_is_named_by_its_title_or_its_game():
    def download(format, **options):
        return narrate(MemorySession("finale", **options).chronicle(0), format, Options())

    titled = download("ccfolia", title="｜岬《みさき》/灯")
    assert (titled.stem, titled.extension, titled.content_type) == ("岬/灯", "html", "text/html; charset=utf-8")
    assert download("epub", language="en").stem == "Finale: a replay"
    with pytest.raises(Refusal, match="md, txt"):
        download("pdf")


@every_format
def test_telling_a_story_builds_only_one_state(format):
    session = play("bell", until=lambda session: session.state(0)["step"] == "battle")
    bystander = next(seat for seat in range(4) if seat not in session.table.board.duellists)
    for _ in range(5):
        session.send(bystander, "add_prop", {"name": "消火器"})
        session.send(bystander, "say", {"text": "見ているぞ"})
    chronicle, folded_to = session.chronicle(EVERYTHING), set()
    narrate(
        replace(chronicle, checkpoint=lambda seq: folded_to.add(seq) or chronicle.checkpoint(seq)), format, Options()
    )
    assert folded_to == {session.table.seq}


def test_a_retracted_line_leaves_nothing_and_a_corrected_one_only_its_last_wording():
    session = MemorySession("finale")
    for seat, text in ((0, "一"), (1, "brb"), (0, "に")):
        session.send(seat, "say", {"text": text})
    session.send(1, "retract", {"event": 6})
    session.send(0, "amend", {"event": 7, "field": "text", "text": "二"})
    assert "■ 開演前\n\nあおい：一\n二\n\n物語は" in export(session, "txt")


def test_ruby_on_a_name_shows_in_the_cast_and_at_its_first_line():
    text = export(renamed(play("bell", 3), "灰谷《はいたに》", FighterCreated), "txt")
    assert Counter(re.findall("《はいたに》(（.）)?", text)) == {"": 2, "（2）": 2, "（3）": 2}


def test_a_fact_is_recalled_in_nested_brackets_and_cut_between_graphemes():
    fact = "「あ」" + "あ" * 55 + "👨\u200d👩\u200d👧"
    session = play(
        "finale", 3, write=lambda command, body: body | {"text": fact} if command == "declare_fact" else body
    )
    assert f"「『あ』{'あ' * 55}…」" in export(session, "txt")
    assert "👨…" not in export(session, "html")


def test_the_dates_are_the_games_own_and_in_order():
    session = finished("finale")
    chronicle = session.chronicle(SPECTATOR)
    chronicle.times[0] = "2026-12-24T23:00:00.000Z"
    text = narrate(chronicle, "txt", Options(tz=ZoneInfo("Asia/Tokyo"))).body.decode()
    assert re.search(r"12月24日 2\d:\d\d（JST）から2026年12月25日 08:00（JST）まで", text)
