import pytest

from tests.domain.finale.given import agree, at_check, at_circumstances, commit, hand, narrate, passes, whole_check
from tests.domain.given import Logged, phase_started, types


def gaps(play):
    return play.actions(0)["propose_circumstance"]["choices"]["fact"]


def test_any_seat_proposes_for_any_gap_and_has_thereby_agreed():
    play = at_circumstances()
    assert (play.now, play.waiting) == ("circumstances/discuss", [0, 1, 2])
    fact = gaps(play)[-1]
    assert play.do(1, "propose_circumstance", fact=fact, text="雨") == [
        Logged("circumstance_proposed", 1, {"fact": fact}, {"text": "雨"})
    ]
    proposal = play.table.seq
    assert play.board()["proposal"] == {"id": proposal, "seat": 1, "fact": fact, "text": "雨", "agreed": [1]}
    assert play.waiting == [0, 2]
    assert play.refusal(1, "agree", proposal=proposal) == "already_done"


def test_f11_a_new_proposal_replaces_the_old_and_its_agreements():
    play = at_circumstances()
    assert play.refusal(0, "agree", proposal=1) == "no_proposal"
    old = play.make(0, "propose_circumstance", fact=gaps(play)[0], text="雨")
    play.do(1, "agree", proposal=old)
    play.do(2, "propose_circumstance", fact=gaps(play)[1], text="風")
    assert play.waiting == [0, 1]
    assert play.refusal(0, "agree", proposal=old) == "stale_proposal"


def test_f11_only_the_last_agreement_decides_and_opens_a_check():
    play = at_circumstances()
    fact = gaps(play)[1]
    proposal = play.make(0, "propose_circumstance", fact=fact, text="雨")
    assert play.do(2, "agree", proposal=proposal) == [Logged("proposal_agreed", 2, {"proposal": proposal})]
    events = play.do(1, "agree", proposal=proposal)
    assert events[1] == Logged("circumstance_decided", None, {"fact": fact, "proposal": proposal})
    assert types(events[2:]) == ["cards_drawn"] * 3
    field = play.board()
    decided = {"id": proposal, "text": "雨", "total": None, "influence": None}
    assert [each["circumstance"] for each in field["facts"]] == [None, decided, None]
    assert (field["proposal"], field["check"]) == (None, {"fact": fact, "min": 20, "max": 22, "cards": [], "total": 0})


def test_a_gap_is_filled_once_and_the_problem_has_none_above_it():
    play = at_circumstances()
    filled = gaps(play)[0]
    whole_check(play)
    for fact in (filled, play.board()["problem"]["id"]):
        assert play.refusal(0, "propose_circumstance", fact=fact, text="雨") == "no_such_gap"
    assert play.refusal(0, "propose_solution", text="雨") == "wrong_step"


@pytest.mark.parametrize(
    ("deck", "total", "influence"),
    [
        ("AH 5H KH", 19, "bad"),
        ("AH 7H QH", 20, "good"),
        ("AH 10H JH", 22, "good"),
        ("AH 9H KH", 23, "bad"),
        ("KH 10H AH 2H", 26, "bad"),
        ("KH 10H AH 3H", 27, "good"),
        ("KH 10H AH 5H", 29, "good"),
        ("KH 10H AH 6H", 30, "bad"),
        ("KH QH AH 2H 5H", 33, "bad"),
        ("KH QH AH 2H 6H", 34, "good"),
        ("KH QH AH 2H 8H", 36, "good"),
        ("KH QH AH 2H 9H", 37, "bad"),
    ],
)
def test_f1_an_influence_is_good_only_inside_the_range_for_that_many_players(deck, total, influence):
    play = at_check(["heart"] * len(deck.split()), deck)
    commit(play)
    decided = passes(play, "modify")[-1]
    field = play.board()
    fact = field["facts"][0]
    assert decided == Logged("influence_decided", None, {"fact": fact["id"], "total": total, "influence": influence})
    assert (fact["circumstance"]["influence"], field[influence], field["good"] + field["bad"]) == (influence, 1, 1)


def test_those_who_revealed_narrate_once_and_then_their_cards_are_discarded():
    play = at_check(deck="7H 8H 9H")
    for seat, card in enumerate(["7H", None, "9H"]):
        play.do(seat, "commit_card", card=card)
    passes(play, "modify")
    assert (play.now, play.waiting) == ("circumstances/narrate", [0, 2])
    assert play.refusal(1, "narrate_influence", text="雨") == "revealed_nothing"
    assert play.refusal(2, "pass") == "wrong_step"
    assert play.do(2, "narrate_influence", text="雨") == [Logged("influence_narrated", 2, words={"text": "雨"})]
    assert play.refusal(2, "narrate_influence", text="雨") == "already_done"
    assert play.board()["check"]["total"] == 16
    assert narrate(play)[1:] == [Logged("cards_discarded", None, {"cards": ["7H", "9H"]})]
    assert (play.now, play.board()["check"], play.board()["discards"]) == ("circumstances/discuss", None, ["7H", "9H"])


def test_f7_a_held_card_may_be_revealed_in_a_later_check():
    play = at_circumstances(deck="7H 8H 9H 2S 3S 4S")
    whole_check(play, hold=True)
    agree(play)
    assert hand(play, 1) == ["8H", "3S"]
    assert [each["card"] for each in commit(play)[1].data["cards"]] == ["7H", "8H", "9H"]


def test_f10_when_everyone_holds_the_influence_is_bad_and_nobody_modifies_or_narrates():
    play = at_check(["heart", "spade", "heart"])
    assert commit(play, hold=True)[1:] == [
        Logged("cards_revealed", None, {"source": "player", "cards": []}),
        Logged("influence_decided", None, {"fact": play.board()["facts"][0]["id"], "total": 0, "influence": "bad"}),
    ]
    assert (play.now, play.board()["check"]) == ("circumstances/discuss", None)


def test_the_resolution_opens_when_no_gap_is_left():
    play = at_circumstances()
    assert [phase_started("resolution") in whole_check(play) for _ in range(3)] == [False, False, True]
