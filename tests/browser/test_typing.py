"""What a player is typing is theirs until they send it, and stays text afterwards."""

import pytest
from playwright.sync_api import expect

from tests.browser.visitor import PHONE
from tests.support.client import Table

# Whether the first of two neighbouring characters is drawn on the left.
LEFT_OF = """(element, pair) => {
    const texts = document.createTreeWalker(element, NodeFilter.SHOW_TEXT);
    while (!texts.nextNode().data.includes(pair));
    const [node, range] = [texts.currentNode, new Range()];
    const [first, second] = [0, 1].map(offset => {
        range.setStart(node, node.data.indexOf(pair) + offset);
        range.setEnd(node, range.startOffset + 1);
        return range.getBoundingClientRect();
    });
    return first.left < second.left || first.top < second.top;
}"""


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


def test_a_refused_move_names_the_field_and_gives_its_text_back(visit, table):
    me = visit().expects_failed(422).sit(table, 1)
    me.page.route("**/commands/say", lambda route: route.continue_(post_data={"text": "\a"}))

    me.say("ベル")

    expect(me.page.get_by_role("alert")).to_have_text("「発言」の内容を確かめてください。")
    expect(me.line).to_have_value("ベル")


@pytest.mark.parametrize(
    ("text", "message"),
    [("あ" * 4100, "4,000文字まで"), (" \u3000\u200b", "空白だけ"), ("ベル\a", "制御文字")],
    ids=range(3),
)
def test_a_text_that_would_be_refused_says_why_after_a_reload_too(visit, table, text, message):
    me = visit().sit(table, 1)
    me.form("suggest_problem").locator("textarea").fill(text)
    me.page.reload()
    form = me.page.locator("[data-command=suggest_problem]")

    form.locator("textarea").press("Control+Enter")

    expect(form.locator(".fault")).to_contain_text(message)
    expect(form.locator(".fault")).to_contain_text(form.locator(".label").inner_text())
    expect(form.locator("textarea")).to_have_value(text)


def test_the_line_box_has_four_voices_and_remembers_the_tables_npcs(visit, table):
    table.do(2, "say", text="切符を拝見", voice="npc", speaker="車掌")
    me = visit().sit(table, 1)
    expect(me.page.locator("[name=voice]")).to_have_count(4)

    me.option("voice", "narrator").check()
    me.say("雪が降る。")
    me.option("voice", "npc").check()
    me.page.locator("[name=speaker]").fill("駅員")
    me.say("終電です")
    me.say("お急ぎを")
    me.button("車掌").click()
    me.say("発車します")

    expect(me.story.locator(".passage > p")).to_have_count(5)
    expect(me.story.locator(".passage header b")).to_have_text(["車掌", "駅員", "駅員", "車掌"])
    expect(me.page.locator(".speakers button")).to_have_text(["車掌", "駅員"])


def test_notation_is_written_and_a_name_cannot_reorder_its_line(visit, http):
    table = Table(http, names=["あおい", "نور\u2069\u202e", "ちぐさ"])
    table.do(1, "say", text="12時に彼女《ヒロイン》と｜異能《ちから》の《《本物》》、これ《は》と漢字｜《括弧》")

    me = visit(viewport=PHONE).sit(table, 0)

    line = me.story.locator(".passage > p")
    expect(line.locator("ruby")).to_have_text(["彼女（ヒロイン）", "異能（ちから）"])
    expect(line.locator("em")).to_have_text("本物")
    expect(line).to_contain_text("これ《は》と漢字《括弧》")
    seated = me.page.locator(".situation li", has_text="نور").first
    assert seated.evaluate(LEFT_OF, "ちぐ") and me.story.locator(".caption", has_text="نور").evaluate(LEFT_OF, "着い")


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
