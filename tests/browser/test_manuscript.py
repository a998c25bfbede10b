"""The story's style and the referee's prose, in the editor."""

from playwright.sync_api import expect

from tests.browser import given
from tests.browser.editor import Editor
from tests.browser.visitor import PHONE
from tests.support.client import ok


def passages(table, **options):
    return [
        each for chapter in ok(table.get(None, "/export/json", **options))["chapters"] for each in chapter["passages"]
    ]


def test_a_style_is_previewed_then_saved_and_forms_still_hold_what_was_typed(visit, http):
    table = given.finale(http, "commit").play(until=lambda state: state["step"] == "discuss")
    line = table.say(0, "待って...え?うそ")
    table.do(0, "say", text="雑談...", channel="table")
    table.do(0, "set_heading", event=line, text="夜--朝")
    table.do(0, "describe_story", foreword="むかし...")
    editor = Editor(visit(viewport=PHONE), table, 0)
    me, page, plain = editor.visitor, editor.page, table.state()["style"]
    sheet, notes, cast = (page.locator(part) for part in (".style-sheet", ".tone-mechanics", ".roles"))
    chosen = {"names": "character", "mechanics": False, "tidy": True, "quotes": "add"}

    page.locator("[value=style]").click()
    expect(sheet).to_contain_text("リプレイ再生とアーカイブには、プレイヤー名が残ります")
    speech = page.locator(".manuscript .speech").first
    expect(speech).to_be_in_viewport()
    assert speech.bounding_box()["y"] < sheet.bounding_box()["y"]
    for name, value in chosen.items():
        me.option(name, value, sheet).check()
    sheet.locator("[name=tz]").select_option("Asia/Tokyo")
    expect(editor.row("待って")).to_contain_text("「待って……え？　うそ」")
    expect(notes).to_have_count(0)
    expect(cast).not_to_contain_text("べに")
    assert table.state()["style"] == plain
    sheet.locator(".primary").click()
    editor.settle()
    assert table.state()["style"] == plain | chosen | {"tz": "Asia/Tokyo"}

    page.locator("[name=hidden]").check()
    page.locator("[name=my-chatter]").check()
    expect(cast).to_contain_text("べに")
    expect(notes.first).to_be_visible()
    for text, tool, typed in [
        ("待って", "correct", "待って...え?うそ"),
        ("朝", "rename", "夜--朝"),
        ("雑談…", "bring", "雑談..."),
    ]:
        expect(editor.use(text, tool).page.locator(".tool [name=text]")).to_have_value(typed)
        page.locator(".tool [value=cancel]").click()
    page.locator("[value=matter]").click()
    expect(page.locator("[name=foreword]")).to_have_value("むかし...")

    table.do(0, "pass_host", target=1)
    table.do(1, "set_style", quotes="add")
    expect(editor.row("待って")).to_contain_text("「待って...え?うそ」")
    expect(page.locator("[value=style], [name=hidden]")).to_have_count(0)


def test_the_referee_is_reworded_restored_and_cut_apart_from_the_rest_of_an_event(visit, http):
    table = given.finished(http, visibility="unlisted")
    before = passages(table, omitted=True)
    editor = Editor(visit(viewport=PHONE), table, 0)
    page, told = editor.page, passages(table)

    def use(passage, tool):
        row = page.locator(f"[data-row^='{passage['tone']}-{passage['event']}-']").last
        row.locator(".handle").click()
        row.locator(f".menu [value={tool}]").click()

    def shares_event(one, **alike):
        return any(set(one["events"]) & set(each["events"]) and alike.items() <= each.items() for each in before)

    note = next(
        each for each in reversed(before) if each.get("tone") == "mechanics" and shares_event(each, tone="story")
    )
    prose = next(each for each in before if each.get("tone") == "story" and shares_event(each, kind="card"))
    diagram = next(each for each in before if each["kind"] == "picture")
    assert page.evaluate("document.documentElement.scrollWidth") == PHONE["width"]
    for passage in (note, prose, diagram):
        use(passage, "cut")
        editor.settle()
        left = passages(table)
        gone = [each for each in told if each not in left]
        assert passage["text"] in [each["text"] for each in gone]
        assert {(each["kind"], each.get("tone", "mechanics")) for each in gone} == {(passage["kind"], passage["tone"])}
        use(passage, "restore")
        editor.settle()
        assert passages(table) == told

    sentence = next(each for each in before if each.get("wording", {}).get("blanks"))
    (name, words), *_ = sentence["wording"]["blanks"].items()
    use(sentence, "reword")
    expect(page.locator(".tool [name=text]")).to_have_value(sentence["wording"]["text"])
    expect(page.locator(".blanks")).to_contain_text(f"{{{name}}}")
    editor.type(text=f"山田は見た。{{{name}}}")
    page.reload()
    editor.save().settle()
    assert f"山田は見た。{words}" in [each["text"] for each in passages(table)]
    editor.use("山田は見た", "reword").type(text="葵は見た。").save().settle()
    assert "山田は見た" not in table.get(0, "/export/archive").text
    editor.use("葵は見た", "unreword").settle()
    assert passages(table) == told
