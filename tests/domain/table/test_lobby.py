import pytest

from domain.table.commands import Join, Reissue
from tests.domain.given import Logged, Play, logged


def seats(play):
    return [player["seat"] for player in play.state(0)["players"]]


def test_a_log_opens_with_the_session_and_its_host():
    play = Play("finale", 1)
    settings = {"game": "finale", "rules": 1, "language": "ja", "visibility": "private"}
    assert logged(play.events) == [
        Logged("session_created", 0, settings, {"title": None}),
        Logged("player_joined", 0, words={"name": "あおい"}),
    ]
    assert play.state(0) == {
        "game": "finale",
        "title": None,
        "language": "ja",
        "visibility": "private",
        "status": "lobby",
        "seq": 2,
        "perspective": "seat",
        "seat": 0,
        "host": 0,
        "players": [{"seat": 0, "name": "あおい", "bot": False}],
        "phase": None,
        "step": None,
        "waiting_for": [],
        "actions": [],
        "table_actions": [{"command": "add_bot", "required": [], "choices": {}}],
        "host_claims": [],
        "bot_played": [],
        "locked": False,
        "vetoes": [],
        "options": {"redraw_bars": "club", **dict.fromkeys(["heart_name", "diamond_name", "club_name", "spade_name"])},
        "style": {"names": "both", "mechanics": True, "tidy": False, "quotes": "typed", "referee": "full", "tz": "UTC"},
        "pictures": [],
        "field": None,
    }


def test_the_creator_may_choose_a_title_a_language_and_a_visibility():
    state = Play("bell", title="Eve", language="en", visibility="public").state(0)
    assert (state["title"], state["language"], state["visibility"]) == ("Eve", "en", "public")


@pytest.mark.parametrize(("game", "most"), [("finale", 5), ("bell", 6)])
def test_finale_seats_three_to_five_and_by_b1_bell_three_to_six(game, most):
    play = Play(game, 2)
    assert (play.refusal(0, "start"), play.actions(0)) == ("not_enough_players", {})
    for seat in range(2, most):
        assert logged(play.run(None, Join("えま"))) == [Logged("player_joined", seat, words={"name": "えま"})]
        assert play.state(0)["actions"] == [{"command": "start", "required": [], "choices": {}}]
    assert play.refusal(None, Join("ふみ")) == "table_full"


def test_the_host_starts_once_and_the_order_defaults_to_that_of_joining():
    play = Play("finale")
    assert (play.refusal(1, "start"), play.actions(1)) == ("host_only", {})
    assert play.do(0, "start")[0] == Logged("session_started", 0, {"order": [0, 1, 2]})
    assert {play.refusal(0, "start"), play.refusal(None, Join("えま"))} == {"not_in_lobby"}
    assert play.refusal(0, "remove_player", target=1) == "not_in_lobby"


def test_players_are_listed_in_the_order_given_and_the_host_stays_seat_0():
    play = Play("bell")
    play.do(0, "start", order=[2, 0, 1])
    assert (seats(play), play.state(0)["host"]) == ([2, 0, 1], 0)


@pytest.mark.parametrize("order", [[], [0, 1], [0, 1, 1], [0, 1, 3], [0, 1, 2, 2]])
def test_an_order_names_every_seat_once(order):
    assert Play("finale").refusal(0, "start", order=order) == "bad_order"


@pytest.mark.parametrize("by", [0, 1])
def test_the_host_or_the_seat_itself_removes_a_player(by):
    play = Play("finale")
    assert play.do(by, "remove_player", target=1) == [Logged("player_removed", by, {"target": 1})]
    assert (seats(play), play.refusal(0, "start")) == ([0, 2], "not_enough_players")
    assert {play.refusal(1, "say", text="あれ"), play.refusal(0, "remove_player", target=1)} == {"seat_not_found"}


def test_nobody_removes_the_host_or_a_neighbour():
    play = Play("finale")
    assert play.refusal(0, "remove_player", target=0) == "host_stays"
    assert {play.refusal(1, "remove_player", target=target) for target in (0, 2)} == {"not_yours"}


def test_a_removal_frees_a_place_but_not_its_number():
    play = Play("finale", 5)
    play.do(0, "remove_player", target=4)
    play.run(None, Join("ふみ"))
    assert play.refusal(0, "start", order=[0, 1, 2, 3, 4]) == "bad_order"
    assert play.do(0, "start")[0].data == {"order": [0, 1, 2, 3, 5]}


@pytest.mark.parametrize("by", [0, 1, None])
def test_the_host_the_seat_or_the_operator_reissues_a_seat(by):
    assert logged(Play("finale").run(by, Reissue(1))) == [Logged("seat_reissued", by, {"target": 1})]


def test_a_reissue_is_refused_for_a_neighbours_seat_or_an_empty_one():
    play = Play("finale")
    assert (play.refusal(2, Reissue(1)), play.refusal(0, Reissue(3))) == ("not_yours", "seat_not_found")


def test_a_substitute_renames_the_seat_from_then_on():
    play = Play("finale")
    play.do(0, "start")
    assert logged(play.run(0, Reissue(1, "代打")))[1:] == [Logged("player_renamed", 1, words={"name": "代打"})]
    assert [state["players"][1]["name"] for state in play.history(0)[-2:]] == ["べに", "代打"]
