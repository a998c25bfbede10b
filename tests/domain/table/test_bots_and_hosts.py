import pytest

from domain.table.commands import Join, Reissue
from domain.table.decide import MOST_EVENTS, MOST_LOG_BYTES
from domain.table.door import MOST_REISSUES_WHEN_FULL, admit
from domain.table.frozen import replace
from domain.table.refusals import Refusal
from domain.table.viewer import as_bot
from tests.domain.finale.given import at_circumstances, finished, started
from tests.domain.given import COMMANDS, Logged, Play, logged, types


def claims(play):
    return [(claim["seat"], claim["target"]) for claim in play.state(0)["host_claims"]]


def test_the_host_fills_the_lobby_with_bots_whose_names_nobody_has():
    play = Play("finale", 2, names=["Ann", "Echo"], language="en")
    assert play.refusal(1, "add_bot") == "host_only"
    assert play.do(0, "add_bot") == [
        Logged("bot_added", 0, {"target": 2}),
        Logged("player_joined", 2, words={"name": "Wren"}),
    ]
    play.do(0, "add_bot")
    play.do(0, "add_bot")
    players = play.state(0)["players"]
    assert [each["bot"] for each in players] == [False, False, True, True, True]
    assert len({each["name"] for each in players}) == 5
    assert play.refusal(0, "add_bot") == "table_full"
    play.do(0, "remove_player", target=3)
    assert play.table.bots == play.table.always_bots == {2, 4}


def test_a_seat_is_handed_over_by_its_player_or_the_host_but_never_the_hosts():
    play = started()
    assert play.refusal(1, "hand_to_bot", target=2) == "not_yours"
    assert play.refusal(0, "hand_to_bot", target=0) == "host_stays"
    assert play.refusal(0, "hand_to_bot", target=7) == "seat_not_found"
    play.do(0, "hand_to_bot", target=2)
    play.do(1, "hand_to_bot", target=1)
    assert play.refusal(0, "hand_to_bot", target=1) == play.refusal(0, "pass_host", target=1) == "seat_is_bot"
    assert finished().refusal(1, "hand_to_bot", target=1) == "session_over"


def test_a_bots_seat_makes_no_move_through_the_door_until_it_is_resumed():
    play = started()
    play.do(0, "hand_to_bot", target=1)
    assert (play.actions(1), bool(play.state(as_bot(1))["actions"])) == ({}, True)
    assert play.refusal(1, "suggest_problem", text="案") == "bot_playing"
    play.do(1, "say", text="ただいま", channel="table")
    assert play.do(1, "resume_seat") == [Logged("seat_resumed", 1)]
    play.do(1, "suggest_problem", text="案")
    assert play.refusal(1, "resume_seat") == "no_bot_here"


def test_a_seat_is_remembered_as_a_bots_once_the_bot_has_moved_in_it():
    play = started()
    for seat in (1, 2):
        play.do(0, "hand_to_bot", target=seat)
    play.run(1, COMMANDS["suggest_problem"]("案"))
    assert play.state(0)["bot_played"] == [1, 2]
    for seat in (1, 2):
        play.do(seat, "resume_seat")
    assert play.state(0)["bot_played"] == [1]


def test_reissuing_a_bots_seat_under_a_name_gives_it_to_that_person():
    play = Play("finale", 2)
    play.do(0, "add_bot")
    assert types(logged(play.run(0, Reissue(2)))) == ["seat_reissued"]
    assert types(logged(play.run(0, Reissue(2, "ちぐさ")))) == ["seat_reissued", "player_renamed", "seat_resumed"]
    play.do(2, "hand_to_bot", target=2)
    assert (play.table.bots, play.table.always_bots) == ({2}, set())


def test_the_hosts_powers_go_with_the_title():
    play = Play("finale", 4)
    assert play.refusal(0, "pass_host", target=0) == "already_host"
    play.do(0, "pass_host", target=2)
    assert (play.state(0)["host"], play.table.host_active_seq, play.table.host_changed_seq) == (2, play.table.seq, None)
    assert (
        play.refusal(0, "start") == play.refusal(0, "abandon") == play.refusal(0, "pass_host", target=1) == "host_only"
    )
    assert play.refusal(0, Reissue(1)) == play.refusal(0, "retract", event=3) == "not_yours"
    assert play.refusal(2, "remove_player", target=2) == "host_stays"
    play.do(2, "remove_player", target=0)
    play.do(2, "start")


def test_half_of_the_guests_change_the_host_and_a_claim_replaces_the_seats_last():
    play = started(4)
    for seat, target in [(1, 1), (2, 2), (1, 3)]:
        play.do(seat, "claim_host", target=target)
    assert claims(play) == [(2, 2), (1, 3)]
    assert play.refusal(0, "claim_host", target=1) == play.refusal(1, "claim_host", target=0) == "already_host"
    assert play.do(3, "claim_host", target=2)[1] == Logged("host_changed", None, {"target": 2})
    assert (play.table.host, claims(play), play.table.host_changed_seq) == (2, [], play.table.seq)


def test_the_host_who_was_replaced_comes_back_alone_and_that_ends_it():
    play = started(5)
    for seat in (1, 2):
        play.do(seat, "claim_host", target=1)
    play.do(1, "pass_host", target=2)
    assert types(play.do(0, "claim_host", target=3)) == ["host_claimed"]
    assert types(play.do(0, "claim_host", target=0)) == ["host_claimed", "host_changed"]
    assert types(play.do(2, "claim_host", target=2)) == ["host_claimed"]


@pytest.mark.parametrize(
    "change",
    [
        lambda play: play.do(0, "say", text="います", channel="table"),
        lambda play: play.do(3, "hand_to_bot", target=3),
        lambda play: play.do(3, "remove_player", target=3),
        lambda play: play.run(None, Join("えま")),
    ],
)
def test_claims_are_cleared_by_the_host_and_by_a_change_of_guests(change):
    play = Play("finale", 4)
    play.do(1, "claim_host", target=1)
    change(play)
    assert claims(play) == []


def test_what_merely_bears_the_hosts_seat_is_no_sign_of_life():
    play = at_circumstances(("heart",) * 4)
    proposal = play.make(0, "propose_circumstance", fact=play.board()["facts"][0]["id"], text="雨")
    play.do(1, "claim_host", target=1)
    play.run(None, Reissue(0, "改名"))
    drawn = [play.do(seat, "agree", proposal=proposal) for seat in play.waiting][-1]
    assert ("cards_drawn", 0) in [event[:2] for event in drawn]
    assert (claims(play), play.table.host_active_seq) == ([(1, 1)], proposal)


def test_the_host_arranges_the_lobby_for_all_to_see_and_the_game_starts_so():
    play = Play("finale")
    assert play.refusal(1, "arrange_seats", order=[2, 0, 1]) == "host_only"
    assert play.refusal(0, "arrange_seats", order=[2, 0]) == "bad_order"
    play.do(0, "arrange_seats", order=[2, 0, 1])
    play.run(None, Join("だいち"))
    assert play.do(0, "start")[0].data == {"order": [2, 0, 1, 3]}
    assert play.refusal(0, "arrange_seats", order=[0, 1, 2, 3]) == "not_in_lobby"


@pytest.mark.parametrize(("events", "size"), [(MOST_EVENTS, 0), (200, MOST_LOG_BYTES)])
def test_a_full_session_takes_only_so_many_reissues_from_one_seat(events, size):
    play = started()
    for _ in range(MOST_REISSUES_WHEN_FULL):
        play.run(1, Reissue(1))
    admit(play.table, play.words, 1, Reissue(1))
    full = replace(play.table, seq=events)
    admit(full, play.words, 0, Reissue(1), size)
    with pytest.raises(Refusal, match="full"):
        admit(full, play.words, 1, Reissue(1), size)
