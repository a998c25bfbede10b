import pytest

from domain.table.viewer import EVERYTHING, SPECTATOR, Viewer
from tests.domain.finale.given import at_check, started


@pytest.mark.parametrize(
    ("viewer", "perspective", "seat", "hands"),
    [
        (0, "seat", 0, [["7H"], None, None]),
        (2, "seat", 2, [None, None, ["9H"]]),
        (SPECTATOR, "spectator", None, [None, None, None]),
        (EVERYTHING, "all", None, [["7H"], ["8H"], ["9H"]]),
    ],
)
def test_a_perspective_shows_its_own_secrets_and_the_host_has_no_more(viewer, perspective, seat, hands):
    play = at_check(deck="7H 8H 9H")
    state = play.state(viewer)
    assert (state["perspective"], state["seat"], bool(state["actions"])) == (perspective, seat, seat is not None)
    assert [each["hand"] for each in state["field"]["characters"]] == hands
    assert [event.secret["cards"] or None for event in play.shown(viewer)[-3:]] == hands


@pytest.mark.parametrize(
    ("viewer", "hears"),
    [(0, True), (EVERYTHING, True), (SPECTATOR, False), (Viewer("all"), False), (Viewer("seat", 1), False)],
)
def test_chatter_and_its_amendments_are_for_the_table_but_story_lines_for_everyone(viewer, hears):
    play = started()
    play.do(1, "say", text="台詞")
    chatter = play.make(1, "say", text="雑談", channel="table")
    assert (play.reads(viewer, "台詞"), play.reads(viewer, "雑談")) == (True, hears)
    play.do(1, "amend", event=chatter, field="text", text="改訂")
    assert play.reads(viewer, "改訂") == hears
    assert play.shown(viewer)[chatter - 1][:3] == ("line_spoken", 1, {"channel": "table", "voice": None})
