from domain.table.viewer import EVERYTHING, SPECTATOR
from tests.domain.bell.given import ability, at_phase, at_wish, fighter, started
from tests.domain.given import Logged, Play, phase_started


def test_starting_shuffles_one_fate_for_each_seat():
    play = Play("bell", 4)
    assert play.do(0, "start")[1:] == [
        Logged("fates_shuffled", secret={"ranks": [1, 2, 3, 4]}),
        phase_started("preparation"),
    ]
    assert (play.now, play.waiting, play.board()["day"]) == ("preparation/create", [0, 1, 2, 3], 24)


def test_each_seat_creates_one_fighter_whose_power_is_secret():
    play = started()
    power = {**ability(1), "stage2": None, "stage3": None}
    assert play.do(1, "create_fighter", name="灰谷", trait="裸足", ability=ability(1)) == [
        Logged("fighter_created", 1, words={"name": "灰谷", "trait": "裸足"}, secret={"ability": power})
    ]
    assert fighter(play, 1, viewer=0) == {
        "seat": 1,
        "name": "灰谷",
        "trait": "裸足",
        "stage": 0,
        "condition": "well",
        "rank": None,
        "granted": None,
        "backstories": [],
        "ability": None,
        "fate": None,
        "wish": None,
    }
    assert (fighter(play, 1)["ability"], fighter(play, 0)["ability"]) == (power, None)
    assert play.refusal(1, "create_fighter", name="灰谷", trait="裸足", ability=ability(1)) == "already_done"


def test_the_last_fighter_brings_the_fates_from_the_top_in_seating_order():
    play = started((3, 1, 2), order=[1, 2, 0])
    events = [play.do(seat, "create_fighter", name="灰谷", trait="裸足", ability=ability(seat)) for seat in range(3)]
    assert events[-1][1:] == [
        Logged("fate_drawn", seat, secret={"rank": rank}) for seat, rank in [(1, 3), (2, 1), (0, 2)]
    ]


def test_a_fate_is_known_to_its_own_seat_alone():
    play = at_wish((3, 1, 2))
    fates = [[each["fate"] for each in play.board(viewer)["fighters"]] for viewer in (0, 1, SPECTATOR, EVERYTHING)]
    assert fates == [[3, None, None], [None, 1, None], [None] * 3, [3, 1, 2]]


def test_b2_a_wish_comes_after_the_fate_and_is_written_once():
    assert started().refusal(0, "write_wish", text="雪") == "wrong_step"
    play = at_wish()
    assert play.do(1, "write_wish", text="雪") == [Logged("wish_written", 1, secret={"text": "雪"})]
    assert (play.refusal(1, "write_wish", text="雨"), play.waiting) == ("already_done", [0, 2])
    play.do(0, "write_wish", text="雨")
    assert play.do(2, "write_wish", text="風")[1:] == [phase_started("greeting")]


def test_b2_a_wish_is_secret():
    play = at_phase()
    assert [play.reads(viewer, "願い1") for viewer in (0, 1, SPECTATOR, EVERYTHING)] == [False, True, False, True]
