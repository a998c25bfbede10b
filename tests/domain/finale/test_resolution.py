import pytest

from tests.domain.finale.given import agree, at_circumstances, at_resolution, commit, hand, passes, whole_check
from tests.domain.given import Logged, phase_started, types

ALL_GOOD = "7H 7D 7C 6H 7S 8H 6D 8D 8C"
ONE_BAD = "7H 7D 7C 6H 7S 8H KH QH AH"


def turned_up(source, *cards):
    return Logged("cards_revealed", None, {"source": source, "cards": [{"card": card, "seat": None} for card in cards]})


def never_revealing(handouts):
    play = at_circumstances(handouts)
    return play, [whole_check(play, hold=True) for _ in handouts][-1]


def test_the_discards_become_the_deck_and_three_cards_for_each_bad_influence_set_the_target():
    play = at_circumstances(deck=ONE_BAD)
    play.chance.top = ONE_BAD.split()[::-1]
    assert [whole_check(play) for _ in range(3)][-1][-3:] == [
        phase_started("resolution"),
        Logged("deck_shuffled", None, {"size": 9}, secret={"cards": ONE_BAD.split()[::-1]}),
        turned_up("bad", "AH", "QH", "KH"),
    ]
    field = play.board()
    assert (field["deck_size"], field["reserve_size"], field["discards"]) == (6, 43, [])
    assert [field["check"][key] for key in ("fact", "min", "max", "total")] == [None, 26, None, 0]


def test_f11_a_solution_needs_everyone_and_then_a_card_for_each_good_influence_precedes_the_draw():
    play = at_resolution(ONE_BAD)
    assert (play.now, play.waiting) == ("resolution/discuss", [0, 1, 2])
    assert play.refusal(0, "propose_circumstance", fact=1, text="雨") == "wrong_step"
    assert play.do(1, "propose_solution", text="祈る") == [Logged("solution_proposed", 1, words={"text": "祈る"})]
    proposal = play.table.seq
    play.do(0, "agree", proposal=proposal)
    assert (play.board()["proposal"]["fact"], play.board()["solution"]) == (None, None)
    events = play.do(2, "agree", proposal=proposal)
    assert events[1:3] == [Logged("solution_decided", None, {"proposal": proposal}), turned_up("good", "6H", "7S")]
    assert [event.secret["cards"] for event in events[3:]] == [["8H"], ["KH"], ["QH"]]
    assert (play.board()["solution"], play.board()["check"]["total"]) == ("祈る", 13)


def test_nobody_holds_in_the_resolution():
    play = at_resolution(ONE_BAD)
    agree(play)
    assert play.actions(0)["commit_card"]["required"] == ["card"]
    assert play.actions(0)["commit_card"]["choices"] == {"card": ["8H"]}
    assert play.refusal(0, "commit_card") == "must_reveal"


@pytest.mark.parametrize(
    ("discards", "total", "target", "solved"),
    [
        ("KH QH 6H AH 7H 7D 7C 8H", 30, 31, False),
        ("KH 8H 7H AH 6H 7D 7C 7S", 28, 28, True),
        ("AH 6H 7H KH QH 7D 7C 7S", 46, 14, True),
    ],
)
def test_the_problem_is_solved_when_good_and_player_cards_reach_the_target(discards, total, target, solved):
    play = at_resolution(ONE_BAD, discards=discards)
    assert whole_check(play)[1:] == [
        Logged("problem_resolved", None, {"total": total, "target": target, "solved": solved}),
        phase_started("epilogue"),
    ]
    field = play.board()
    assert (field["solved"], field["check"]["total"], field["check"]["min"]) == (solved, total, target)


def test_f8_powers_reach_the_cards_that_set_the_target_and_the_good_ones():
    play = at_resolution(ONE_BAD, ["heart", "spade", "heart"], discards="KH QH 6H AH 7H 7D 7C 7S")
    agree(play)
    commit(play)
    play.do(1, "halve_card", card="KH")
    assert play.board()["check"]["min"] == 25
    play.do(0, "double_card", card="AH")
    assert passes(play, "modify")[1].data == {"total": 30, "target": 25, "solved": True}


def test_f10_a_target_of_zero_is_still_played_out():
    play = at_resolution(ALL_GOOD)
    assert (play.events[-1].name_in_log, play.board()["check"]["min"]) == ("deck_shuffled", 0)
    assert whole_check(play)[1].data == {"total": 42, "target": 0, "solved": True}


def test_f9_cards_come_from_the_reserve_in_its_old_order_once_the_deck_is_empty():
    play = at_resolution("AH AD AC 2H 2D 2C 7H 7D 7C KS QS JS")
    events = agree(play)
    assert events[2] == turned_up("good", "7H")
    assert [event.secret["cards"] for event in events[3:]] == [["7D"], ["7C"], ["KS"]]
    assert (play.board()["deck_size"], play.board()["reserve_size"]) == (0, 42)


def test_f9_with_no_discards_an_empty_deck_is_shuffled_and_the_reserve_serves():
    play, events = never_revealing(["heart"] * 3)
    assert events[-2] == Logged("deck_shuffled", None, {"size": 0}, secret={"cards": []})
    assert events[-1] == turned_up("bad", "10H", "JH", "QH", "KH", "AD", "2D", "3D", "4D", "5D")
    assert types(agree(play)) == ["proposal_agreed", "solution_decided", *["cards_drawn"] * 3]


def test_f9_with_deck_and_reserve_empty_each_seat_draws_nothing():
    play, events = never_revealing(["diamond"] * 5)
    assert events[-1] == turned_up("bad", "QS", "KS")
    assert agree(play)[2:] == [Logged("cards_drawn", seat, {"count": 0}, secret={"cards": []}) for seat in range(5)]


def test_a_seat_left_with_no_card_is_neither_waited_for_nor_redrawn():
    play = at_circumstances(["club", "diamond", "diamond", "diamond", "diamond"])
    for _ in range(5):
        agree(play)
        play.do(0, "pass")
        play.do(0, "commit_card", card=hand(play, 0)[0])
        commit(play, hold=True)
        play.do(0, "narrate_influence", text="雨")
    agree(play)
    assert (hand(play, 0), list(play.actions(0))) == ([], ["pass", "hint"])
    assert play.refusal(0, "force_redraw", target=1) == "cannot_redraw"
    play.do(0, "pass")
    assert (play.waiting, play.refusal(0, "commit_card", card="AH")) == ([1, 2, 3, 4], "empty_hand")


def test_f5_a_redraw_bars_the_club_here_too_and_its_discards_are_not_shuffled_in():
    play, _ = never_revealing(["club", "heart", "heart"])
    agree(play)
    old = hand(play, 1)
    assert types(play.do(0, "force_redraw", target=1)) == ["redraw_forced", "cards_discarded", "cards_drawn"]
    assert (play.waiting, play.board()["discards"], len(hand(play, 1))) == ([1, 2], old, 4)
    assert play.refusal(0, "commit_card", card=hand(play, 0)[0]) == "barred"
