"""Editing the story, on a phone."""

import pytest
from playwright.sync_api import expect

from tests.browser import given
from tests.browser.editor import Editor
from tests.browser.visitor import PHONE
from tests.support.client import Table, ok


@pytest.fixture
def table(http):
    """Abandoned, with four lines: the first is the host's, and the rest are the second seat's."""
    table = Table(http, title="岬の灯", visibility="unlisted")
    table.do(0, "start")
    for seat, text in [(0, "甲の行"), (1, "乙の行"), (1, "丙の行"), (1, "丁の行")]:
        table.do(seat, "say", text=text)
    table.do(1, "say", text="雑談の名案", channel="table")
    table.do(2, "say", text="他人の雑談", channel="table")
    table.do(0, "abandon")
    return table


@pytest.fixture
def edit(visit, table):
    return lambda seat: Editor(visit(viewport=PHONE), table, seat)


def story(table):
    return ok(table.get(None, "/export/json"))


def speeches(table):
    return [each for chapter in story(table)["chapters"] for each in chapter["passages"] if each["kind"] == "speech"]


def order(table):
    return "".join(each["text"][0] for each in speeches(table))


def test_a_passage_is_cut_restored_revoiced_and_corrected_for_good(edit, table):
    editor = edit(1)
    expect(editor.page.locator("main > header")).to_contain_text("カットしても、記録")

    editor.use("乙の行", "cut").settle()
    assert order(table) == "甲丙丁"
    expect(editor.row("乙の行")).to_contain_text("カット済み")
    editor.use("乙の行", "restore").settle()
    editor.use("乙の行", "voice").type("npc", speaker="駅員").save().settle()
    editor.use("丙の行", "correct").type(text="丙の<b>直し</b>").save().settle()

    assert [(each["voice"], each["text"]) for each in speeches(table)[1:3]] == [
        ("npc", "乙の行"),
        ("character", "丙の<b>直し</b>"),
    ]
    expect(editor.row("乙の行")).to_contain_text("駅員")
    expect(editor.row("丙の<b>直し</b>")).to_be_visible()
    assert "丙の行" not in table.get(0, "/export/archive").text


def test_a_line_lands_exactly_where_it_is_put_among_lines_that_have_moved(edit, table):
    editor = edit(0)

    for line, after, expected in [
        ("甲", "乙", "乙甲丙丁"),
        ("乙", "甲", "甲乙丙丁"),
        ("丁", "甲", "甲丁乙丙"),
        ("丙", "甲", "甲丙丁乙"),
        ("甲", "丙", "丙甲丁乙"),
    ]:
        editor.move(f"{line}の行", f"{after}の行")
        assert order(table) == expected
    editor.use("丙の行", "insert").type(text="戊の行").save().settle()
    assert order(table) == "丙戊甲丁乙"
    editor.use("丁の行", "putBack").settle()
    assert order(table) == "丙戊甲乙丁"


def test_ones_own_chatter_is_brought_over_once_though_the_move_is_lost_and_the_page_reloaded(edit, table):
    editor = edit(1)
    editor.visitor.expects_failed("net::ERR_FAILED")
    editor.page.get_by_label("自分の雑談").check()
    editor.page.route("**/commands/move_line*", lambda route: route.abort())

    with editor.page.expect_request("**/commands/move_line*"):
        editor.use("雑談の名案", "bring").type("narrator").save()
    expect(editor.page.locator(".manuscript")).not_to_contain_text("他人の雑談")
    editor.page.goto("about:blank")
    editor.page.unroute_all()
    editor.visitor.open(f"/s/{table.id}/edit")
    editor.settle()

    (last,) = [chapter for chapter in story(table)["chapters"] if "雑談の名案" in str(chapter)]
    assert "丁の行" in str(last)
    assert (order(table), speeches(table)[-1]["voice"]) == ("甲乙丙丁雑", "narrator")


def test_the_host_names_chapters_and_scenes_and_writes_the_front_matter(edit, table):
    editor, chapter = edit(0), story(table)["chapters"][0]["title"]

    editor.use(chapter, "rename").type(text="嵐の前").save().settle()
    editor.use("丙の行", "scene").type(text="波止場").save().settle()
    editor.page.locator("[value=matter]").click()
    editor.type(summary="灯が消えた。", foreword="はじめに一言。", tags="海　ホラー")
    editor.visitor.option("warnings", "gore").check()
    editor.save().settle()
    told = story(table)
    assert told["chapters"][0]["title"] == "嵐の前"
    assert [each["text"] for each in told["chapters"][0]["passages"]][-4:-2] == ["波止場", "丙の行"]
    assert (told["summary"], told["tags"], told["warnings"]) == ("灯が消えた。", ["海", "ホラー"], ["gore"])

    editor.use("嵐の前", "unname").settle()
    editor.page.locator("[value=matter]").click()
    editor.visitor.option("warnings", "none").check()
    editor.type(summary=" ").save().settle()
    told = story(table)
    assert told["chapters"][0]["title"] == chapter
    assert (told["summary"], told["foreword"], told["warnings"]) == (None, "はじめに一言。", [])


def test_a_seat_is_offered_only_what_it_may_do_and_keeps_its_text_through_a_lock_and_a_reload(edit, table):
    guest, host = edit(1), edit(0)
    guest.visitor.expects_failed(409)
    assert guest.tools("甲の行") == {"insert", "addPicture"}
    assert guest.tools("乙の行") == {"cut", "correct", "voice", "move", "insert", "addPicture"}
    expect(guest.page.locator("[value=matter], [value=lock]")).to_have_count(0)
    guest.use("甲の行", "insert").type(text="書きかけの行")

    host.page.get_by_role("button", name="物語をロックする").click()
    expect(guest.page.locator(".handle")).to_have_count(0)
    guest.save()
    expect(guest.page.locator(".notice")).to_be_visible()
    guest.page.reload()
    expect(guest.page.locator(".tool textarea")).to_have_value("書きかけの行")

    host.page.get_by_role("button", name="ロックを外す").click()
    expect(guest.page.locator(".handle").first).to_be_visible()
    guest.save().settle()
    assert order(table) == "甲書乙丙丁"


def test_a_new_line_is_kept_when_the_passage_before_it_is_erased(edit, table):
    editor = edit(1).use("甲の行", "insert").type(text="書きかけの行")

    table.do(0, "retract", event=speeches(table)[0]["event"])
    editor.settle()
    editor.save().settle()

    assert order(table) == "書乙丙丁"


def test_a_name_that_is_replaced_in_a_heading_an_npc_and_the_foreword_is_gone_everywhere(edit, table):
    table.say(1, "戊の行", voice="npc", speaker="山田")
    editor = edit(0)
    editor.use("丙の行", "scene").type(text="山田の家").save().settle()
    editor.use("乙の行", "voice").type("npc", speaker="山田君").save().settle()
    editor.page.locator("[value=matter]").click()
    editor.type(foreword="山田へ").save().settle()

    editor.use("山田の家", "rename").type(text="葵の家").save().settle()
    editor.use("戊の行", "voice").type(speaker="車掌").save().settle()
    editor.use("乙の行", "correct").type(speaker="駅員").save().settle()
    editor.page.locator("[value=matter]").click()
    editor.type(foreword="葵へ").save().settle()

    assert [each["speaker"] for each in speeches(table) if each["voice"] == "npc"] == ["駅員", "車掌"]
    routes = ("/replay", "/export/archive", "/prompt")
    assert (
        "山田"
        not in "".join(table.get(0, route).text for route in routes) + editor.page.content() + editor.visitor.stored()
    )


def test_all_that_readers_get_is_shown_with_its_tool_and_one_save_corrects_a_whole_sentence(visit, http):
    table = given.duel(http)
    given.end_battle(table, 0, 1)
    editor = Editor(visit(viewport=PHONE), table, 0)
    expect(editor.page.locator(".colophon")).to_contain_text("記録です")

    role = editor.page.locator(".roles li", has_text="べに")
    expect(role).to_contain_text("特徴")
    role.locator(".handle").click()
    role.locator("[name=trait]").fill("裸足")
    role.locator("[name=name]").last.fill("紅")
    editor.save().settle()
    editor.use("場所0", "correctPlace").type(name="波止場").save().settle()
    editor.use("消火器", "correct")
    for box, text in zip(editor.row("消火器").locator("[name=name]").all(), ["梯子", "杖"], strict=True):
        box.fill(text)
    editor.save().settle()

    told = table.get(0, "/export/md").text
    assert [text in told for text in ("裸足", "PL：紅", "波止場", "梯子", "杖", "消火器", "傘")] == [True] * 5 + [
        False
    ] * 2
    expect(editor.page.locator("[name=contents] option", has_text="波止場")).to_have_count(1)


def test_a_heading_stays_when_its_line_moves_and_an_insertion_is_undone(edit, table):
    editor = edit(0)
    for text in ("己の行", "戊の行"):
        editor.use("甲の行", "insert").type(text=text).save().settle()
    editor.use("戊の行", "scene").type(text="波止場").save().settle()

    editor.move("戊の行", "己の行")
    told = [each["text"][0] for chapter in story(table)["chapters"] for each in chapter["passages"]]
    assert "甲波己戊乙" in "".join(told)
    expect(editor.row("戊の行").locator(".tag")).to_have_text("書き足し")
    assert "putBack" not in editor.tools("戊の行")
    editor.use("戊の行", "uninsert").settle()
    assert order(table) == "甲己乙丙丁"


def test_too_many_tags_are_counted_before_they_are_sent(edit):
    editor = edit(0)
    editor.page.locator("[value=matter]").click()
    editor.type(tags="#a b c d e f g h i j k").save()
    expect(editor.page.locator(".fault")).to_have_text("「タグ」は10個までです。今は11個あります。")
    editor.type(tags="#night").save().settle()
    expect(editor.page.locator(".tags")).to_have_text("#night")
