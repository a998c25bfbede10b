import pytest

from tests.domain.bell.given import CAPS, at_battle, entries, fighter, harm
from tests.domain.given import Logged, types


def test_a_description_crosses_out_the_props_that_it_uses():
    play, props = at_battle()
    assert play.do(1, "describe", text="投げる", props=props[:2]) == [
        Logged("action_described", 1, {"props": props[:2], "harm": None}, {"text": "投げる"})
    ]
    assert entries(play) == [
        {"id": play.table.seq, "seat": 1, "text": "投げる", "props": props[:2]}
        | {"stage": None, "harm": None, "overridden": False}
    ]
    assert [prop["used"] for prop in play.board()["locations"][0]["props"]] == [True, True, False]
    assert play.refusal(0, "describe", text="拾う", props=props[1:]) == "prop_used"
    assert play.refusal(0, "use_ability", text="拾う", stage=1, props=props[:1]) == "prop_used"
    assert play.refusal(0, "describe", text="拾う", props=[props[2], props[2]]) == "bad_props"


def test_a_bystander_takes_no_part_in_the_fight():
    play, props = at_battle()
    assert play.refusal(2, "describe", text="乱入", props=props) == "duellists_only"
    assert play.refusal(2, "use_ability", text="乱入", stage=1) == "duellists_only"
    assert play.refusal(2, "end_battle") == "duellists_only"
    assert play.refusal(0, "describe", text="巻き添え", props=props, harm=harm(2, "wounded")) == "bad_harm"


def test_b6_a_power_may_use_props_and_needs_none():
    play, props = at_battle()
    play.do(0, "use_ability", text="浮かせる", stage=1, props=props)
    assert "describe" not in play.actions(0)
    assert play.do(0, "use_ability", text="光る", stage=1, props=None) == [
        Logged("ability_used", 0, {"stage": 1, "props": [], "overrides": None, "harm": None}, {"text": "光る"})
    ]


@pytest.mark.parametrize("phase", CAPS)
def test_each_phase_opens_one_more_stage(phase):
    play, _ = at_battle(phase)
    assert play.actions(0)["use_ability"]["choices"]["stage"] == [1, 2, 3][: CAPS[phase]]
    for stage in range(CAPS[phase] + 1, 4):
        assert play.refusal(0, "use_ability", text="光る", stage=stage) == "stage_too_high"
    play.do(0, "use_ability", text="光る", stage=CAPS[phase])
    play.do(0, "use_ability", text="光る", stage=1)
    assert fighter(play, 0)["stage"] == CAPS[phase]


def test_a_power_undoes_only_what_the_other_duellist_entered_since_ones_own_last():
    play, props = at_battle()
    before = play.make(0, "describe", text="走る", props=props[:1])
    own = play.make(1, "use_ability", text="光る", stage=1)
    since = [play.make(0, "describe", text="投げる", props=[prop]) for prop in props[1:]]
    assert play.actions(1)["use_ability"]["choices"]["overrides"] == [*since, None]
    for entry in (before, own):
        assert play.refusal(1, "use_ability", text="消す", stage=1, overrides=entry) == "cannot_override"
    play.do(1, "use_ability", text="消す", stage=1, overrides=since[0])
    assert [entry["overridden"] for entry in entries(play)] == [False, False, True, False, False]
    assert play.actions(1)["use_ability"]["choices"]["overrides"] == [None]


def test_a_battle_ends_when_both_duellists_offer_after_an_entry():
    play, props = at_battle()
    assert play.refusal(0, "end_battle") == "no_entry"
    play.do(0, "describe", text="投げる", props=props[:1])
    assert play.do(1, "end_battle") == [Logged("battle_end_offered", 1)]
    assert (play.board()["battle"]["offered_end"], play.waiting) == ([1], [0, 1])
    assert play.refusal(1, "end_battle") == "already_done"
    assert play.do(0, "end_battle") == [Logged("battle_end_offered", 0), Logged("battle_ended")]
    assert play.refusal(2, "add_prop", name="縄") == "wrong_step"


def test_a_new_entry_clears_the_offers_but_a_new_prop_does_not():
    play, props = at_battle()
    play.do(0, "describe", text="投げる", props=props[:1])
    play.do(0, "end_battle")
    play.do(2, "add_prop", name="縄")
    assert play.board()["battle"]["offered_end"] == [0]
    play.do(1, "use_ability", text="光る", stage=1)
    assert types(play.do(1, "end_battle")) == ["battle_end_offered"]
