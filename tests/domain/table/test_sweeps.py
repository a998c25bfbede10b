"""Replacing a text everywhere, withdrawing, and the edits that erase what they replace."""

import pytest

from domain.table.commands import Reissue, ReplaceWords, Reseal, Withdraw
from domain.table.decide import MOST_EVENTS, require_room
from domain.table.door import admitted_offers
from domain.table.events import SealedText
from domain.table.refusals import Refusal
from domain.table.text import BadText
from domain.table.viewer import EVERYTHING, SPECTATOR
from tests.domain.bell.given import at_phase, at_wishes, fighter, finished
from tests.domain.finale.given import at_circumstances
from tests.domain.given import Logged, Play, types


def holds(play, text):
    return text in repr(play.words.written)


@pytest.fixture
def play():
    return Play("finale")


def test_each_event_gets_what_an_amendment_that_erases_would_record(play):
    line = play.make(1, "say", text="山田と山田", voice="npc", speaker="駅員")
    superseded = play.make(2, "say", text="山田です")
    play.do(2, "amend", event=superseded, field="text", text="名無しです")
    play.make(2, "say", text="やまだ")
    assert play.do(0, "replace_words", find="山田", text="葵") == [
        Logged("words_retracted", 0, {"event": line, "part": "words"}),
        Logged("words_amended", 0, {"event": line, "field": "speaker"}, {"text": "駅員"}),
        Logged("words_amended", 0, {"event": line, "field": "text"}, {"text": "葵と葵"}),
        Logged("words_retracted", 0, {"event": superseded, "part": "words"}),
        Logged("words_amended", 0, {"event": superseded, "field": "text"}, {"text": "名無しです"}),
    ]
    assert (holds(play, "山田"), holds(play, "やまだ")) == (False, True)
    assert play.refusal(0, "replace_words", find="山田", text="葵") == "nothing_to_replace"


@pytest.mark.parametrize(("seat", "own_only"), [(1, False), (0, True)])
def test_a_guest_or_a_host_on_probation_reaches_their_own_words_alone(play, seat, own_only):
    own, other = play.make(seat, "say", text="山田"), play.make(2, "say", text="山田")
    play.run(seat, ReplaceWords("山田", "葵", own_only))
    assert [play.words.standing(seq, "text") for seq in (own, other)] == ["葵", "山田"]
    assert play.refusal(seat, ReplaceWords("山田", "葵", own_only)) == "nothing_to_replace"


@pytest.mark.parametrize(("text", "cause"), [("あ" * 99, "101 characters"), ("二\n行", "one line")])
def test_a_text_that_would_not_fit_changes_nothing_and_is_named(play, text, cause):
    play.do(1, "say", text="べ")
    play.do(1, "amend", event=3, field="name", text="べにこ")
    with pytest.raises(BadText, match=f"name of event 3.*{cause}"):
        play.do(1, "replace_words", find="べ", text=text)


def test_a_fact_is_reached_in_play_and_a_lock_stops_a_guest():
    play = at_circumstances()
    fact = play.seq_of("fact_declared", 1)
    play.do(1, "replace_words", find=play.words.standing(fact, "text"), text="雪")
    assert play.words.standing(fact, "text") == "雪"
    play.do(0, "abandon")
    play.do(0, "lock_story", locked=True)
    assert play.refusal(1, "replace_words", find="雪", text="雨") == "story_locked"


@pytest.mark.parametrize("seat", [0, 1])
@pytest.mark.parametrize("secret", ["願い1", "異能1", "覚え書き1"])
def test_a_closed_secret_is_passed_over_and_is_reached_once_the_session_is_over(seat, secret):
    play = at_phase()
    assert play.refusal(seat, "replace_words", find=secret, text="伏字") == "nothing_to_replace"
    play.do(0, "abandon")
    before = repr(fighter(play, 1, EVERYTHING))
    assert types(play.do(seat, "replace_words", find=secret, text="伏字")) == ["words_retracted", "secret_resealed"]
    assert repr(fighter(play, 1, EVERYTHING)) == before.replace(secret, "伏字")
    assert (holds(play, secret), play.reads(SPECTATOR, "伏字"), play.reads(2, "伏字")) == (False, False, False)


@pytest.mark.parametrize("seat", [0, 1])
@pytest.mark.parametrize("how", ["amend", "replace_words"])
def test_correcting_a_revealed_power_keeps_its_owners_notes_and_keeps_them_secret(seat, how):
    play = at_wishes()
    before, revealed = fighter(play, 1, 1)["ability"], play.seq_of("ability_revealed", 1)
    for old, new in (("異能1", "一度目"), ("一度目", "二度目")):
        body = {"event": revealed, "field": "name", "erase": True} if how == "amend" else {"find": old}
        *_, resealed = play.do(seat, how, text=new, **body)
        assert (resealed.type, resealed.seat, resealed.words) == ("secret_resealed", 1, None)
        assert (fighter(play, 1, 1)["ability"], holds(play, old)) == (before | {"name": new}, False)
    assert [play.reads(viewer, "覚え書き1") for viewer in (1, 0, SPECTATOR)] == [True, False, False]
    assert "覚え書き1" in repr(play.shown(1)[play.seq_of("fighter_created", 1) - 1])
    assert play.refusal(1, "retract", event=play.table.seq, part="secret") == "is_amendment"
    play.do(1, "retract", event=revealed)
    assert not holds(play, "覚え書き1")


def test_in_play_only_their_owner_reaches_a_revealed_powers_notes():
    play = at_wishes()
    assert play.refusal(0, "replace_words", find="覚え書き1", text="伏字") == "nothing_to_replace"
    play.do(1, "replace_words", find="覚え書き1", text="伏字")
    assert (holds(play, "覚え書き1"), fighter(play, 1, 1)["ability"]["name"]) == (False, "異能1")


def test_a_log_may_reseal_only_its_owners_secret_that_was_just_erased():
    play = at_phase()
    wish, texts = play.seq_of("wish_written", 1), (SealedText("text", "別の願い"),)
    play.do(1, "amend", event=3, field="name", text="紅")
    assert play.refusal(1, Reseal(wish, texts)) == "words_stand"
    play.do(0, "abandon")
    play.do(0, "retract", event=wish, part="secret")
    assert play.refusal(0, Reseal(wish, texts)) == "not_yours"
    assert play.refusal(1, Reseal(wish, (SealedText("name", "名"),))) == "no_such_words"
    play.do(0, "say", text="間")
    assert play.refusal(1, Reseal(wish, texts)) == "words_stand"


def test_an_optional_field_is_emptied_with_erase_and_a_required_one_is_not():
    play = at_circumstances()
    created = play.seq_of("character_created", 1)
    play.do(1, "amend", event=created, field="identity", text="山田家の者")
    play.do(1, "amend", event=created, field="identity", erase=True)
    assert (holds(play, "山田"), bool(play.words.standing(created, "name"))) == (False, True)
    with pytest.raises(BadText, match="required"):
        play.do(1, "amend", event=created, field="name", erase=True)


@pytest.mark.parametrize(
    ("command", "field", "body"),
    [
        ("set_heading", "text", {"event": 5}),
        ("revoice", "speaker", {"event": 5, "voice": "npc"}),
        ("describe_story", "foreword", {}),
    ],
)
def test_an_edit_with_erase_takes_every_wording_that_it_replaces(play, command, field, body):
    play.do(1, "say", text="台詞", voice="npc", speaker="駅員")
    play.do(0, "set_heading", event=4, text="別の見出し")
    first = play.make(0, command, **body, **{field: "山田一"})
    play.do(0, "amend", event=first, field=field, text="山田二")
    play.do(0, command, **body, **{field: "山田三"})
    assert holds(play, "山田一")
    events = play.do(0, command, **body, **{field: "葵"}, erase=True)
    assert (events[0].type, events[-1].words[field]) == ("words_retracted", "葵")
    assert [holds(play, text) for text in ("山田", "別の見出し", "台詞")] == [False, True, True]
    assert holds(play, "駅員") == (command != "revoice")


def test_a_lines_author_may_retract_its_revoicings_and_nobody_elses(play):
    revoicing = play.make(0, "revoice", event=play.make(1, "say", text="台詞"), voice="npc", speaker="山田")
    assert play.refusal(2, "retract", event=revoicing) == "not_yours"
    assert play.refusal(1, "amend", event=revoicing, field="speaker", text="葵") == "not_yours"
    play.do(1, "retract", event=revoicing)
    assert not holds(play, "山田")


def test_withdrawing_takes_all_of_a_seats_texts_under_a_lock_and_in_a_full_session():
    assert at_wishes().refusal(1, "withdraw") == "not_over"
    play = finished()
    play.do(0, "revoice", event=play.make(1, "say", text="台詞1"), voice="npc", speaker="山田")
    play.do(0, "lock_story", locked=True)
    assert set(types(play.do(1, "withdraw"))) == {"words_retracted"}
    own = [seq for seq, event in play.words.written.items() if event.seat == 1]
    assert not any(text for seq in own for text in play.words.texts_in(seq).values())
    assert (holds(play, "山田"), holds(play, "願い2"), play.refusal(1, "withdraw")) == (
        False,
        True,
        "nothing_to_retract",
    )
    require_room(play.table, Withdraw(), MOST_EVENTS + 100, 0)
    with pytest.raises(Refusal):
        require_room(play.table, ReplaceWords("a", "b"), MOST_EVENTS + 1, 0)


def may_write_again(play, seat, seq):
    offered = any(kind.name_in_log == "amend" for kind in admitted_offers(play.table, play.words, seat, seq, 0))
    if not offered:
        assert play.refusal(seat, "amend", event=seq, field="text", text="捏造", erase=True) == "not_yours"
    return offered


def test_nobody_but_its_author_writes_again_where_its_author_erased(play):
    withdrawn, corrected, censored = (play.make(1, "say", text="台詞") for _ in range(3))
    play.do(1, "retract", event=withdrawn)
    play.do(1, "amend", event=corrected, field="text", text="直し", erase=True)
    play.do(0, "retract", event=censored)
    assert [may_write_again(play, 0, seq) for seq in (withdrawn, corrected, censored)] == [False, True, True]
    play.run(1, Reissue(1))
    assert may_write_again(play, 1, withdrawn)


def test_a_token_that_another_seat_reissued_cannot_undo_what_came_before_it_but_the_operators_can(play):
    before = play.make(1, "say", text="台詞")
    play.do(1, "retract", event=before)
    play.do(1, "veto", vetoed=True)
    for reissuer in (0, 1):  # reissuing it to oneself afterwards washes nothing off
        play.run(reissuer, Reissue(1))
    after = play.make(1, "say", text="台詞")
    play.do(1, "retract", event=after)
    play.do(1, "veto", vetoed=True)
    assert [may_write_again(play, 1, seq) for seq in (before, after)] == [False, True]
    assert play.refusal(1, "veto", vetoed=False) == "not_yours"
    play.run(None, Reissue(1))
    assert may_write_again(play, 1, before)
    play.do(1, "veto", vetoed=False)


def test_after_a_withdrawal_the_host_can_neither_rename_the_seat_nor_fill_a_line_that_they_erased_first(play):
    line = play.make(1, "say", text="台詞")
    play.do(0, "retract", event=line)
    play.do(0, "abandon")
    assert may_write_again(play, 0, line)
    play.do(1, "withdraw")
    assert [may_write_again(play, seat, line) for seat in (0, 1)] == [False, True]
    assert play.refusal(0, "reissue", target=1, name="山田") == "not_yours"
    play.do(0, "reissue", target=1)
    assert play.refusal(1, "reissue", target=1, name="山田") == "not_yours"
    play.do(0, "reissue", target=2, name="代打")
