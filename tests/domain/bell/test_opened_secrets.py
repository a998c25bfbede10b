import pytest

from domain.table.viewer import EVERYTHING, SPECTATOR
from tests.domain.bell.given import at_phase, at_wishes, fighter, finished

VIEWERS = (0, 1, SPECTATOR, EVERYTHING)
WISH = [("wish_written", "secret"), ("wish_told", "words")]
POWER = [("fighter_created", "secret"), ("ability_revealed", "words")]


def retract(play, kind, part):
    return play.do(1, "retract", event=play.seq_of(kind, 1), part=part)


def readers(play, text):
    return [viewer for viewer in VIEWERS if play.reads(viewer, text)]


@pytest.mark.parametrize("end", WISH)
def test_a_told_wish_retracted_at_either_end_is_nowhere(end):
    play = finished()
    assert readers(play, "願い1") == list(VIEWERS)
    retract(play, *end)
    assert readers(play, "願い1") == readers(play, "結末1") == []
    assert fighter(play, 2, SPECTATOR)["wish"] == "願い2"


@pytest.mark.parametrize("end", POWER)
def test_a_revealed_power_retracted_at_either_end_is_nowhere_and_takes_its_notes_along(end):
    play = finished()
    retract(play, *end)
    assert readers(play, "異能1") == readers(play, "仕組み1") == readers(play, "覚え書き1") == []
    assert (fighter(play, 1)["name"], fighter(play, 1)["ability"]) == ("闘士1", None)


@pytest.mark.parametrize(("first", "second"), [WISH, WISH[::-1], POWER, POWER[::-1]])
def test_erasing_one_end_leaves_nothing_at_the_other(first, second):
    play = finished()
    retract(play, *first)
    assert play.refusal(1, "retract", event=play.seq_of(second[0], 1), part=second[1]) == "nothing_to_retract"


def test_a_fighters_name_and_power_are_erased_apart():
    play = finished()
    retract(play, "fighter_created", "words")
    assert (readers(play, "闘士1"), fighter(play, 1, SPECTATOR)["ability"]["name"]) == ([], "異能1")


@pytest.mark.parametrize(
    ("kind", "field", "old"), [("wish_told", "wish", "願い1"), ("ability_revealed", "name", "異能1")]
)
def test_amending_the_opened_words_changes_the_secret_for_its_owner_too(kind, field, old):
    play = finished()
    opened = play.seq_of(kind, 1)
    play.do(1, "amend", event=opened, field=field, text="改訂")
    assert (readers(play, old), readers(play, "改訂")) == ([], list(VIEWERS))
    assert ["改訂" in repr(play.history(seat)[opened - 2]) for seat in (0, 1)] == [False, True]


def test_erasing_the_secret_erases_amendments_of_the_opened_words():
    play = finished()
    play.do(1, "amend", event=play.seq_of("wish_told", 1), field="wish", text="改訂")
    retract(play, "wish_written", "secret")
    assert readers(play, "改訂") == []


def test_an_erased_power_can_be_named_afresh():
    play = finished()
    retract(play, "fighter_created", "secret")
    play.do(1, "amend", event=play.seq_of("ability_revealed", 1), field="name", text="改訂")
    assert [text for text in fighter(play, 1)["ability"].values() if text] == ["改訂"]


def test_a_secret_that_was_never_opened_can_be_erased_but_not_amended():
    play = at_phase()
    play.do(0, "abandon")
    assert play.refusal(1, "amend", event=play.seq_of("wish_written", 1), field="text", text="雪") == "no_such_words"
    assert play.refusal(1, "retract", event=play.seq_of("wish_written", 1)) == "nothing_to_retract"
    retract(play, "wish_written", "secret")
    assert readers(play, "願い1") == []


def test_secrets_stand_while_the_game_is_on_and_a_fate_for_ever():
    play = at_wishes()
    assert play.refusal(1, "retract", event=play.seq_of("wish_written", 1), part="secret") == "words_stand"
    play.do(0, "abandon")
    assert play.refusal(1, "retract", event=play.seq_of("fate_drawn", 1), part="secret") == "nothing_to_retract"
