"""A change reaches a tab whenever it comes, wherever its entry lies, and costs what it changed."""

import json

import pytest
from playwright.sync_api import expect

from domain.table.commands import Abandon, Say, TakeBack
from tests.browser import given
from tests.browser.visitor import PHONE
from tests.support.client import Table

NAME_OF_SEAT_1 = 3  # the seq at which it joined
# Counts the bytes of every answer of the API, a stream's too.
COUNT_BYTES = """
    window.received = 0;
    const fetchAsUsual = fetch;
    window.fetch = async (...request) => {
        const answer = await fetchAsUsual(...request);
        const transform = (chunk, onward) => (received += chunk.length, onward.enqueue(chunk));
        return new Response(answer.body.pipeThrough(new TransformStream({transform})), answer);
    };
"""


def correct(table, seq, text, field="text"):
    return table.do(0, "amend", event=seq, field=field, text=text, erase=True)["state"]["seq"]


@pytest.fixture(scope="module")
def long_story(running):
    """Over, with 600 lines. Tests may change it, each in lines of its own."""
    session = given.in_memory()
    for number in range(600):
        session.run(number % 2, Say(f"第{number}行。{'長い夜だった。' * 10}"))
    session.run(0, Abandon())
    return given.imported(running().http, session)


@pytest.mark.parametrize("seat", [1, None])
def test_a_retraction_reaches_a_tab_whose_line_drops_while_it_loads(visit, http, seat):
    table = Table(http, visibility="unlisted")
    seq, me = table.say(1, "本名は山田です"), visit()

    def drop_after_the_line(route):
        with http.stream("GET", route.request.url, headers=table.auth(seat)) as answer:
            lines = answer.iter_lines()
            sent = [*iter(lines.__next__, f"id: {seq}"), f"id: {seq}", next(lines), "", ""]
        table.do(1, "retract", event=seq)
        route.fulfill(body="\n".join(sent))

    me.page.route("**/stream?*", drop_after_the_line, times=1)
    me.open(f"/s/{table.id}" + (f"#seat={table.tokens[seat]}" if seat else "")).reach(seq + 1)

    assert "山田" not in me.page.content()
    expect(me.entry(seq)).to_contain_text("〔非表示〕")


@pytest.mark.parametrize("read", ["the first page", "a page read again"])
def test_a_page_that_comes_late_undoes_no_change(visit, http, read):
    table, me = Table(http), visit()
    seq, last = table.say(1, "本名は山田です"), table.say(1, "よろしく")
    if read == "a page read again":
        me.sit(table, 2)
    held = me.hold("**/transcript?*")
    if read == "a page read again":
        correct(table, NAME_OF_SEAT_1, "佐藤", "name")
    else:
        me.open(f"/s/{table.id}#seat={table.tokens[2]}")
    held.wait()

    table.do(1, "retract", event=seq)
    me.reach(correct(table, NAME_OF_SEAT_1, "紅", "name"))
    held.release()

    me.reach(table.say(0, "どうぞ"))
    expect(me.entry(last).locator("b")).to_have_text("紅")
    assert not [text for text in ("山田", "佐藤", "べに") if text in me.page.content()]


def test_what_changed_while_a_tab_was_cut_off_reaches_it_afterwards(visit, http):
    table = Table(http)
    seq, me = table.say(1, "本名は山田です"), visit().expects_failed("net::").sit(table, 2)
    me.page.route("**/stream?*", lambda route: route.abort())
    me.oversleep()
    expect(me.page.locator(".offline")).to_be_visible()
    table.do(1, "retract", event=seq)
    correct(table, NAME_OF_SEAT_1, "紅", "name")

    me.page.unroute_all()

    expect(me.entry(seq).locator(".passage")).to_have_text("紅〔非表示〕")


@pytest.mark.parametrize("view", ["0", "all"])
@pytest.mark.thorough("all")
def test_earlier_entries_come_on_demand_as_they_now_stand_and_the_reader_stays_put(visit, long_story, view):
    me = visit(viewport=PHONE).sit(long_story, 0)
    me.page.locator("[name=perspective]").select_option(view)
    expect(me.page.locator(".transport")).to_have_attribute("aria-busy", "false")
    expect(me.story.locator(".entry")).to_have_count(200)
    first = int(me.story.locator(".entry").first.get_attribute("data-event"))
    erased, held = first - (20 if view == "0" else 40), me.hold("**/transcript?*")

    me.button("前の記録を表示").click()
    held.wait()
    top = me.entry(first).bounding_box()["y"]
    me.reach(long_story.do(0, "retract", event=erased)["state"]["seq"])
    held.release()

    expect(me.story.locator(".entry")).to_have_count(400)
    expect(me.entry(erased)).to_contain_text("〔非表示〕")
    assert me.entry(first).bounding_box()["y"] == pytest.approx(top, abs=2)


@pytest.mark.parametrize("view", ["spectator", "all"])
def test_a_correction_or_a_new_line_costs_a_replay_what_it_changed(visit, long_story, view):
    reader, seq = visit(), 590
    reader.page.add_init_script(COUNT_BYTES)
    reader.open(f"/s/{long_story.id}#at={seq}&as={view}").unfold("downloads")
    expect(reader.page.locator("[name=one-chapter] option").nth(1)).to_be_attached()
    expect(reader.page.locator(".proof")).to_have_attribute("data-result", "sound")
    before = reader.page.evaluate("received")

    correct(long_story, seq, f"直した行 {view}")
    long_story.say(0, "あとがき")

    expect(reader.page.locator(".spotlight")).to_contain_text(f"直した行 {view}")
    expect(reader.page.locator(".proof")).to_contain_text(long_story.events()[-1]["hash"])
    assert reader.page.evaluate("received") - before < 30_000


def test_a_replay_shows_no_old_name_at_a_moment_that_it_had_read_before(visit, long_story):
    reader = visit().open(f"/s/{long_story.id}#at=20")
    slider, old = reader.page.get_by_role("slider"), long_story.state()["players"][1]["name"]
    expect(reader.story).to_contain_text(old)
    slider.fill("580")
    expect(reader.entry(580)).to_be_visible()
    correct(long_story, NAME_OF_SEAT_1, "紅", "name")
    expect(reader.story).not_to_contain_text(old)
    expect(reader.page.locator(".transport")).to_have_attribute("aria-busy", "false")
    held = reader.hold("**/transcript?*")

    slider.fill("20")
    held.wait()

    assert old not in reader.page.content()
    held.release()
    expect(reader.story).to_contain_text("紅が席に着いた")


def test_a_long_table_in_play_knows_what_lies_before_its_page(visit, http):
    table = given.duel(http)
    table.say(2, "切符を拝見", voice="npc", speaker="車掌")
    seq, move = table.say(1, "本名は山田です"), given.strike(table, 1, 0, "wounded", "最後の一撃")["events"][0]["seq"]
    me = visit().with_clock().sit(table, 1)
    me.entry(seq).locator(".edit").click()
    me.entry(seq).locator("textarea").fill("本名は山田でした")
    me.entry(seq).locator(".edit").click()
    me.open("/").page.add_init_script(COUNT_BYTES)
    table.do(0, "retract", event=seq)
    for number in range(210):
        last = table.say(2, f"雑談{number}", channel="table")

    me.sit(table, 1)
    assert "山田" not in me.stored()
    expect(me.page.locator(".last-move")).to_contain_text("最後の一撃")
    expect(me.entry(move)).to_have_count(0)
    before = me.page.evaluate("received")
    correct(table, last, "直した雑談")
    expect(me.page.locator(".latest")).to_contain_text("直した雑談")
    assert me.page.evaluate("received") - before < 20_000

    me.option("voice", "npc").check()
    expect(me.page.locator(".speakers button")).to_have_text(["車掌"])
    me.tap(me.page.locator(".last-move .take-back"))
    expect(me.page.locator(".last-move")).to_have_count(0)
    assert given.last(table, "move_taken_back")["data"]["event"] == move


def test_a_waiting_correction_does_not_bring_erased_text_back(visit, http):
    table = Table(http)
    seq, me = table.say(1, "本名は山田です"), visit().with_clock().expects_failed(409).sit(table, 1)
    held = []
    me.page.route("**/commands/amend*", lambda route: held.append(route), times=1)
    me.entry(seq).locator(".edit").click()
    me.entry(seq).locator("textarea").fill("本名は山田でした")
    me.tap(me.button("保存"))
    me.reach_while_sending(table.do(0, "retract", event=seq)["state"]["seq"])

    held[0].continue_()

    expect(me.page.get_by_role("alert")).to_contain_text("送りませんでした")
    assert "山田" not in table.get(1, "/events").text + me.stored() + me.page.content()


def test_the_editor_reads_the_story_again_only_when_it_can_have_changed(visit, http):
    table, me, exports = Table(http), visit(), []
    table.do(0, "start")
    seq = table.say(1, "本名は山田です")
    me.page.on("request", lambda request: "/export/" in request.url and exports.append(request.url))
    held = me.sit(table, 0).hold("**/export/json?*")
    me.open(f"/s/{table.id}/edit")
    held.wait()
    head = correct(table, seq, "名無しです")
    held.release()
    me.reach(head)
    expect(me.page.locator(".manuscript")).to_contain_text("名無しです")
    exports.clear()

    correct(table, table.say(2, "雑談", channel="table"), "雑談の直し")
    me.reach(table.do(0, "set_visibility", visibility="unlisted")["state"]["seq"])

    assert exports == []


def test_a_take_back_strikes_out_one_move_though_later_commands_bear_its_time(visit, http):
    session = given.in_memory()
    session.send(1, "suggest_problem", {"text": "取り消す案"})
    session.run(2, Say("あとの台詞"))
    session.run(1, TakeBack())
    session.run(0, Abandon())
    table = given.imported(http, session)
    assert len({event["at"] for event in table.events()}) == 1

    story = visit().sit(table, 0).story

    expect(story).to_contain_text("あとの台詞")
    expect(story.locator(".undone .prose")).to_have_text(["取り消す案"])


def test_what_the_last_release_left_in_storage_is_honoured(visit, http):
    table = given.duel(http)
    given.end_battle(table, 0, 1)
    given.begin_battle(table, 1, 0)
    line, me = table.say(1, "直す前"), visit().sit(table, 1).open("/")
    earlier, current = (event["seq"] for event in table.events() if event["type"] == "opponent_challenged")
    occasion = '["greeting",[%d,"battle",false]]'
    amendment = {"event": line, "field": "text", "text": "直した後", "erase": True}
    moves = {
        "a": {"place": 2, "command": "amend", "body": amendment, "situation": "0", "typed": {"begun": line}},
        "b": {"place": 1, "command": "describe", "body": {"text": "待っていた手", "props": [line - 1]}, "typed": {}},
    }
    moves["b"]["situation"] = occasion % current + "undefined"
    stored = {f"pending/{table.id}/1/{key}": move | {"key": key, "form": key} for key, move in moves.items()}
    for seat, challenge in [(1, current), (0, earlier)]:
        stored[f"draft/{table.id}/{seat}/use_ability"] = {"text": "書きかけ", "occasion": occasion % challenge}
    for name, value in stored.items():
        me.page.evaluate("([name, value]) => localStorage[name] = value", [f"kataribe/{name}", json.dumps(value)])

    me.sit(table, 1).reach(line + 3)

    assert [event["type"] for event in table.events()[line:]] == [
        "action_described",
        "words_retracted",
        "words_amended",
    ]
    expect(me.form("use_ability").locator("textarea")).to_have_value("書きかけ")
    me.open("/").sit(table, 0)
    expect(me.page.locator(".held textarea")).to_have_value("書きかけ")


def test_a_draft_does_not_carry_its_choices_into_a_battle_on_the_same_ground(visit, http):
    table = given.duel(http)
    me, ground = visit().with_clock().sit(table, 1), given.last(table, "location_opened")["seq"]
    me.form("use_ability").locator("textarea").fill("前の戦いの一撃")
    given.end_battle(table, 0, 1)
    table.do(1, "challenge", opponent=2)
    me.reach(table.do(1, "revisit_location", location=ground)["state"]["seq"])
    expect(me.page.locator(".held textarea")).to_have_value("前の戦いの一撃")


def test_a_page_that_cannot_be_read_again_says_so(visit, http):
    table = Table(http)
    me = visit().expects_failed(503).sit(table, 0)
    me.page.route("**/transcript?*", lambda route: route.fulfill(status=503, json={"code": "database_unavailable"}))
    correct(table, NAME_OF_SEAT_1, "紅", "name")
    expect(me.page.locator(".troubles .offline")).to_be_visible()
    me.page.unroute("**/transcript?*")
    expect(me.entry(NAME_OF_SEAT_1)).to_contain_text("紅")
    expect(me.page.locator(".troubles .offline")).to_have_count(0)


def test_a_replay_that_cannot_read_a_board_shows_no_other_moments(visit, http):
    table = given.finished(http, visibility="unlisted")
    reader, field = visit().expects_failed("net::ERR_FAILED"), table.state()["field"]
    reader.open(f"/s/{table.id}#at={table.state()['seq']}")
    expect(reader.page.locator(".play")).to_contain_text(field["solution"])
    reader.page.route("**/v1/sessions/*?at=*", lambda route: route.abort())
    reader.page.get_by_role("slider").fill("12")
    expect(reader.page.locator(".play")).not_to_contain_text(field["solution"])
