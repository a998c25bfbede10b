import pytest

from tests.domain.finale.given import agree, at_check, at_circumstances, character, commit, hand, narrate, passes
from tests.domain.given import Logged, types

ONE_CLUB = ("club", "diamond", "heart")


def drawn(seat, *cards):
    return Logged("cards_drawn", seat, {"count": len(cards)}, secret={"cards": list(cards)})


def hoarding(*targets):
    """A Club and four Diamonds who never reveal, after one check for each target of the Club's redraw."""
    play = at_circumstances(["club", *["diamond"] * 4])
    for target in targets:
        agree(play)
        play.do(0, "force_redraw", target=target)
        commit(play, hold=True)
    return play


def test_seats_draw_from_the_top_in_seating_order_and_a_diamond_draws_two():
    play = at_circumstances(ONE_CLUB, "2S 3S 4S 5S", order=[2, 1, 0])
    assert agree(play)[2:] == [drawn(2, "2S"), drawn(1, "3S", "4S"), drawn(0, "5S")]
    assert (character(play, 1, viewer=0)["hand_size"], play.reads(0, "3S")) == (2, False)


def test_the_redraw_step_waits_for_clubs_alone_and_is_skipped_without_one():
    assert at_check().now == "circumstances/commit"
    play = at_check(["club", "heart", "club"])
    assert (play.now, play.waiting) == ("circumstances/redraw", [0, 2])
    assert {play.refusal(1, "force_redraw", target=0), play.refusal(1, "pass")} == {"wrong_handout"}
    assert play.refusal(1, "commit_card") == "wrong_step"
    assert play.do(0, "pass") == [Logged("passed", 0)]
    assert play.refusal(0, "force_redraw", target=1) == "already_done"


def test_f6_a_redraw_exchanges_the_whole_hand_with_no_extra_card_for_a_diamond():
    play = at_check(ONE_CLUB, "2S 3S 4S 5S 6S 7S")
    assert play.refusal(0, "force_redraw", target=3) == "cannot_redraw"
    assert play.do(0, "force_redraw", target=1) == [
        Logged("redraw_forced", 0, {"target": 1}),
        Logged("cards_discarded", 1, {"cards": ["3S", "4S"]}),
        drawn(1, "6S", "7S"),
    ]
    assert (hand(play, 1), play.board()["discards"]) == (["6S", "7S"], ["3S", "4S"])


def test_f5_the_club_and_not_the_target_is_barred_for_that_check_alone():
    play = at_check(ONE_CLUB)
    play.do(0, "force_redraw", target=1)
    assert [each["barred"] for each in play.board()["characters"]] == [True, False, False]
    assert (play.waiting, play.refusal(0, "commit_card")) == ([1, 2], "barred")
    commit(play)
    passes(play, "modify")
    assert not character(play, 0)["barred"]
    narrate(play)
    agree(play)
    play.do(0, "pass")
    assert play.waiting == [0, 1, 2]


def test_a_club_may_exchange_their_own_hand():
    play = at_check(ONE_CLUB, "2S 3S 4S 5S 6S")
    play.do(0, "force_redraw", target=0)
    assert (hand(play, 0), character(play, 0)["barred"]) == (["6S"], True)


def test_with_every_seat_barred_the_commit_step_is_skipped_but_the_reveal_is_logged():
    play = at_check(["club"] * 3)
    events = [play.do(seat, "force_redraw", target=0) for seat in range(3)][-1]
    assert events[3] == Logged("cards_revealed", None, {"source": "player", "cards": []})
    assert types(events[4:]) == ["influence_decided"]


@pytest.mark.parametrize(("targets", "left"), [((1, 1, 0), 7), ((1, 1, 1), 4)])
def test_a_redraw_is_offered_only_for_a_hand_that_the_deck_can_replace(targets, left):
    play = hoarding(*targets)
    agree(play)
    assert (play.board()["deck_size"], len(hand(play, 0)), len(hand(play, 1))) == (left, 4, 8)
    assert play.actions(0)["force_redraw"]["choices"] == {"target": [0]}
    assert play.refusal(0, "force_redraw", target=1) == "cannot_redraw"


def test_f9_a_deck_too_short_for_a_draw_gets_the_shuffled_discards_put_under_it():
    play = hoarding(1, 1, 0, 0)
    assert play.board()["deck_size"] == 3
    discards = play.board()["discards"]
    play.chance.top = discards[::-1]
    assert agree(play)[2:6] == [
        drawn(0, "JS"),
        drawn(1, "QS", "KS"),
        Logged("deck_shuffled", None, {"size": 13}, secret={"cards": discards[::-1]}),
        drawn(2, discards[-1], discards[-2]),
    ]
    assert (play.board()["discards"], play.board()["reserve_size"]) == ([], 0)


def test_f9_the_last_card_of_a_short_deck_stays_on_top():
    play = hoarding(0, 0, 0, 1)
    discards = play.board()["discards"]
    assert agree(play)[2:5] == [
        drawn(0, "QS"),
        Logged("deck_shuffled", None, {"size": 15}, secret={"cards": ["KS", *discards]}),
        drawn(1, "KS", discards[0]),
    ]
