import pytest

from domain.table.commands import Amend, Retract
from domain.table.decide import MOST_EVENTS, MOST_LOG_BYTES, require_room
from domain.table.door import admit
from domain.table.frozen import replace
from domain.table.refusals import Refusal
from domain.table.viewer import EVERYTHING
from tests.domain.bell import given as bell
from tests.domain.finale.given import at_characters, at_circumstances
from tests.domain.given import Logged, types


def test_erasing_records_a_retraction_and_every_field_that_has_text_in_alphabetical_order():
    play = at_characters()
    created = play.make(1, "create_character", name="本名", attitude="強気")
    play.do(1, "amend", event=created, field="attitude", text="弱気")
    assert play.do(1, "amend", event=created, field="name", text="筆名", erase=True) == [
        Logged("words_retracted", 1, {"event": created, "part": "words"}),
        Logged("words_amended", 1, {"event": created, "field": "attitude"}, {"text": "弱気"}),
        Logged("words_amended", 1, {"event": created, "field": "name"}, {"text": "筆名"}),
    ]
    held = repr(play.words.written)
    assert [text for text in ("本名", "強気", "弱気", "筆名") if text in held] == ["弱気", "筆名"]


def test_no_retraction_is_recorded_when_nothing_is_left_to_erase():
    play = at_characters()
    play.do(1, "retract", event=3)
    assert types(play.do(1, "amend", event=3, field="name", text="筆名", erase=True)) == ["words_amended"]


def test_a_fact_is_corrected_in_play_and_only_the_door_refuses_to_retract_it():
    play = at_circumstances()
    fact = play.seq_of("fact_declared", 1)
    play.do(1, "amend", event=fact, field="text", text="改訂", erase=True)
    assert (play.reads(EVERYTHING, "事実1"), play.board()["facts"][0]["text"]) == (False, "改訂")
    assert play.refusal(1, Amend(fact, "text", "再訂")) == play.refusal(1, "retract", event=fact) == "words_stand"
    play.run(1, Retract(fact))
    play.run(1, Amend(fact, "text", "再訂"))


@pytest.mark.parametrize("seat", [0, 1])
def test_correcting_a_fighter_neither_shows_nor_erases_a_closed_secret(seat):
    play = bell.at_phase()
    fighter, wish = play.seq_of("fighter_created", 1), play.seq_of("wish_written", 1)
    play.do(seat, "amend", event=fighter, field="name", text="改名", erase=True)
    assert play.refusal(seat, "amend", event=fighter, field="ability", text="改訂") == "no_such_words"
    assert play.refusal(seat, "amend", event=wish, field="text", text="改訂", erase=True) == "words_stand"
    for event in (fighter, wish):
        assert play.refusal(seat, "retract", event=event, part="secret") == "words_stand"
    own = bell.fighter(play, 1)
    assert (own["name"], own["ability"]["name"], play.reads(0, "異能1")) == ("改名", "異能1", False)


def test_a_power_that_was_revealed_can_be_corrected_in_play():
    play, _ = bell.at_battle("climax")
    play.do(1, "use_ability", text="すべてを明かす", stage=3)
    play.do(1, "amend", event=play.table.seq, field="name", text="改訂", erase=True)
    shown = bell.fighter(play, 1, viewer=2)["ability"]
    assert (shown["name"], shown["description"], play.reads(EVERYTHING, "異能1")) == ("改訂", "仕組み1", False)


def test_a_full_session_takes_no_correction():
    with pytest.raises(Refusal, match="full"):
        require_room(at_characters().table, Amend(3, "name", "筆名", erase=True), MOST_EVENTS + 1, 0)


@pytest.mark.parametrize(("events", "size"), [(MOST_EVENTS - 1, 0), (99, MOST_LOG_BYTES - 1000)])
def test_a_fact_can_be_retracted_once_there_is_no_room_to_amend_it(events, size):
    play = at_circumstances()
    retraction = Retract(play.seq_of("fact_declared", 1))
    with pytest.raises(Refusal, match="erase"):
        admit(replace(play.table, seq=MOST_EVENTS - 2), play.words, 1, retraction)
    admit(replace(play.table, seq=events), play.words, 1, retraction, size)
