import pytest

from domain.table.commands import Reissue
from domain.table.text import BadText
from domain.table.viewer import EVERYTHING
from tests.domain.finale.given import at_circumstances, finished, started
from tests.domain.given import Logged, Play, logged

TITLE, SECOND_NAME = 1, 3


def names(play):
    """What seat 1 is called, over the whole history."""
    return {player["name"] for state in play.history(0) for player in state["players"] if player["seat"] == 1}


def amend_name(play, text, by=1):
    return play.do(by, "amend", event=SECOND_NAME, field="name", text=text)


@pytest.mark.parametrize("by", [1, 0])
def test_its_author_or_the_host_amends_words_and_every_earlier_state_follows(by):
    play = started()
    assert amend_name(play, "紅", by) == [
        Logged("words_amended", by, {"event": SECOND_NAME, "field": "name"}, {"text": "紅"})
    ]
    assert names(play) == {"紅"}
    assert logged(play.events)[SECOND_NAME - 1].words == {"name": "べに"}


def test_the_latest_amendment_stands():
    play = started()
    amend_name(play, "紅")
    amend_name(play, "朱")
    assert names(play) == {"朱"}


def test_nobody_else_amends_or_retracts():
    play = started()
    assert play.refusal(2, "amend", event=SECOND_NAME, field="name", text="紅") == "not_yours"
    assert play.refusal(2, "retract", event=SECOND_NAME) == "not_yours"


def test_an_amendment_is_held_to_the_limits_of_its_field():
    play = started()
    assert amend_name(play, " 紅　")[0].words == {"text": "紅"}
    for text in ("紅" * 101, "紅\n緒"):
        with pytest.raises(BadText):
            amend_name(play, text)


def test_an_amendment_names_a_field_of_words_in_an_event_that_exists():
    play = started()
    line = play.make(0, "say", text="やあ")
    for event, field in [
        (line, "name"),
        (line, "channel"),
        (line, "salt"),
        (play.seq_of("session_started", 0), "order"),
    ]:
        assert play.refusal(0, "amend", event=event, field=field, text="紅") == "no_such_words"
    for event in (0, line + 1):
        assert play.refusal(0, "amend", event=event, field="text", text="紅") == "event_not_found"
        assert play.refusal(0, "retract", event=event) == "event_not_found"


def test_neither_command_takes_an_amendment():
    play = started()
    amend_name(play, "紅")
    assert play.refusal(1, "amend", event=play.table.seq, field="text", text="朱") == "is_amendment"
    assert play.refusal(1, "retract", event=play.table.seq) == "is_amendment"


def test_a_title_can_be_given_later():
    play = started()
    play.do(0, "amend", event=TITLE, field="title", text="冬の灯")
    assert play.state(1)["title"] == "冬の灯"


def test_lines_names_and_the_title_can_be_changed_in_play():
    play = started()
    line = play.make(1, "say", text="やあ")
    play.run(1, Reissue(1, "代打"))
    for event, field in [(TITLE, "title"), (SECOND_NAME, "name"), (line, "text"), (line + 2, "name")]:
        assert play.do(0, "amend", event=event, field=field, text="改訂")[0].type == "words_amended"
        assert play.do(0, "retract", event=event)[0].type == "words_retracted"


def test_a_declared_fact_stands_until_the_session_is_over():
    play = at_circumstances()
    fact = play.seq_of("fact_declared", 1)
    assert play.refusal(0, "amend", event=fact, field="text", text="改訂") == "words_stand"
    assert play.refusal(1, "retract", event=fact) == "words_stand"
    play.do(0, "abandon")
    play.do(1, "amend", event=fact, field="text", text="改訂")
    assert play.board()["facts"][0]["text"] == "改訂"


def test_an_amendment_changes_one_field_and_a_retraction_all_of_them():
    play = finished()
    created = play.seq_of("character_created", 0)
    play.do(0, "amend", event=created, field="identity", text="船乗り")
    assert [play.board()["characters"][0][key] for key in ("name", "identity")] == ["人物0", "船乗り"]
    play.do(0, "retract", event=created)
    assert [play.board()["characters"][0][key] for key in ("name", "identity")] == [None, None]


def test_a_retraction_erases_the_words_and_their_amendments_so_far():
    play = started()
    amend_name(play, "紅")
    assert play.do(1, "retract", event=SECOND_NAME) == [
        Logged("words_retracted", 1, {"event": SECOND_NAME, "part": "words"})
    ]
    assert (names(play), play.reads(EVERYTHING, "べに"), play.reads(EVERYTHING, "紅")) == ({None}, False, False)
    assert play.refusal(1, "retract", event=SECOND_NAME) == "nothing_to_retract"


def test_retracted_words_can_be_amended_afresh_and_retracted_again():
    play = started()
    play.do(1, "retract", event=SECOND_NAME)
    amend_name(play, "紅")
    assert names(play) == {"紅"}
    play.do(1, "retract", event=SECOND_NAME)
    assert names(play) == {None}


def test_only_free_text_can_be_erased():
    play = finished()
    assert play.refusal(0, "retract", event=play.seq_of("cards_drawn", 0), part="secret") == "nothing_to_retract"
    assert play.refusal(0, "retract", event=play.seq_of("handout_picked", 0)) == "nothing_to_retract"
    assert play.refusal(0, "retract", event=SECOND_NAME, part="secret") == "nothing_to_retract"


def test_the_host_can_erase_the_name_of_someone_who_has_left():
    play = Play("bell")
    play.do(1, "remove_player", target=1)
    play.do(0, "retract", event=SECOND_NAME)
    assert not play.reads(EVERYTHING, "べに")


def test_a_problem_drawn_from_the_pool_goes_with_its_suggestion():
    play = started()
    drawn, *_ = [play.make(seat, "suggest_problem", text=f"案{seat}") for seat in range(3)]
    play.do(0, "draw_problem", source="pool")
    play.do(0, "abandon")
    play.do(0, "retract", event=drawn)
    assert (play.board()["problem"]["text"], play.reads(EVERYTHING, "案0")) == (None, False)
