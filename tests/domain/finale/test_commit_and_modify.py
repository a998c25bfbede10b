import pytest

from tests.domain.finale.given import at_check, character, commit, hand, passes
from tests.domain.given import Logged, types

POWERS = ("heart", "spade", "diamond")


def at_modify(handouts=POWERS):
    play = at_check(handouts, "7H 9S AC 2C")
    commit(play)
    return play


def test_a_committed_card_is_secret_and_stays_in_hand():
    play = at_check(deck="7H 8H 9H")
    assert play.refusal(1, "commit_card", card="7H") == "card_not_in_hand"
    assert play.do(1, "commit_card", card="8H") == [Logged("card_committed", 1, secret={"card": "8H"})]
    assert (character(play, 1)["committed_card"], hand(play, 1), play.waiting) == ("8H", ["8H"], [0, 2])
    assert character(play, 1, viewer=0)["committed"]


def test_nobody_else_can_tell_holding_from_revealing():
    revealing, holding = at_check(deck="7H 8H 9H"), at_check(deck="7H 8H 9H")
    revealing.do(1, "commit_card", card="8H")
    holding.do(1, "commit_card")
    assert (revealing.state(0), revealing.shown(0)) == (holding.state(0), holding.shown(0))
    assert revealing.state(1) != holding.state(1)


def test_a_commitment_can_change_until_the_last_one_reveals_all_in_seating_order():
    play = at_check(deck="7H 8H 9H", order=[2, 0, 1])
    for seat, card in [(1, None), (0, "8H"), (1, "9H"), (0, None)]:
        assert types(play.do(seat, "commit_card", card=card)) == ["card_committed"]
    cards = [{"card": "7H", "seat": 2}, {"card": "9H", "seat": 1}]
    assert play.do(2, "commit_card", card="7H")[1:] == [
        Logged("cards_revealed", None, {"source": "player", "cards": cards})
    ]
    assert [hand(play, seat) for seat in range(3)] == [["8H"], [], []]
    assert play.refusal(0, "commit_card", card="8H") == "wrong_step"


def test_hints_set_size_and_intent_apart_and_are_never_waited_for():
    play = at_check(["club", "heart", "heart"])
    assert play.do(1, "hint", signal="high") == [Logged("hint_given", 1, {"signal": "high"})]
    assert (character(play, 1, viewer=0)["hint"], play.waiting) == ({"size": "high", "intent": None}, [0])
    play.do(0, "force_redraw", target=0)
    for signal in ("reveal", "low", "hold"):
        play.do(1, "hint", signal=signal)
    assert character(play, 1, viewer=0)["hint"] == {"size": "low", "intent": "hold"}
    assert list(play.actions(0)) == ["hint"]


def test_hints_and_commitments_last_until_the_result():
    play = at_check(deck="7H")
    play.do(0, "hint", signal="high")
    commit(play)
    assert play.refusal(0, "hint", signal="low") == "wrong_step"
    marks = ("committed", "committed_card", "hint")
    assert [character(play, 0)[mark] for mark in marks] == [True, "7H", {"size": "high", "intent": None}]
    passes(play, "modify")
    assert [character(play, 0)[mark] for mark in marks] == [False, None, {"size": None, "intent": None}]


def test_hearts_and_spades_modify_with_the_total_in_view():
    play = at_modify()
    assert (play.now, play.waiting, play.board()["check"]["total"]) == ("circumstances/modify", [0, 1], 17)
    assert play.do(0, "double_card", card="9S") == [Logged("card_doubled", 0, {"card": "9S", "value": 18})]
    assert play.board()["check"]["cards"][1] == {"card": "9S", "value": 18, "source": "player", "seat": 1}
    halved, decided = play.do(1, "halve_card", card="7H")
    assert (halved, decided.data["total"]) == (Logged("card_halved", 1, {"card": "7H", "value": 4}), 23)


@pytest.mark.parametrize(("order", "value"), [((0, 1), 7), ((1, 0), 8)])
def test_f8_changes_to_one_card_stack_in_the_order_played(order, value):
    play = at_modify()
    for seat in order:
        play.do(seat, ["double_card", "halve_card"][seat], card="7H")
    assert play.board()["check"]["cards"][0]["value"] == value


def test_f8_each_power_is_used_once_by_its_own_handout_on_a_card_of_the_check():
    play = at_modify()
    assert play.refusal(0, "halve_card", card="7H") == "wrong_handout"
    assert play.refusal(1, "double_card", card="7H") == "wrong_handout"
    assert play.refusal(2, "pass") == "wrong_handout"
    assert play.refusal(0, "double_card", card="2C") == "card_not_in_check"
    assert play.do(1, "halve_card", card="AC")[0].data["value"] == 1
    assert play.refusal(1, "halve_card", card="7H") == "already_done"


def test_a_heart_who_held_may_still_double():
    play = at_check(deck="7H 8H 9H")
    for seat, card in enumerate([None, "8H", None]):
        play.do(seat, "commit_card", card=card)
    play.do(0, "double_card", card="8H")
    assert play.do(2, "double_card", card="8H")[0].data["value"] == 32


def test_the_modify_step_is_skipped_without_a_heart_or_a_spade():
    assert at_modify(["diamond"] * 3).now == "circumstances/narrate"
