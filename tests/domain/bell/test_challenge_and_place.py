import pytest

from tests.domain.bell.given import at_battle, at_phase, backstories, end_battle, harm, quiet_turn
from tests.domain.given import Logged, phase_started


def after_a_turn_using(count, **where):
    """Seat 1 has challenged seat 2, and may go back to the sheet."""
    play, props = at_battle(**where)
    play.do(0, "describe", text="投げる", props=props[:count])
    end_battle(play)
    backstories(play)
    play.do(1, "challenge", opponent=2)
    return play, play.board()["locations"][0]["id"], props


def test_b4_turns_follow_the_order_given_to_start_and_carry_on_across_phases():
    play = at_phase(order=[2, 0, 1])
    turns = []
    for _ in range(2):
        turns += play.waiting
        play.do(turns[-1], "challenge", opponent=1)
        play.do(turns[-1], "open_location", name="港")
        play.do(play.waiting[0], "add_prop", name="錨")
        for seat in (turns[-1], 1):
            play.do(seat, "use_ability", text="光る", stage=1)
        end_battle(play)
        backstories(play)
    assert (turns, play.now, play.waiting) == ([2, 0], "development/challenge", [1])


def test_the_seat_whose_turn_it_is_challenges_another():
    play = at_phase()
    assert play.refusal(1, "challenge", opponent=2) == "not_your_turn"
    assert {play.refusal(0, "challenge", opponent=seat) for seat in (0, 3)} == {"bad_opponent"}
    assert play.do(0, "challenge", opponent=2) == [Logged("opponent_challenged", 0, {"opponent": 2})]
    assert play.board()["battle"] == {
        "challenger": 0,
        "opponent": 2,
        "location": None,
        "entries": [],
        "offered_end": [],
    }
    assert (play.now, play.waiting, play.actions(2)) == ("greeting/locate", [0], {})


def test_the_challenger_opens_a_sheet_and_the_battle_waits_for_a_bystanders_prop():
    play = at_phase(fates=(1, 2, 3, 4))
    play.do(0, "challenge", opponent=2)
    assert play.refusal(2, "open_location", name="港") == "not_your_turn"
    assert play.refusal(0, "revisit_location", location=1) == "no_such_location"
    assert play.do(0, "open_location", name="港") == [Logged("location_opened", 0, {"day": 24}, {"name": "港"})]
    sheet = play.table.seq
    assert (play.now, play.waiting) == ("greeting/props", [1, 3])
    assert {play.refusal(seat, "add_prop", name="錨") for seat in (0, 2)} == {"bystanders_only"}
    assert play.refusal(0, "use_ability", text="光る", stage=1) == "wrong_step"
    assert play.do(3, "add_prop", name="錨") == [Logged("prop_added", 3, words={"name": "錨"})]
    prop = {"id": sheet + 1, "seat": 3, "name": "錨", "used": False}
    assert play.board()["locations"] == [{"id": sheet, "name": "港", "props": [prop]}]
    assert (play.now, play.waiting) == ("greeting/battle", [0, 2])


def test_a_revisited_sheet_keeps_its_props_and_crosses():
    play, sheet, props = after_a_turn_using(1)
    assert play.refusal(2, "revisit_location", location=sheet) == "not_your_turn"
    assert play.refusal(1, "revisit_location", location=props[0]) == "no_such_location"
    assert play.do(1, "revisit_location", location=sheet) == [
        Logged("location_revisited", 1, {"location": sheet, "day": 24})
    ]
    assert play.actions(2)["describe"]["choices"]["props"] == props[1:]
    assert play.refusal(2, "describe", text="投げる", props=props[:1]) == "prop_used"


def test_a_revisited_sheet_with_everything_crossed_out_waits_for_a_prop():
    play, sheet, _ = after_a_turn_using(3)
    play.do(1, "revisit_location", location=sheet)
    assert (play.now, play.waiting) == ("greeting/props", [0])


def test_props_stay_on_their_own_sheet():
    play, _, props = after_a_turn_using(1)
    play.do(1, "open_location", name="港")
    play.do(0, "add_prop", name="錨")
    assert play.refusal(1, "describe", text="投げる", props=props[1:]) == "bad_props"


def test_b5_the_challenger_may_move_the_date_on_but_not_back_or_past_the_31st():
    play, sheet, _ = after_a_turn_using(1, day=29)
    assert play.actions(1)["open_location"]["choices"] == {"day": [29, 30, 31, None]}
    assert {play.refusal(1, "open_location", name="港", day=day) for day in (0, 28, 32)} == {"bad_day"}
    assert play.refusal(1, "revisit_location", location=sheet, day=28) == "bad_day"
    play.do(1, "revisit_location", location=sheet, day=31)
    assert play.board()["day"] == 31


def test_b6_bystanders_add_props_during_a_battle_and_during_an_answer():
    play, props = at_battle()
    play.do(0, "describe", text="投げる", props=props)
    assert (play.now, play.waiting) == ("greeting/battle", [0, 1, 2])
    assert play.refusal(1, "describe", text="投げる", props=props[:1]) == "no_unused_prop"
    rope = play.make(2, "add_prop", name="縄")
    assert play.waiting == [0, 1]
    play.do(1, "describe", text="縛る", props=[rope], harm=harm(0, "wounded"))
    play.do(2, "add_prop", name="鋏")
    assert (play.now, play.waiting) == ("greeting/answer", [0])


@pytest.mark.parametrize(("phase", "then"), [("greeting", "development"), ("development", "climax")])
def test_a_phase_ends_with_the_turn_in_which_the_last_seat_reaches_its_stage(phase, then):
    play = at_phase(phase)
    assert [quiet_turn(play)[1:] for _ in range(3)] == [[], [], [phase_started(then)]]


def test_a_lower_stage_does_not_end_the_development():
    play = at_phase("development")
    for stage in (2, 2, 1):
        quiet_turn(play, stage)
    assert play.now == "development/challenge"
