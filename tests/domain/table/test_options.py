import pytest

from tests.domain.bell import given as bell
from tests.domain.finale import given as finale
from tests.domain.given import Logged, Play, types
from tests.domain.random_games import random_game

FREE, CHOSEN, TARGET = {"turn_order": "free"}, {"revival": "chosen"}, {"redraw_bars": "target"}


def test_the_host_replaces_the_options_in_the_lobby():
    play = Play("bell")
    assert play.state(1)["options"] == {"turn_order": "seating", "revival": "whole"}
    assert play.do(0, "set_options", rulings=FREE | {"revival": "whole"}) == [
        Logged("options_set", 0, {"rulings": FREE})
    ]
    play.do(0, "set_options", rulings=CHOSEN)
    assert play.state(1)["options"] == {"turn_order": "seating", "revival": "chosen"}
    assert play.refusal(1, "set_options", rulings=FREE) == "host_only"
    assert play.refusal(0, "set_options", rulings=TARGET) == "wrong_game"
    assert play.refusal(0, "set_options", rulings={}, names={"heart_name": "船長"}) == "wrong_game"
    assert "set_options" not in {*play.actions(0), *play.table_actions(0)}
    play.do(0, "start")
    assert play.refusal(0, "set_options", rulings=FREE) == "not_in_lobby"


def test_a_name_is_written_once_and_is_revised_like_any_text():
    def named():
        return {name: text for name, text in play.state(1)["options"].items() if text and name != "redraw_bars"}

    play = Play("finale")
    heart = play.make(0, "set_options", rulings={}, names={"heart_name": "船長", "club_name": "料理番"}) + 1
    assert play.do(0, "set_options", rulings={}, names={"heart_name": "船長"})[1:] == [
        Logged("option_named", 0, {"option": "club_name"}, {"text": None})
    ]
    assert named() == {"heart_name": "船長"}
    play.do(0, "start")
    play.do(0, "amend", event=heart, field="text", text="艦長")
    assert named() == {"heart_name": "艦長"}
    play.do(0, "retract", event=heart)
    assert not (named() or play.reads(0, "船長") or play.reads(0, "艦長"))


@pytest.mark.parametrize(("target", "committing"), [(1, [0, 2]), (0, [1, 2])])
def test_a_redraw_can_bar_its_target_instead_of_the_club(target, committing):
    play = finale.at_check(("club", "heart", "heart"), rulings=TARGET)
    play.do(0, "force_redraw", target=target)
    assert (play.waiting, play.refusal(target, "commit_card")) == (committing, "barred")


def test_in_a_free_order_each_has_one_turn_a_round_and_a_round_outlasts_its_phase():
    play = bell.at_phase(rulings=FREE)
    assert play.waiting == [0, 1, 2]
    bell.quiet_turn(play, seat=2)
    assert (play.waiting, play.refusal(2, "challenge", opponent=0)) == ([0, 1], "not_your_turn")
    bell.meet(play, 1, challenger=0)
    for seat in (0, 1):
        play.do(seat, "use_ability", text="光る", stage=1)
    bell.end_battle(play)
    bell.backstories(play)
    assert (play.now, play.waiting) == ("development/challenge", [1])
    bell.quiet_turn(play)
    assert play.waiting == [0, 1, 2]


def test_in_a_free_order_only_the_challenger_chooses_the_place_and_the_dead_have_no_turn():
    play = bell.at_phase("climax", rulings=FREE)
    play.do(1, "challenge", opponent=0)
    assert (play.waiting, play.refusal(2, "open_location", name="駅")) == ([1], "not_your_turn")
    play.do(1, "take_back")
    bell.fatal_turn(play, opponent=2, victim=2)
    assert play.waiting == [1]


def at_revival(rulings):
    play = bell.at_phase(rulings=rulings)
    props = bell.meet(play, 1)
    play.do(0, "describe", text="刺す", props=props[:1], harm=bell.harm(1, "dead"))
    play.do(1, "accept_harm")
    bell.backstories(play)
    return play


@pytest.mark.parametrize(("chosen", "condition"), [(None, "well"), ("well", "well"), ("wounded", "wounded")])
def test_a_player_chooses_how_far_to_recover_and_an_old_wound_asks_for_no_revival(chosen, condition):
    play = at_revival(CHOSEN)
    assert play.do(1, "revive", text="起きる", condition=chosen)[1:] == [
        Logged("recovery_chosen", 1, {"condition": condition})
    ]
    assert "day_advanced" not in types(bell.quiet_turn(play))
    assert (play.now, bell.fighter(play, 1)["condition"]) == ("greeting/challenge", condition)


def test_by_default_a_revival_is_whole():
    play = at_revival(None)
    assert play.actions(1)["revive"]["choices"] == {}
    assert play.refusal(1, "revive", text="起きる", condition="wounded") == "no_such_recovery"
    assert types(play.do(1, "revive", text="起きる")) == ["fighter_revived"]


@pytest.mark.parametrize(
    ("game", "players", "rulings"),
    [("finale", 4, TARGET), ("bell", 4, FREE), ("bell", 3, CHOSEN), ("bell", 3, FREE | CHOSEN)],
)
def test_under_each_option_a_random_game_ends_and_its_actions_are_exact(game, players, rulings):
    play = random_game(game, players, seed=len(rulings), rulings=rulings)
    happened = {event.name_in_log for event in play.events}
    assert (
        "redraw_forced" in happened if game == "finale" else ("recovery_chosen" in happened) == ("revival" in rulings)
    )
