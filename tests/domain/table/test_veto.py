import pytest

from domain.table.commands import Reissue, Veto
from domain.table.decide import MOST_EVENTS, require_room
from domain.table.refusals import Refusal
from tests.domain.given import Logged, Play, types


def test_a_veto_makes_the_session_private_in_one_command_and_keeps_it_so():
    play = Play("finale", visibility="public")
    assert play.do(2, "veto", vetoed=True) == [
        Logged("publication_vetoed", 2, {"vetoed": True}),
        Logged("visibility_set", 2, {"visibility": "private"}),
    ]
    assert play.words.command_of(play.table.seq) == play.table.seq - 1
    assert types(play.do(1, "veto", vetoed=True)) == ["publication_vetoed"]
    assert play.state(0)["vetoes"] == [1, 2]
    for seat, wider in ((0, "public"), (1, "unlisted")):
        play.do(seat, "veto", vetoed=False)
        assert play.refusal(0, "set_visibility", visibility=wider) == "vetoed"
    play.do(2, "veto", vetoed=False)
    assert play.table.visibility == "private"
    play.do(0, "set_visibility", visibility="public")


def test_a_seat_that_leaves_the_lobby_takes_its_veto_along():
    play = Play("finale")
    play.do(1, "veto", vetoed=True)
    play.do(0, "remove_player", target=1)
    assert play.state(0)["vetoes"] == []


def test_a_substitute_may_lift_their_own_veto():
    play = Play("finale")
    play.run(0, Reissue(1, "代打"))
    for vetoed in (True, False):
        play.do(1, "veto", vetoed=vetoed)
    assert play.state(0)["vetoes"] == []


def test_a_veto_passes_a_lock_and_fits_once_in_a_full_session():
    play = Play("finale")
    play.do(0, "abandon")
    play.do(0, "lock_story", locked=True)
    play.do(1, "veto", vetoed=True)
    require_room(play.table, Veto(True), MOST_EVENTS + 2, 0, seat=2)
    for vetoed in (True, False):
        with pytest.raises(Refusal, match="full"):
            require_room(play.table, Veto(vetoed), MOST_EVENTS + 2, 0, seat=1)
