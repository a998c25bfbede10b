"""States, events, replays and streams of whole games."""

import hashlib
from contextlib import ExitStack

import jsonpatch
import pytest
import rfc8785

from domain.table.commands import Create
from service.api.server.lanes import THREADS
from service.log.database import READERS, WRITERS
from service.reading import replay
from service.reading.viewing import Viewing
from tests.support.client import Table, ok, refused


def digest(value):
    return hashlib.sha256(rfc8785.dumps(value)).hexdigest()


@pytest.fixture(scope="module", params=[("finale", "postgresql"), ("bell", "sqlite")], ids=lambda each: each[0])
def played(request, running):
    game, engine = request.param
    table = Table(running(engine).http, game, visibility="public").play(seed=1)
    table.do(0, "amend", event=2, field="name", text="あお")
    table.do(1, "retract", event=3)
    return table


@pytest.mark.parametrize(("seat", "view"), [(1, None), (None, None), (None, "all")])
@pytest.mark.thorough("None-None")
def test_the_patches_give_the_state_at_every_seq(played, seat, view):
    state, seq = {}, 0
    while frames := ok(played.get(seat, "/replay", view, after=seq, limit=40))["frames"]:
        for frame in frames:
            state, seq = jsonpatch.apply_patch(state, frame["patch"]), seq + 1
            assert (frame["event"]["seq"], state) == (seq, played.state(seat, view=view, at=seq))
    assert state == played.state(seat, view=view)
    assert state["status"] == "finished"


def test_any_viewer_can_check_the_chain_with_a_public_library(played):
    for events in (played.events(None), played.events(1), played.events(0, view="all")):
        previous, salts = played.id, []
        for event in events:
            covered = {name: event[name] for name in ("seq", "type", "v", "at", "seat", "data", "digest", "seal")}
            previous = digest({"prev": previous, **covered})
            assert event["hash"] == previous
            for part, proof in (("words", "digest"), ("secret", "seal")):
                if event[part]:
                    assert digest(event[part]) == event[proof]
                    salts.append(event[part]["salt"])
        assert len(set(salts)) == len(salts) > 10


def test_earlier_states_and_captions_show_words_as_they_now_stand(played):
    assert [player["name"] for player in played.state(at=4)["players"]] == ["あお", None, "ちぐさ"]
    japanese, english = (ok(played.get(0, "/replay", limit=2, lang=lang))["frames"][1] for lang in ("ja", "en"))
    assert japanese["event"]["words"]["name"] == "あおい"
    assert "あお" in english["caption"] != japanese["caption"]
    assert "あおい" not in english["caption"]


def test_a_stream_tells_what_the_replay_does(played):
    frames = ok(played.get(2, "/replay", lang="en"))["frames"]
    with played.stream(None, access_token=played.tokens[2], captions=True, lang="en", after=20) as listener:
        assert listener.until(len(frames)) == [{**each["event"], "caption": each["caption"]} for each in frames[20:]]


def test_events_are_paged(played):
    head = played.state()["seq"]
    page = ok(played.get(0, "/events", after=5, limit=2))
    assert ([event["seq"] for event in page["events"]], page["head"]) == ([6, 7], head)
    assert ok(played.get(0, "/events", after=head + 9)) == {"events": [], "head": head}


def test_an_etag_covers_the_head_the_seq_and_the_perspective(http):
    table = Table(http, visibility="public")
    tag = table.get(0, at=2).headers["etag"]

    def status(seat, given=tag, **params):
        return table.request("GET", seat, headers={"If-None-Match": given}, params=params).status_code

    assert [status(0, at=2), status(0, f"W/{tag}", at=2)] == [304, 304]
    assert [status(0, at=3), status(1, at=2), status(None, at=2)] == [200] * 3
    table.do(0, "amend", event=2, field="name", text="あお")
    assert status(0, at=2) == 200


def test_a_stream_resumes_with_no_gap_or_repeat(server):
    table = Table(server.http)
    with table.stream(0) as listener:
        assert listener.message()["id"] == "1"
    table.do(0, "start")
    with table.stream(0, {"Last-Event-ID": "3"}, after=1) as listener:
        table.do(1, "say", text="あ")
        assert listener.until(8) == table.events()[3:]
    with table.stream(0, after=9) as listener:
        table.do(1, "say", text="い"), table.do(1, "say", text="う")
        assert listener.message()["id"] == "10"
    assert refused(table.request("GET", 0, "/stream", {"Last-Event-ID": "x"})) == (422, "invalid_query")


def test_a_stream_sends_the_state_whenever_it_has_caught_up(http):
    table = Table(http)
    with table.stream(1, state=True, after=4) as listener:
        assert listener.message() == {"event": "state", "data": table.state(1)}
        table.do(0, "start")
        assert [listener.message().get("id") for _ in range(3)] == ["5", "6", "7"]
        assert listener.message() == {"event": "state", "data": table.state(1)}


def test_more_streams_are_served_than_there_are_threads_or_connections(server):
    table = Table(server.http)
    with ExitStack() as stack:
        many = 3 * (sum(THREADS.values()) + READERS + WRITERS)
        listeners = [stack.enter_context(table.stream(n % 3, after=4)) for n in range(many)]
        table.do(0, "say", text="みんなへ")
        assert {listener.message()["data"]["words"]["text"] for listener in listeners} == {"みんなへ"}


def test_a_download_is_named_after_the_title_made_safe(http):
    table = Table(http, title='../夜/"明け": 前?')
    names = table.get(0, "/export/md").headers["content-disposition"]
    safe = "_%E5%A4%9C__%E6%98%8E%E3%81%91__%20%E5%89%8D_"
    assert names == f"attachment; filename=\"kataribe-{table.id}.md\"; filename*=UTF-8''{safe}.md"


def test_a_replay_that_is_cut_short_still_makes_progress(services, monkeypatch):
    monkeypatch.setattr(replay, "_MOST_CPU_SECONDS", -1)
    host = services.sessions.create(Create("bell", "あ"))
    viewing = Viewing.open(services.repository, host["id"], host["token"])
    assert [[frame["event"]["seq"] for frame in replay.frames(viewing, after, 9, None)] for after in (0, 1)] == [
        [1],
        [2],
    ]
