import pytest

from domain.table.viewer import SPECTATOR
from tests.domain.bell.given import at_battle, at_phase, backstories, end_battle, fatal_turn, fighter, harm
from tests.domain.given import Logged, types


@pytest.mark.parametrize("level", ["dying", "dead"])
def test_nobody_is_brought_down_before_an_entry_of_theirs_at_stage_3(level):
    play, props = at_battle("climax")
    assert play.refusal(0, "describe", text="刺す", props=props, harm=harm(1, level)) == "stage_3_first"
    assert play.refusal(1, "use_ability", text="自爆", stage=3, harm=harm(1, level)) == "stage_3_first"
    play.do(1, "use_ability", text="明かす", stage=3)
    assert play.actions(0)["describe"]["choices"]["harm"] == [
        harm(0, "wounded"),
        *(harm(1, each) for each in ("wounded", "dying", "dead")),
        None,
    ]


def test_b9_a_first_stage_3_opens_the_name_and_description_but_not_the_notes():
    play, _ = at_battle("climax")
    assert not play.reads(0, "異能1")
    assert play.do(1, "use_ability", text="明かす", stage=3)[1:] == [
        Logged("ability_revealed", 1, words={"name": "異能1", "description": "仕組み1"})
    ]
    opened = {"name": "異能1", "description": "仕組み1", "stage1": None, "stage2": None, "stage3": None}
    assert fighter(play, 1, SPECTATOR)["ability"] == opened
    assert fighter(play, 1)["ability"] == {**opened, "stage1": "覚え書き1"}
    assert not play.reads(0, "覚え書き1")
    assert "異能1" not in repr(play.history(0)[:-1])
    assert types(play.do(1, "use_ability", text="再び", stage=3)) == ["ability_used"]


def test_a_death_ranks_by_how_many_were_alive():
    play, props = at_battle("climax")
    play.do(1, "use_ability", text="明かす", stage=3)
    play.do(0, "describe", text="刺す", props=props, harm=harm(1, "dead"))
    assert play.do(1, "accept_harm")[1:] == [Logged("fighter_died", 1, {"rank": 3}), Logged("battle_ended")]
    assert [fighter(play, 1, 0)[key] for key in ("condition", "rank", "fate", "granted")] == ["dead", 3, None, None]


def test_wounds_stay_and_no_day_passes():
    play, props = at_battle("climax")
    play.do(0, "describe", text="刺す", props=props, harm=harm(1, "wounded"))
    play.do(1, "accept_harm")
    end_battle(play)
    assert types(backstories(play)) == ["backstory_given"]
    assert (play.now, play.waiting, fighter(play, 1)["condition"]) == ("climax/challenge", [1], "wounded")


def test_the_dead_lose_their_turn_and_cannot_be_challenged_but_still_supply_props():
    play = at_phase("climax")
    fatal_turn(play, opponent=1, victim=1)
    assert play.waiting == [2]
    assert play.refusal(2, "challenge", opponent=1) == "bad_opponent"
    play.do(2, "challenge", opponent=0)
    play.do(2, "open_location", name="港")
    assert (play.waiting, list(play.actions(1))) == ([1], ["add_prop"])


def test_a_challenger_who_dies_hands_the_turn_to_the_next_living_seat():
    play = at_phase("climax", fates=(1, 2, 3, 4))
    fatal_turn(play, opponent=2, victim=2)
    fatal_turn(play, opponent=0, victim=1)
    assert (play.now, play.waiting) == ("climax/challenge", [3])
