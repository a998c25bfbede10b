from tests.domain.finale.given import at_facts
from tests.domain.given import Logged, phase_started


def column(play):
    field = play.board()
    return [each["text"] for each in (field["problem"], *field["facts"])]


def test_f3_facts_go_round_from_the_second_seat_and_the_start_player_is_last():
    play = at_facts(["heart"] * 4, order=[2, 0, 3, 1])
    for seat in (0, 3, 1):
        assert play.waiting == [seat]
        assert play.refusal(2, "declare_fact", text="雨") == "not_your_turn"
        play.do(seat, "declare_fact", text="雨")
    assert play.do(2, "declare_fact", text="雨")[1:] == [phase_started("circumstances")]


def test_below_is_filled_in_with_the_bottom_of_the_column():
    play = at_facts()
    problem = play.board()["problem"]["id"]
    assert play.do(1, "declare_fact", text="雨") == [Logged("fact_declared", 1, {"below": problem}, {"text": "雨"})]
    first = play.table.seq
    assert play.board()["facts"] == [{"id": first, "seat": 1, "text": "雨", "circumstance": None}]
    assert play.do(2, "declare_fact", text="風")[0].data == {"below": first}


def test_f4_the_rulebooks_first_example_lies_as_declared():
    play = at_facts(problem="最終決戦")
    facts = ["激しい剣戟が起きた", "荒ぶる魔法合戦", "1000年続いた"]
    for seat, text in zip((1, 2, 0), facts, strict=True):
        play.do(seat, "declare_fact", text=text)
    assert column(play) == ["最終決戦", *facts]


def test_f4_the_rulebooks_second_example_is_laid_by_insertion():
    play = at_facts(problem="最終決済")
    play.do(1, "declare_fact", text="積み重ねられるトラブル")
    change = play.make(2, "declare_fact", text="取引先の急な仕様変更", below=play.board()["problem"]["id"])
    play.do(0, "declare_fact", text="終わらない報告書", below=change)
    assert column(play) == ["最終決済", "取引先の急な仕様変更", "終わらない報告書", "積み重ねられるトラブル"]


def test_a_fact_goes_only_below_the_problem_or_a_fact():
    play = at_facts()
    first = play.make(1, "declare_fact", text="雨")
    assert play.actions(2)["declare_fact"]["choices"] == {"below": [play.board()["problem"]["id"], first, None]}
    assert {play.refusal(2, "declare_fact", text="風", below=below) for below in (0, 1, 999)} == {"no_such_place"}
