import unicodedata

import pytest

from tests.support.client import Table, ok, refused

READS = ["", "/events", "/replay", "/stream", "/export/md", "/export/archive"]
NOWHERE = "/v1/sessions/no-such-session-here"


def test_a_new_session_has_its_defaults_and_two_events(server):
    table = Table(server.http, players=1)
    assert table.state() == {
        "id": table.id,
        "game": "finale",
        "title": None,
        "language": "ja",
        "visibility": "private",
        "status": "lobby",
        "seq": 2,
        "perspective": "seat",
        "seat": 0,
        "host": 0,
        "phase": None,
        "step": None,
        "players": [{"seat": 0, "name": "あおい", "bot": False}],
        "waiting_for": [],
        "actions": [],
        "table_actions": [{"command": "add_bot", "required": [], "choices": {}}],
        "host_claims": [],
        "bot_played": [],
        "locked": False,
        "vetoes": [],
        "pictures": [],
        "style": {"names": "both", "mechanics": True, "tidy": False, "quotes": "typed", "referee": "full", "tz": "UTC"},
        "options": {"redraw_bars": "club"} | {f"{suit}_name": None for suit in ("heart", "diamond", "club", "spade")},
        "field": None,
        "royale": None,
    }
    created, joined = table.events()
    assert created["data"] == {"game": "finale", "rules": 1, "language": "ja", "visibility": "private"}
    assert (joined["type"], joined["seat"], joined["words"]["name"]) == ("player_joined", 0, "あおい")


def test_an_invite_is_read_in_either_case_and_in_full_width(http):
    table = Table(http, players=1)
    table.invite = "\ufeff" + "".join(chr(ord(each) + 0xFEE0) for each in table.invite.lower()) + "\u3000"
    assert not unicodedata.is_normalized("NFKC", table.invite)
    assert ok(table.join("べに"))["seat"] == 1


def test_a_new_invite_ends_the_old_one(server):
    table = Table(server.http, players=2)
    assert refused(table.request("POST", 1, "/invite")) == (403, "host_only")
    renewed = ok(table.request("POST", 0, "/invite"))["invite"]
    assert refused(table.join("ちぐさ")) == (403, "wrong_invite")
    table.invite = renewed
    assert ok(table.join("ちぐさ"))["seat"] == 2


def test_seats_are_taken_only_in_the_lobby_and_up_to_the_most(http):
    table = Table(http, players=5)
    assert refused(table.join("ふみ")) == (409, "table_full")
    table.do(4, "remove_player", target=4)
    assert refused(table.get(4)) == (401, "bad_token")
    assert ok(table.join("ふみ"))["seat"] == 5
    table.do(0, "remove_player", target=5)
    table.do(0, "start")
    assert refused(table.join("ふみ")) == (409, "not_in_lobby")


def test_a_reissued_seat_has_one_token_and_everyone_sees_it(server):
    table = Table(server.http)
    assert refused(table.request("POST", 2, "/seats/1/token")) == (403, "not_yours")
    assert refused(table.request("POST", 0, "/seats/7/token")) == (404, "seat_not_found")
    seat = ok(table.request("POST", 0, "/seats/1/token", json={"name": "代打"}))
    assert refused(table.get(1)) == refused(table.send(1, "say", {"text": "あ"})) == (401, "bad_token")
    table.tokens[1] = seat["token"]
    assert table.state(1)["players"][1] == {"seat": 1, "name": "代打", "bot": False}
    reissued, renamed = table.events(2)[-2:]
    assert (reissued["seat"], reissued["data"], reissued["words"]) == (0, {"target": 1}, None)
    assert (renamed["type"], renamed["seat"]) == ("player_renamed", 1)


@pytest.mark.parametrize("route", READS)
def test_a_private_session_looks_like_none(http, route):
    table, other = Table(http, players=1), Table(http, players=1)
    hidden, missing = table.get(None, route), http.get(NOWHERE + route)
    assert (hidden.status_code, hidden.json()) == (404, missing.json())
    wrong, nowhere = (http.get(path + route, headers=other.auth(0)) for path in (table.path, NOWHERE))
    assert (wrong.status_code, wrong.json(), wrong.headers["www-authenticate"]) == (401, nowhere.json(), "Bearer")


def test_a_spectator_may_watch_but_not_move(http):
    table = Table(http, visibility="unlisted")
    assert (table.state(None)["perspective"], table.state(None)["actions"]) == ("spectator", [])
    assert refused(table.send(None, "say", {"text": "あ"})) == (401, "token_required")
    assert refused(table.get(None, view="all")) == (403, "perspective_closed")
    assert table.state(None, access_token=table.tokens[0])["seat"] is None
    table.do(0, "set_visibility", visibility="private")
    assert refused(table.send(None, "say", {"text": "あ"})) == (404, "session_not_found")


def test_perspectives_open_when_the_session_is_over(http):
    table = Table(http)
    table.do(0, "start")
    table.do(0, "set_problem", text="夕飯")
    hand = table.do(1, "draw_handout")["events"][0]["secret"]["cards"]
    assert [refused(table.get(0, view=view)) for view in ("all", 1)] == [(403, "perspective_closed")] * 2
    assert refused(table.get(0, "/export/archive")) == (409, "not_over")
    table.do(0, "abandon")
    hands = {view: table.state(0, view=view)["field"]["characters"][1]["hand"] for view in (None, "all", 1, 2)}
    assert hands == {None: None, "all": hand, 1: hand, 2: None}
    assert refused(table.get(0, view=3)) == (404, "seat_not_found")


def test_chatter_and_its_amendments_are_for_the_table(http):
    table = Table(http, visibility="public")
    line = table.say(1, "おやつ休憩", channel="table")
    table.do(1, "amend", event=line, field="text", text="おやつ再開")
    table.do(0, "abandon")
    for route in ("/events", "/replay", "/export/md", "/export/archive"):
        assert "おやつ" in table.get(2, route, chatter=True).text
        for seat, view in ((None, None), (None, "all"), (None, 1), (1, "spectator")):
            shown = table.get(seat, route, view, chatter=True)
            assert (shown.status_code, "おやつ" in shown.text) == (200, False)
    assert "おやつ" not in table.get(2, "/export/md").text
