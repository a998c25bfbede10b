"""What a player is typing is theirs until they send it, and stays text afterwards."""

import pytest
from playwright.sync_api import expect

from tests.support.client import Table


def lines(table):
    return [event["words"]["text"] for event in table.events() if event["type"] == "line_spoken"]


@pytest.fixture
def table(http):
    table = Table(http)
    table.do(0, "start")
    return table


def test_another_players_move_keeps_my_text_my_focus_and_my_caret(visit, table):
    me = visit().sit(table, 1)
    box = me.form("suggest_problem").locator("textarea")
    box.fill("消えた守")
    box.press("ArrowLeft")

    me.reach(table.do(2, "suggest_problem", text="大雪")["state"]["seq"])
    me.page.keyboard.insert_text("灯台")

    expect(box).to_have_value("消えた灯台守")


def test_a_move_that_is_taken_away_in_mid_sentence_keeps_its_text_until_discarded(visit, table):
    me = visit().sit(table, 1)
    box = me.page.locator("[data-command=suggest_problem] textarea")
    box.fill("まだ途中")

    me.reach(table.do(0, "set_problem", text="大雪")["state"]["seq"])
    me.page.keyboard.insert_text("です")

    expect(box).to_have_value("まだ途中です")
    expect(me.form("create_character")).to_be_visible()
    me.page.get_by_role("button", name="下書きを捨てる").click()
    expect(box).to_have_count(0)


def test_a_line_in_progress_outlasts_the_start_an_amendment_and_the_end(visit, http):
    table = Table(http)
    me = visit().sit(table, 1)
    me.line.fill("あ")

    for command, body in [("start", {}), ("amend", {"event": 2, "field": "name", "text": "葵"}), ("abandon", {})]:
        me.reach(table.do(0, command, **body)["state"]["seq"])
        me.page.keyboard.insert_text("あ")
    expect(me.page.get_by_role("slider")).to_be_visible()
    me.page.keyboard.press("Enter")

    expect(me.story.locator(".chatter")).to_contain_text("ああああ")


def test_a_conversion_survives_a_move_and_the_enter_that_confirms_it_sends_nothing(visit, table):
    me = visit().sit(table, 1)
    ime = me.context.new_cdp_session(me.page)
    me.line.focus()
    ime.send("Input.imeSetComposition", {"text": "かたり", "selectionStart": 3, "selectionEnd": 3})
    me.reach(table.do(2, "suggest_problem", text="大雪")["state"]["seq"])

    ime.send("Input.dispatchKeyEvent", {"type": "rawKeyDown", "key": "Enter", "windowsVirtualKeyCode": 13})
    ime.send("Input.insertText", {"text": "語り"})
    # Safari's order: the composition has ended before its Enter arrives.
    ime.send("Input.dispatchKeyEvent", {"type": "rawKeyDown", "key": "Enter", "windowsVirtualKeyCode": 229})
    me.page.keyboard.press("Shift+Enter")
    me.page.keyboard.insert_text("部")
    me.page.keyboard.press("Enter")

    expect(me.story).to_contain_text("語り 部")
    assert lines(table) == ["語り\n部"]


def test_markup_stays_text_everywhere_and_ruby_is_set_above_its_word(visit, http):
    markup = "<img src=x><b id=bold>&amp;</b>"
    table = Table(http, names=[markup, "べに", "ちぐさ"], title=markup)
    table.do(0, "start")
    table.do(0, "set_problem", text=markup)
    me = visit().sit(table, 0)

    me.say(f"｜{markup}《<i>よみ》")

    expect(me.story.locator("ruby rt")).to_have_text("<i>よみ")
    for place in (".title h1", ".problem", ".sheet[data-seat='0']", ".story ruby"):
        expect(me.page.locator(place)).to_contain_text(markup)
    expect(me.page.locator("img, #bold")).to_have_count(0)


def test_a_refused_move_says_why_and_gives_its_text_back(visit, table):
    me = visit().expects_failed(422).sit(table, 1)

    me.say("ベル\a")

    expect(me.page.get_by_role("alert")).to_have_text("入力内容に誤りがあります。")
    expect(me.line).to_have_value("ベル\a")


def test_a_move_can_be_made_by_keyboard_alone_and_focus_stays_in_the_play_area(visit, table):
    table.do(0, "set_problem", text="大雪")
    table.do(1, "create_character", name="ミナト")
    me = visit().sit(table, 1)
    for _ in range(10):
        if not me.page.locator("[name=handout]:focus-visible").count():
            me.page.keyboard.press("Tab")

    for key in ("ArrowDown", "Tab", "Enter"):
        me.page.keyboard.press(key)

    expect(me.page.locator(".sheet[data-seat='1'] .handout")).to_have_text("ダイヤ")
    expect(me.page.locator("#play")).to_be_focused()
