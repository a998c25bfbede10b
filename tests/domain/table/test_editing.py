import pytest

from domain.table.commands import Reissue
from domain.table.edits import Edits
from domain.table.text import BadText
from domain.table.viewer import SPECTATOR
from domain.table.words import Words
from tests.domain.finale.given import at_circumstances, finished, started
from tests.domain.given import Logged


def test_an_npc_speaks_under_a_name_that_goes_with_the_line():
    play = started()
    assert play.do(1, "say", text="おい", voice="npc", speaker="駅員") == [
        Logged("line_spoken", 1, {"channel": "story", "voice": "npc"}, {"text": "おい", "speaker": "駅員"})
    ]
    play.do(1, "retract", event=play.table.seq)
    assert not play.reads(0, "駅員")


def test_the_latest_edit_stands_and_each_can_be_undone():
    play = started()
    first, second = (play.make(1, "say", text=text) for text in "甲乙")
    play.do(1, "omit", event=first)
    for line in (first, second, first):
        play.do(1, "move_line", event=line, after=2)
    revoiced = play.make(0, "revoice", event=second, voice="npc", speaker="駅員")
    edits = play.words.edits
    assert (edits.omitted, list(edits.moved), edits.voices) == ({first}, [second, first], {second: ("npc", revoiced)})
    play.do(0, "omit", event=first, omitted=False)
    for line in (first, second):
        play.do(1, "move_line", event=line, after=line)
    assert (edits.omitted, edits.moved) == (set(), {})


@pytest.mark.parametrize(
    ("command", "body"), [("omit", {}), ("revoice", {"voice": "narrator"}), ("move_line", {"after": 1})]
)
def test_a_passage_is_edited_by_its_author_or_the_host(command, body):
    play = started()
    line = play.make(1, "say", text="台詞")
    assert play.refusal(2, command, event=line, **body) == "not_yours"
    assert play.refusal(0, command, event=line + 1, **body) == "event_not_found"
    assert [play.do(seat, command, event=line, **body)[0].seat for seat in (0, 1)] == [0, 1]


def test_the_referees_words_are_the_hosts_to_omit_and_a_wordless_move_its_seats():
    play = at_circumstances()
    assert play.refusal(1, "omit", event=play.seq_of("phase_started")) == "not_yours"
    play.do(0, "omit", event=play.seq_of("phase_started"))
    assert play.refusal(2, "omit", event=play.seq_of("handout_picked", 1)) == "not_yours"
    play.do(1, "omit", event=play.seq_of("handout_picked", 1))


def test_no_edit_brings_chatter_into_the_story_or_moves_what_is_not_a_line():
    play = at_circumstances()
    for event in (play.make(0, "say", text="雑談", channel="table"), play.seq_of("fact_declared", 0)):
        assert play.refusal(0, "revoice", event=event, voice="character") == "not_speech"
        assert play.refusal(0, "move_line", event=event, after=1) == "not_a_story_line"
    assert play.refusal(0, "move_line", event=play.make(0, "say", text="台詞"), after=999) == "event_not_found"
    assert not play.reads(SPECTATOR, "雑談")


def test_headings_and_front_matter_are_the_hosts_and_tags_are_ten_at_most():
    play = started()
    assert play.refusal(1, "set_heading", event=1, text="序") == play.refusal(1, "describe_story") == "host_only"
    described = play.make(0, "describe_story", tags="\u3000".join("一二三四五六七八九十"), warnings=["gore", "gore"])
    assert (play.words.edits.front_matter, play.words.edits.warnings) == (described, ("gore",))
    with pytest.raises(BadText, match="11 words"):
        play.do(0, "amend", event=described, field="tags", text="語 " * 11)
    replaced = play.make(0, "describe_story", summary="あらすじ")
    assert (play.words.edits.front_matter, play.words.edits.warnings) == (replaced, None)


def test_a_locked_story_leaves_the_others_chatter_erasure_and_their_token():
    assert started().refusal(0, "lock_story", locked=True) == "not_over"
    play = finished()
    line = play.make(1, "say", text="台詞")
    assert play.refusal(1, "lock_story", locked=True) == "host_only"
    play.do(0, "lock_story", locked=True)
    refusals = {
        play.refusal(1, "say", text="追記"),
        play.refusal(1, "amend", event=line, field="text", text="改訂", erase=True),
        play.refusal(1, "omit", event=line),
        play.refusal(1, Reissue(1, "改名")),
    }
    assert (refusals, play.state(1)["locked"]) == ({"story_locked"}, True)
    play.do(1, "say", text="雑談", channel="table")
    play.do(1, "retract", event=line)
    play.run(1, Reissue(1))
    play.do(0, "say", text="追記")
    play.do(0, "lock_story", locked=False)
    play.do(1, "say", text="追記")


def test_whoever_holds_earlier_words_sees_no_later_edit_or_take_back():
    play = started()
    suggested = play.make(1, "suggest_problem", text="案")
    earlier = Words().after(1, play.events)
    omitted = earlier.after(play.table.seq + 1, play.send(1, "omit", {"event": suggested}))
    taken_back = omitted.after(play.table.seq + 1, play.send(1, "take_back", {}))
    assert (taken_back.edits.omitted, taken_back.taken_back_by(suggested)) == ({suggested}, play.table.seq)
    assert (omitted.edits.omitted, omitted.taken_back_by(suggested)) == ({suggested}, None)
    assert (earlier.edits, earlier.taken_back_by(suggested)) == (Edits(), None)


def test_a_guest_is_refused_a_heading_whatever_event_it_names():
    play = started()
    assert [play.refusal(seat, "set_heading", event=999) for seat in (1, 0)] == ["host_only", "event_not_found"]
