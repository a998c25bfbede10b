import pytest

from domain.table import commands as c
from domain.table.decide import require_room
from domain.table.refusals import Refusal
from tests.domain.finale.given import finished, started
from tests.domain.given import Logged, Play, logged

MIB = 2**20


def abandoned():
    play = started()
    play.do(0, "abandon")
    return play


def lobby():
    return Play("finale")


@pytest.mark.parametrize("given", [lobby, started, finished, abandoned])
def test_any_seat_speaks_and_the_host_sets_the_visibility_at_any_time(given):
    play = given()
    assert play.do(2, "say", text="やあ") == [
        Logged("line_spoken", 2, {"channel": "story", "voice": "character"}, {"text": "やあ", "speaker": None})
    ]
    assert play.refusal(1, "set_visibility", visibility="public") == "host_only"
    assert play.do(0, "set_visibility", visibility="public") == [Logged("visibility_set", 0, {"visibility": "public"})]
    assert play.state(1)["visibility"] == "public"


@pytest.mark.parametrize("given", [lobby, started])
def test_the_host_abandons_a_session_and_nothing_is_played_after(given):
    play = given()
    assert play.refusal(1, "abandon") == "host_only"
    assert play.do(0, "abandon") == [Logged("session_abandoned", 0)]
    state = play.state(0)
    assert [state[key] for key in ("status", "phase", "waiting_for", "actions")] == ["abandoned", None, [], []]
    assert (play.refusal(0, "set_problem", text="嵐"), play.refusal(0, "start")) == ("session_over", "not_in_lobby")


@pytest.mark.parametrize("given", [finished, abandoned])
def test_what_is_over_cannot_be_abandoned(given):
    assert given().refusal(0, "abandon") == "session_over"


def test_a_games_command_needs_that_game_to_be_under_way():
    assert lobby().refusal(0, "set_problem", text="嵐") == "not_started"
    assert started().refusal(0, "ring_bell") == "wrong_game"


def test_a_refusal_says_what_would_be_allowed():
    play = started()
    with pytest.raises(Refusal, match="problem/choose you may now send: suggest_problem"):
        play.do(1, "pass")
    with pytest.raises(Refusal, match=r'Allowed for source: \["table"\]'):
        play.do(0, "draw_problem", source="pool")


def has_room(command, events=20_001, size=0, visibility="public"):
    try:
        require_room(Play("finale", visibility=visibility).table, command, events, size)
    except Refusal as refusal:
        assert refusal.code.name == "session_full"
        return False
    return True


def test_a_session_holds_20000_events_or_32_mib():
    sizes = [(20_000, 32 * MIB), (20_001, 0), (1, 32 * MIB + 1)]
    assert [has_room(c.Say("やあ"), *size) for size in sizes] == [True, False, False]


@pytest.mark.parametrize("command", [c.Abandon(), c.Retract(2), c.SetVisibility("private"), c.Reissue(1)])
def test_a_full_session_can_still_be_ended_erased_or_secured(command):
    assert has_room(command)


@pytest.mark.parametrize("command", [c.Start(), c.Join("えま"), c.Amend(2, "name", "あ"), c.SetVisibility("unlisted")])
def test_a_full_session_takes_nothing_else(command):
    assert not has_room(command)


def test_a_full_session_cannot_be_grown_by_going_private_again():
    assert not has_room(c.SetVisibility("private"), visibility="private")


@pytest.mark.parametrize("given", [finished, abandoned])
def test_any_seat_opens_a_sequel_to_what_is_over_under_a_lock_too(given):
    play = given()
    play.do(0, "lock_story", locked=True)
    for seat in (2, 2, 0):
        assert logged(play.run(seat, c.OpenSequel())) == [Logged("sequel_opened", seat)]
    assert "open_sequel" not in {*play.actions(0), *play.table_actions(0)}


@pytest.mark.parametrize("given", [lobby, started])
def test_what_is_not_over_has_no_sequel(given):
    assert given().refusal(0, c.OpenSequel()) == "not_over"
