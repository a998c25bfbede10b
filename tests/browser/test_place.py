"""A reader keeps their place, an open box stays in view, and going back shows things as they now stand."""

import shutil

import pytest
from playwright.sync_api import expect

from domain.table.commands import Abandon, Say
from tests.browser import given
from tests.browser.conftest import FLAGS
from tests.browser.editor import Editor
from tests.browser.visitor import PHONE
from tests.support.client import Table
from tests.support.server import eventually

# Safari has no scroll anchoring of its own.
NO_ANCHORING = (
    """addEventListener("DOMContentLoaded", () => (document.documentElement.style.overflowAnchor = "none"))"""
)


def top(locator):
    return pytest.approx(locator.bounding_box()["y"], abs=2)


def test_the_editor_keeps_its_place_through_a_move_from_above_a_tool_a_reload_and_going_back(visit, http):
    session = given.in_memory()
    lines = [session.run(1, Say(f"第{number}行。")) and session.table.seq for number in range(500)]
    session.run(0, Abandon())
    table, me = given.imported(http, session), visit(viewport=PHONE)
    me.page.add_init_script(NO_ANCHORING)
    editor = Editor(me, table, 0)
    row = editor.row("第300行。")
    row.evaluate("row => row.scrollIntoView({block: 'center'})")
    place = top(row)

    for line in lines[10:13]:
        table.do(0, "move_line", event=line, after=lines[450])
    editor.settle()
    assert row.bounding_box()["y"] == place
    editor.use("第300行。", "cut").settle()
    expect(row).to_be_focused()
    me.page.keyboard.press("Tab")
    expect(row.locator(".handle")).to_be_focused()

    place = top(row)
    for leave in (me.page.reload, lambda: me.open("/").page.go_back()):
        eventually(lambda: me.page.evaluate("history.state.bookmark?.id") == row.get_attribute("id"))
        leave()
        expect(row).to_be_focused()
        assert row.bounding_box()["y"] == place


def test_a_box_that_is_opened_at_the_screens_edge_is_in_view_with_focus_and_stays_while_others_write(visit, http):
    table = Table(http)
    table.do(0, "start")
    seq = [table.say(1, f"第{number}行。") for number in range(30)][-3]
    me = visit(viewport=PHONE).sit(table, 1)
    me.entry(seq).evaluate("entry => entry.scrollIntoView({block: 'end'})")
    me.entry(seq).locator(".edit").click()
    box = me.entry(seq).locator("textarea")
    expect(box).to_be_focused()
    expect(me.button("保存")).to_be_in_viewport(ratio=1)
    place = top(box)

    for number in range(5):
        table.say(2, f"割り込み{number}\n\n\n")
    me.reach(table.do(0, "set_problem", text="大雪")["state"]["seq"])

    assert box.bounding_box()["y"] == place
    me.page.keyboard.press("Escape")
    expect(me.entry(seq)).to_be_focused()
    expect(box).to_have_count(0)

    editor = Editor(me, table, 1)
    editor.row("第20行。").evaluate("row => row.scrollIntoView({block: 'end'})")
    editor.use("第20行。", "correct")
    expect(editor.row("第20行。").locator("textarea")).to_be_focused()
    expect(me.button("保存")).to_be_in_viewport(ratio=1)
    me.page.keyboard.press("Escape")
    expect(me.page.locator(".tool")).to_have_count(0)


def test_the_line_box_stays_put_while_others_write(visit, http):
    table = Table(http)
    me = visit(viewport=PHONE).sit(table, 1)
    me.line.fill("書きかけ")
    me.line.evaluate("box => box.scrollIntoView({block: 'center'})")
    place = top(me.line)
    for number in range(12):
        me.reach(table.say(2, f"割り込み{number}\n二行目"))
        assert me.line.bounding_box()["y"] == place


@pytest.fixture(scope="module")
def caching(browser):
    """Playwright turns the back-forward cache off, and the headless shell has none."""
    if not (chromium := shutil.which("chromium")):
        pytest.skip("Chromium is not on PATH (Debian's package is `chromium`)")
    options = {"executable_path": chromium, "args": FLAGS, "ignore_default_args": ["--disable-back-forward-cache"]}
    with browser.browser_type.launch(**options) as launched:
        yield launched


@pytest.mark.parametrize("path", ["/stories", "/stories/{id}"])
def test_going_back_shows_a_story_as_it_now_stands(caching, running, path):
    table = given.finished(running().http, title="山田の冬", visibility="public")
    with caching.new_context(base_url=running().url) as context:
        page = context.new_page()
        page.add_init_script("addEventListener('pageshow', event => event.persisted && (sessionStorage.restored = 1))")
        page.goto(path.format(id=table.id))
        expect(page.locator("body")).to_contain_text("山田の冬")
        page.goto("/health")
        table.do(0, "replace_words", find="山田", text="葵")

        page.evaluate("setTimeout(() => history.back())")

        expect(page.locator("body")).to_contain_text("葵の冬")
        assert "山田" not in page.content()
        assert page.evaluate("sessionStorage.restored")
