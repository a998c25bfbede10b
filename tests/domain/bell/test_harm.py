import pytest

from tests.domain.bell.given import at_battle, backstories, end_battle, entries, fighter, harm
from tests.domain.given import Logged, phase_started, types


def struck(level="wounded", victim=1, **options):
    play, props = at_battle(**options)
    return play, play.make(0, "describe", text="ナイフが脚に刺さる", props=props[:2], harm=harm(victim, level))


def test_the_rulebooks_knife_melts_and_its_props_stay_crossed_out():
    play, knife = struck()
    assert play.do(1, "use_ability", text="刃が溶け落ちる", stage=1, overrides=knife) == [
        Logged(
            "ability_used", 1, {"stage": 1, "props": [], "overrides": knife, "harm": None}, {"text": "刃が溶け落ちる"}
        )
    ]
    assert [(each["harm"], each["overridden"]) for each in entries(play)] == [(harm(1, "wounded"), True), (None, False)]
    assert (play.now, fighter(play, 1)["condition"], fighter(play, 1)["stage"]) == ("greeting/battle", "well", 1)
    assert [prop["used"] for prop in play.board()["locations"][0]["props"]] == [True, True, False]


def test_b7_a_harm_waits_for_its_victim_who_must_accept_it_or_undo_it():
    play, knife = struck()
    assert (play.now, play.waiting, fighter(play, 1)["condition"]) == ("greeting/answer", [1], "well")
    assert {play.refusal(0, "accept_harm"), play.refusal(0, "use_ability", text="光る", stage=1)} == {"not_harmed"}
    assert {play.refusal(1, "end_battle"), play.refusal(1, "describe", text="避ける", props=[1])} == {"wrong_step"}
    assert play.refusal(1, "use_ability", text="光る", stage=1) == "must_override"
    counter = play.actions(1)["use_ability"]
    assert (counter["required"], counter["choices"]["overrides"]) == (["text", "stage", "overrides"], [knife])


def test_b7_an_accepted_harm_cannot_be_undone():
    play, knife = struck("dying")
    assert play.do(1, "accept_harm") == [Logged("harm_accepted", 1, {"level": "dying"})]
    assert (play.now, fighter(play, 1)["condition"]) == ("greeting/battle", "dying")
    assert play.refusal(1, "use_ability", text="消す", stage=1, overrides=knife) == "cannot_override"


def test_b7_undoing_a_counter_does_not_bring_back_the_first_harm():
    play, knife = struck("dead")
    counter = play.make(1, "use_ability", text="跳ね返す", stage=1, overrides=knife, harm=harm(0, "dead"))
    assert (play.now, play.waiting) == ("greeting/answer", [0])
    play.do(0, "use_ability", text="消す", stage=1, overrides=counter)
    assert [entry["overridden"] for entry in entries(play)] == [True, True, False]
    assert (play.now, [fighter(play, seat)["condition"] for seat in (0, 1)]) == ("greeting/battle", ["well", "well"])


def test_a_harm_to_oneself_can_only_be_accepted():
    play, knife = struck(victim=0)
    assert (list(play.actions(0)), play.actions(1)) == (["accept_harm"], {})
    assert play.refusal(0, "use_ability", text="消す", stage=1, overrides=knife) == "own_harm"


def test_a_lesser_harm_never_improves_a_condition():
    play, _ = struck("dying")
    play.do(1, "accept_harm")
    play.do(0, "use_ability", text="かすめる", stage=1, harm=harm(1, "wounded"))
    assert play.do(1, "accept_harm")[0].data == {"level": "wounded"}
    assert fighter(play, 1)["condition"] == "dying"


def test_an_early_death_ends_the_battle_with_no_rank():
    play, _ = struck("dead")
    assert play.do(1, "accept_harm")[1:] == [Logged("fighter_died", 1, {"rank": None}), Logged("battle_ended")]
    assert (play.now, play.waiting) == ("greeting/backstory", [0, 1])


def test_each_duellist_writes_one_backstory_on_the_others_sheet():
    play, _ = struck("dead")
    play.do(1, "accept_harm")
    assert play.refusal(2, "give_backstory", text="元漁師") == "duellists_only"
    assert play.do(1, "give_backstory", text="元漁師") == [Logged("backstory_given", 1, {"to": 0}, {"text": "元漁師"})]
    assert play.refusal(1, "give_backstory", text="元医者") == "already_done"
    assert [fighter(play, seat)["backstories"] for seat in (0, 1)] == [[{"seat": 1, "text": "元漁師"}], []]


@pytest.mark.parametrize("level", ["wounded", "dying", "dead"])
def test_b10_a_revival_takes_a_day_and_makes_the_fighter_well(level):
    play, _ = struck(level)
    play.do(1, "accept_harm")
    if level != "dead":
        end_battle(play)
    assert backstories(play)[1:] == [Logged("day_advanced", None, {"day": 25})]
    assert (play.now, play.waiting, play.refusal(0, "revive", text="朝")) == ("greeting/revival", [1], "already_well")
    assert play.do(1, "revive", text="朝") == [Logged("fighter_revived", 1, words={"text": "朝"})]
    assert (fighter(play, 1)["condition"], play.board()["battle"], play.board()["day"]) == ("well", None, 25)
    assert (play.now, play.waiting) == ("greeting/challenge", [1])


def test_b5_on_the_31st_a_revival_leaves_the_date_alone_and_play_goes_on():
    play, _ = struck("dead", day=31)
    play.do(1, "accept_harm")
    assert types(backstories(play)) == ["backstory_given"]
    play.do(1, "revive", text="朝")
    assert (play.now, play.board()["day"]) == ("greeting/challenge", 31)


def test_two_revivals_share_one_day_and_the_phase_ends_only_after_both():
    play, _ = at_battle()
    for seat in (0, 1):
        play.do(seat, "use_ability", text="光る", stage=1)
    end_battle(play)
    assert types(backstories(play)) == ["backstory_given"]
    play.do(1, "challenge", opponent=2)
    play.do(1, "revisit_location", location=play.board()["locations"][0]["id"])
    for victim in (1, 2):
        play.do(2, "use_ability", text="爆ぜる", stage=1, harm=harm(victim, "wounded"))
        play.do(victim, "accept_harm")
    end_battle(play)
    backstories(play)
    assert [play.do(seat, "revive", text="朝")[1:] for seat in (2, 1)] == [[], [phase_started("development")]]
    assert play.board()["day"] == 25
