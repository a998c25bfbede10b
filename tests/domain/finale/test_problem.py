import pytest

from domain.table.viewer import EVERYTHING, SPECTATOR
from tests.domain.finale.given import started
from tests.domain.given import Logged, Play, phase_started, types

TABLE = ["最終戦闘", "宇宙からの侵略", "キノコたけのこ戦争", "最終決済", "皇帝の崩御", "本日の夕飯"]


def test_starting_shuffles_52_different_cards_and_opens_the_problem():
    _, shuffle, phase = Play("finale").do(0, "start")
    ranks = ["A", *map(str, range(2, 11)), "J", "Q", "K"]
    assert shuffle[:4] == ("deck_shuffled", None, {"size": 52}, None)
    assert sorted(shuffle.secret["cards"]) == sorted(rank + suit for rank in ranks for suit in "HDCS")
    assert phase == phase_started("problem")


def test_the_deck_is_hidden_from_every_seat_and_the_host():
    play = started()
    assert [play.reads(viewer, "10C") for viewer in (0, 1, SPECTATOR, EVERYTHING)] == [False, False, False, True]


def test_the_first_seat_in_the_order_decides_and_is_alone_waited_for():
    play = started(order=[2, 0, 1])
    assert (play.now, play.waiting) == ("problem/choose", [2])
    assert play.refusal(0, "set_problem", text="嵐") == "start_player_only"
    assert play.refusal(0, "draw_problem", source="table") == "start_player_only"


def test_setting_the_problem_ends_the_phase():
    play = started()
    assert play.do(0, "set_problem", text="嵐") == [
        Logged("problem_set", 0, words={"text": "嵐"}),
        phase_started("characters"),
    ]
    assert play.board()["problem"] == {"id": play.seq_of("problem_set", 0), "text": "嵐"}
    assert play.refusal(1, "suggest_problem", text="凪") == "wrong_step"


def test_a_second_suggestion_replaces_the_first():
    play = started()
    assert play.do(1, "suggest_problem", text="嵐") == [Logged("problem_suggested", 1, words={"text": "嵐"})]
    second = play.make(1, "suggest_problem", text="凪")
    assert play.board()["suggestions"] == [{"id": second, "seat": 1, "text": "凪"}]
    assert play.waiting == [0]


@pytest.mark.parametrize(("pick", "name"), list(enumerate(TABLE, 1)))
def test_a_draw_from_the_table_gives_one_of_its_six(pick, name):
    play = started()
    play.chance.index = pick - 1
    assert play.do(0, "draw_problem", source="table") == [
        Logged("problem_drawn", 0, {"source": "table", "pick": pick}),
        phase_started("characters"),
    ]
    assert play.board()["problem"]["text"] == name


def test_the_pool_stays_shut_until_every_seat_has_suggested():
    play = started()
    for seat in (0, 1, 1):
        play.do(seat, "suggest_problem", text="嵐")
    assert play.actions(0)["draw_problem"]["choices"] == {"source": ["table"]}
    assert play.refusal(0, "draw_problem", source="pool") == "pool_incomplete"


def test_a_draw_from_the_pool_picks_a_standing_suggestion_by_id():
    play = started()
    ids = [play.make(seat, "suggest_problem", text=text) for seat, text in [(1, "没"), (1, "嵐"), (2, "凪"), (0, "霧")]]
    events = play.do(0, "draw_problem", source="pool")
    assert types(events) == ["problem_drawn", "phase_started"]
    assert events[0].data == {"source": "pool", "pick": ids[1]}
    assert play.board()["problem"] == {"id": play.seq_of("problem_drawn", 0), "text": "嵐"}
