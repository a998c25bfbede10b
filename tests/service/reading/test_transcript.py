"""The transcript and its stream, over HTTP."""

import pytest

from tests.support.client import Table, ok, refused


def entries(table, seat=0, **params):
    return ok(table.get(seat, "/transcript", **params))["entries"]


def seqs(table, seat=0, **params):
    return [entry["seq"] for entry in entries(table, seat, **params)]


def entry(table, seq, seat=0, **params):
    (found,) = entries(table, seat, after=seq - 1, before=seq + 1, **params)
    return found


def news(listener, seq):
    """The named messages up to that event."""
    named = []
    while (message := listener.message()).get("id") != str(seq):
        named += [(message["event"], message["data"])] if "event" in message else []
    return named


def test_an_entry_is_its_event_as_it_now_stands(server):
    table = Table(server.http, language="en")
    line = table.say(1, "I am Taro Yamada", voice="npc", speaker="｜駅長《えきちょう》")
    table.do(0, "amend", event=line, field="text", text="I am Taro", erase=True)
    table.do(1, "omit", event=line)
    assert entry(table, line, 1) == {
        "seq": line,
        "type": "line_spoken",
        "seat": 1,
        "at": table.events()[line - 1]["at"],
        "command": line,
        "data": {"channel": "story", "voice": "npc"},
        "caption": "駅長: “I am Taro”",
        "lead": "駅長",
        "speaker": "｜駅長《えきちょう》",
        "voice": "npc",
        "npc": "｜駅長《えきちょう》",
        "revoiced": False,
        "player": "べに",
        "bot": False,
        "texts": [
            {"field": "text", "label": "Line", "text": "I am Taro", "secret": False, "in_lead": False},
            {"field": "speaker", "label": "Speaker", "text": "｜駅長《えきちょう》", "secret": False, "in_lead": True},
        ],
        "taken_back": False,
        "omitted": True,
        "revised_by": 0,
        "taken_back_seq": None,
        "undone_seq": None,
        "erased_seq": line + 1,
        "may": ["amend", "retract", "omit", "revoice", "move_line"],
        "erasable": ["words"],
    }
    table.do(1, "revoice", event=line, voice="narrator")
    assert [entry(table, line, 2)[key] for key in ("speaker", "voice", "may")] == [None, "narrator", []]
    table.do(1, "retract", event=line)
    assert entry(table, line)["texts"] == []
    assert "Taro" not in table.get(0, "/transcript").text


def test_pages_go_either_way_and_pass_over_what_has_no_entry(server):
    table = Table(server.http, visibility="unlisted")
    first, chatter = table.say(0, "一"), table.say(1, "雑談", channel="table")
    table.do(0, "amend", event=first, field="text", text="壱", erase=True)
    last = table.say(2, "二")
    assert ok(table.get(0, "/transcript", limit=1))["head"] == last
    assert (seqs(table), seqs(table, None)) == ([1, 2, 3, 4, first, chatter, last], [1, 2, 3, 4, first, last])
    assert (seqs(table, limit=2), seqs(table, limit=2, view="spectator")) == ([chatter, last], [first, last])
    assert (seqs(table, before=last, limit=2), seqs(table, before=1)) == ([first, chatter], [])
    assert (seqs(table, after=0, limit=2), seqs(table, after=chatter, limit=1)) == ([1, 2], [last])
    assert (seqs(table, after=last), seqs(table, after=10**9), seqs(table, before=10**9, limit=1)) == ([], [], [last])
    for query in ({"limit": 0}, {"limit": 1001}, {"before": -1}, {"after": "x"}, {"names": "player"}):
        assert refused(table.get(0, "/transcript", **query)) == (422, "invalid_query")
    assert refused(table.get(0, "/transcript", view="all")) == (403, "perspective_closed")
    assert refused(Table(server.http).get(None, "/transcript")) == (404, "session_not_found")


@pytest.mark.parametrize("game", ["finale", "bell"])
def test_captions_are_the_replays_and_a_lead_holds_no_text_but_a_name(http, game):
    table = Table(http, game).play()
    for query in ({"lang": "en"}, {"view": "all"}, {"view": "1", "names": "character"}):
        frames = ok(table.get(0, "/replay", **query))["frames"]
        told = entries(table, **query)
        assert [each["caption"] for each in told] == [frame["caption"] for frame in frames]
        texts = [(each, text) for each in told for text in each["texts"] if len(text["text"]) > 10]
        assert len(texts) > 10
        assert [each["lead"] for each, text in texts if text["text"][:10] in each["lead"] and not text["in_lead"]] == []


def test_a_secret_text_is_its_own_seats_until_the_game_is_over(http):
    table = Table(http, "bell", visibility="unlisted").play(until=lambda state: state["phase"] == "greeting")
    wish = next(event for event in table.events(1) if (event["type"], event["seat"]) == ("wish_written", 1))
    own = entry(table, wish["seq"], 1)
    assert [(text["text"], text["secret"]) for text in own["texts"]] == [(wish["secret"]["text"], True)]
    assert [entry(table, wish["seq"], seat)["texts"] for seat in (0, 2, None)] == [[]] * 3
    assert (own["may"], own["erasable"]) == (["omit"], [])
    table.do(0, "abandon")
    assert entry(table, wish["seq"], None, view="all")["texts"] == own["texts"]
    assert entry(table, wish["seq"], 1, view="spectator")["erasable"] == ["secret"]


@pytest.mark.parametrize("route", ["/transcript", "/export/json"])
def test_no_players_name_is_given_when_only_characters_are_asked_for(http, route):
    names = ["山田太郎", "鈴木花子", "佐藤次郎"]
    table = Table(http, names=names)
    table.do(1, "amend", event=3, field="name", text="田中三郎")
    table.tokens[2] = ok(table.request("POST", 0, "/seats/2/token", json={"name": "高橋四郎"}))["token"]
    table.say(2, "ちょっと待って", voice="player")
    table.do(0, "omit", event=2)
    for seq in range(1, table.state()["seq"] + 1):
        table.do(0, "set_heading", event=seq, text=f"見出し{seq}")
    table.play()
    everyone = [*names, "田中三郎", "高橋四郎"]
    assert all(name in table.get(0, route, omitted=True).text for name in everyone[2:])
    told = ok(table.get(0, route, names="character", omitted=True, chatter=True))
    assert [name for name in everyone if name in str(told)] == []


def test_a_correction_costs_a_stream_the_entries_that_it_changed(servers):
    table = Table(servers[0].http).play(until=lambda state: state["phase"] == "facts")
    line = table.say(1, "本名は山田")
    for _ in range(30):
        table.say(2, "ほかの台詞")
    head = ok(table.get(0, "/transcript", limit=1))["head"]
    table.do(1, "retract", event=line)  # between the page and the stream
    with table.via(servers[1].http).stream(0, after=head, transcript=True) as listener:
        assert news(listener, head + 1) == [("entry", entry(table, line))]
        new = table.say(0, "続き")
        assert news(listener, new) == [("entry", entry(table, new))]
        table.do(0, "amend", event=3, field="name", text="紅")
        assert news(listener, new + 1)[0] == ("stale", {"head": new + 1})


def test_a_spectators_stream_has_no_entry_for_chatter_or_its_corrections(http):
    table = Table(http, visibility="public")
    with table.stream(None, after=4, transcript=True) as listener:
        chatter = table.say(1, "ないしょ", channel="table")
        table.do(1, "amend", event=chatter, field="text", text="ひみつ")
        line = table.say(1, "こんばんは")
        assert [(name, told["seq"]) for name, told in news(listener, line)] == [("entry", line)]
