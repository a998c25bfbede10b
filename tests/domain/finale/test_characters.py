from tests.domain.finale.given import at_characters, character, hand
from tests.domain.given import Logged, Play, phase_started, types


def having_drawn():
    play = Play("finale")
    play.chance.top = ["7H", "KS", "2C", "9D", "10D", "JD"]
    play.do(0, "start")
    play.do(0, "set_problem", text="嵐")
    return play, play.do(1, "draw_handout")


def test_each_seat_creates_one_character():
    play = at_characters()
    assert play.do(1, "create_character", name="ミナト", identity="船乗り") == [
        Logged("character_created", 1, words={"name": "ミナト", "identity": "船乗り", "attitude": None})
    ]
    assert character(play, 1, viewer=0) == {
        "seat": 1,
        "name": "ミナト",
        "identity": "船乗り",
        "attitude": None,
        "handout": None,
        "hand_size": 0,
        "hand": None,
        "committed": False,
        "committed_card": None,
        "barred": False,
        "redrawn": False,
        "hint": {"size": None, "intent": None},
    }
    assert play.refusal(1, "create_character", name="ナギ") == "already_done"


def test_f2_two_seats_may_pick_the_same_handout():
    play = at_characters()
    for seat in (0, 1):
        assert play.do(seat, "pick_handout", handout="club") == [Logged("handout_picked", seat, {"handout": "club"})]


def test_a_pick_is_final():
    play = at_characters()
    play.do(0, "pick_handout", handout="club")
    assert play.refusal(0, "pick_handout", handout="heart") == "handout_settled"
    assert play.refusal(0, "draw_handout") == "handout_settled"


def test_a_draw_takes_the_top_three_cards_in_secret():
    play, events = having_drawn()
    assert events == [Logged("handout_cards_drawn", 1, secret={"cards": ["7H", "KS", "2C"]})]
    assert (hand(play, 1), play.board()["deck_size"]) == (["7H", "KS", "2C"], 49)
    assert not play.reads(0, "KS")
    assert play.do(2, "draw_handout")[0].secret == {"cards": ["9D", "10D", "JD"]}


def test_whoever_drew_neither_picks_nor_draws_again():
    play, _ = having_drawn()
    assert play.refusal(1, "pick_handout", handout="diamond") == "handout_settled"
    assert play.refusal(1, "draw_handout") == "handout_settled"


def test_the_suit_of_the_kept_card_is_the_handout():
    play, _ = having_drawn()
    assert play.refusal(0, "keep_handout", card="KS") == "nothing_drawn"
    assert play.refusal(1, "keep_handout", card="9D") == "card_not_in_hand"
    assert play.do(1, "keep_handout", card="KS") == [Logged("handout_kept", 1, {"card": "KS", "handout": "spade"})]
    assert play.refusal(1, "keep_handout", card="7H") == "handout_settled"


def test_a_seat_is_waited_for_until_it_has_both_a_character_and_a_handout():
    play = at_characters()
    play.do(0, "create_character", name="ミナト")
    play.do(1, "pick_handout", handout="heart")
    assert play.waiting == [0, 1, 2]
    play.do(1, "create_character", name="ナギ")
    assert play.waiting == [0, 2]


def test_the_phase_ends_with_every_card_shuffled_back():
    play, _ = having_drawn()
    for seat in range(3):
        play.do(seat, "create_character", name="ミナト")
    play.do(0, "pick_handout", handout="heart")
    play.do(2, "pick_handout", handout="heart")
    events = play.do(1, "keep_handout", card="2C")
    assert types(events) == ["handout_kept", "deck_shuffled", "phase_started"]
    assert (events[1].data, events[2]) == ({"size": 52}, phase_started("facts"))
    assert (hand(play, 1), play.board()["deck_size"]) == ([], 52)
