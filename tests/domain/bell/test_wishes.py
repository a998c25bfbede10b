import pytest

from domain.table.viewer import SPECTATOR
from tests.domain.bell.given import at_wishes, fighter
from tests.domain.given import Logged, logged, phase_started


@pytest.mark.parametrize(
    ("fates", "granted"),
    [((1, 2, 3), [True, True, True]), ((2, 1, 3), [False, False, True]), ((2, 3, 1), [False, False, False])],
)
def test_b8_fate_is_not_enforced_and_a_wish_is_granted_where_it_came_true(fates, granted):
    play = at_wishes(fates)
    verdicts = [{"seat": seat, "fate": fates[seat], "rank": seat + 1, "granted": granted[seat]} for seat in range(3)]
    assert logged(play.events[-2:]) == [phase_started("wishes"), Logged("fates_revealed", None, {"fates": verdicts})]
    assert [{key: each[key] for key in verdicts[0]} for each in play.board()["fighters"]] == verdicts


def test_b8_the_survivor_need_never_show_stage_3():
    survivor = fighter(at_wishes(), 0, SPECTATOR)
    assert (survivor["rank"], survivor["stage"], survivor["ability"]) == (1, 2, None)


def test_b3_wishes_are_opened_from_last_place_up_and_only_a_granted_one_must_be_narrated():
    play = at_wishes((2, 1, 3))
    assert (play.now, play.waiting, play.refusal(0, "tell_wish", text="雪")) == ("wishes/tell", [2], "not_your_turn")
    assert (play.actions(2)["tell_wish"]["required"], play.refusal(2, "tell_wish")) == (["text"], "wish_needs_telling")
    assert play.do(2, "tell_wish", text="雪") == [
        Logged("wish_told", 2, {"granted": True}, {"text": "雪", "wish": "願い2"})
    ]
    assert [each["wish"] for each in play.board()["fighters"]] == [None, None, "願い2"]
    assert play.do(1, "tell_wish") == [Logged("wish_told", 1, {"granted": False}, {"text": None, "wish": "願い1"})]
    assert play.waiting == [0]


def test_after_the_last_wish_each_seat_rings_once_and_the_last_bell_finishes_the_session():
    play = at_wishes()
    for seat in (2, 1, 0):
        assert play.refusal(2, "ring_bell") == "wrong_step"
        play.do(seat, "tell_wish", text="雪")
    assert play.do(1, "ring_bell") == [Logged("bell_rung", 1)]
    assert (play.refusal(1, "ring_bell"), play.waiting) == ("already_done", [0, 2])
    play.do(2, "ring_bell")
    assert play.do(0, "ring_bell")[1:] == [Logged("session_finished")]
