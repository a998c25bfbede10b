"""Setting and showing pictures, on a phone."""

from playwright.sync_api import expect

from tests.browser.editor import Editor
from tests.browser.visitor import PHONE
from tests.support.client import Table
from tests.support.pictures import picture, set_picture
from tests.support.server import Server

HEIC = b"\0\0\0\x18ftypheic\0\0\0\0mif1heic" + bytes(64)
UPLOADS = "**/pictures"


def choose(control, file=None):
    """The two taps."""
    with control.page.expect_file_chooser() as opened:
        control.click()
    assert "hei" not in opened.value.element.get_attribute("accept")
    opened.value.set_files({"name": "IMG_0001.png", "mimeType": "image/png", "buffer": file or picture()})


def expect_drawn(image):
    image.scroll_into_view_if_needed()
    expect(image).to_have_js_property("naturalWidth", 96)


def standing(table, *fields):
    return [tuple(each[field] for field in fields) for each in table.state()["pictures"]]


def test_a_portrait_lands_once_though_answers_are_lost_shows_at_a_private_table_and_leaves_at_once(visit, http):
    table, keys = Table(http, visibility="private"), []
    me = visit(viewport=PHONE).with_clock().expects_failed(422, 429, "net::ERR_FAILED").sit(table, 1)
    button, upload = me.page.locator("[value=portrait]"), me.page.locator(".upload")
    me.context.clock.run_for(500)

    choose(button, HEIC)
    expect(upload).to_contain_text("HEIC形式の写真は読み込めません")
    me.page.evaluate("Object.defineProperty(File.prototype, 'size', {value: 2 ** 24 + 1, configurable: true})")
    choose(button)
    expect(upload).to_contain_text("16 MiB以下")
    me.page.evaluate("delete File.prototype.size")

    def lose_answer(route):
        keys.append(route.request.headers["idempotency-key"])
        set_picture(table, 1, key=keys[-1], target=1)  # as the request would, whose file Playwright cannot pass on
        route.abort() if len(keys) == 1 else route.fulfill(status=429, headers={"Retry-After": "100"})

    me.page.route(UPLOADS, lose_answer, times=2)
    choose(button)
    expect(upload.get_by_role("progressbar")).to_be_visible()
    expect(upload).to_contain_text("2分ほど待って")
    me.button("もう一度送る").click()
    expect(upload).to_have_count(0)
    assert len(set(keys)) == 1
    assert [event["type"] for event in table.events()].count("picture_set") == 1
    expect_drawn(me.page.locator(".seats [data-seat='1'] img"))

    table.do(0, "start")
    me.page.route("**/pictures/*", lambda route: route.abort())
    with me.page.expect_event("requestfailed"):
        set_picture(table, 1)
        me.page.locator(".sheet[data-seat='1']").scroll_into_view_if_needed()
    me.page.unroute("**/pictures/*")
    me.context.clock.run_for(3000)
    expect_drawn(me.page.locator(".sheet[data-seat='1'] img"))
    npc = set_picture(table, 1, speaker="駅員", credit="山田")
    lines = [table.say(1, "行こう"), table.say(2, "終電です", voice="npc", speaker="駅員《えきいん》")]
    narrated = table.say(1, "雪が降る。", voice="narrator")
    me.reach(table.do(0, "abandon")["state"]["seq"])
    me.page.get_by_role("slider").fill(str(narrated))
    for seq in lines:
        expect_drawn(me.entry(seq).locator("img"))
    expect(me.entry(narrated).locator("img")).to_have_count(0)

    removal = me.unfold("removal")
    removal.locator("[name=find]").fill("山田")
    removal.locator("[value=find]").click()
    expect(removal.locator(".findings li")).to_contain_text("置き換えられません")
    expect(removal.locator("[value=replace]")).to_have_count(0)
    removal.locator("[value=remove-picture]").click()
    expect(me.page.locator(f"img[src*='/pictures/{npc}']")).to_have_count(0)
    table.do(0, "retract", event=standing(table, "seq")[0][0])
    expect(me.page.locator("img")).to_have_count(0)


def test_the_editor_sets_describes_replaces_and_removes_pictures_for_those_who_may(visit, http):
    table = Table(http, visibility="unlisted")
    table.do(0, "start")
    first, second = table.say(0, "甲の行"), table.say(1, "乙の行", voice="npc", speaker="駅員")
    set_picture(table, 2, "scene", event=first, alt="他人の絵")
    editor = Editor(visit(viewport=PHONE), table, 1)
    page, npc = editor.page, editor.page.locator(".roles li", has_text="駅員")
    expect(page.locator("[value=addPortrait]")).to_have_count(2)
    expect(page.locator("[value=addCover]")).to_have_count(0)
    assert (editor.tools("他人の絵"), editor.tools("甲の行")) == (set(), {"insert"})

    choose(npc.locator("[value=addPortrait]"))
    expect_drawn(editor.row("乙の行").locator("img"))
    assert "access_token" not in npc.locator("img").get_attribute("src")
    editor.row("乙の行").locator(".handle").click()
    choose(page.locator("[value=addPicture]"))
    expect(page.locator(".is-picture")).to_have_count(2)
    page.locator(".is-picture .handle").last.click()
    page.locator(".menu [value=describePicture]").click()
    held = editor.visitor.hold("**/pictures/*")
    editor.type(alt="雪の<駅>", credit="べに").save()
    held.wait()
    editor.type(credit="べにと姉")
    held.release()
    expect(editor.row("雪の<駅>")).to_contain_text("べに")
    expect(page.locator(".upload")).to_have_count(0)
    expect(page.locator(".unsent textarea").last).to_have_value("べにと姉")
    for _ in range(2):
        page.locator(".unsent [value=discard]").first.press("Enter")
    expect(page.locator(".tool, .unsent, .upload")).to_have_count(0)
    assert standing(table, "speaker", "event", "alt")[1:] == [("駅員", None, None), (None, second, "雪の<駅>")]
    assert editor.tools("雪の<駅>") == {"cut", "replacePicture", "describePicture", "removePicture"}

    editor.row("雪の<駅>").locator(".handle").click()
    choose(page.locator(".menu [value=replacePicture]"), picture("red", (48, 64)))
    expect(editor.row("雪の<駅>べに").locator("img")).to_have_attribute("width", "48")
    expect(page.locator(".notice")).to_contain_text("引き継ぎました")
    editor.use("雪の<駅>", "cut").settle()
    assert editor.tools("雪の<駅>") == {"restore", "replacePicture", "removePicture"}
    editor.use("雪の<駅>", "removePicture")
    expect(page.locator(".is-picture")).to_have_count(1)
    table.do(1, "replace_words", find="駅員", text="車掌")
    expect(npc).to_contain_text("読者には見えません")
    npc.locator("[value=removePicture]").click()
    expect(npc).to_have_count(0)

    table.do(0, "pass_host", target=1)
    choose(page.locator("[value=addCover]"))
    assert editor.tools("他人の絵") == {"cut", "replacePicture", "removePicture"}
    expect_drawn(page.locator(".matter figure img"))
    editor.row("他人の絵").locator(".handle").click()
    choose(page.locator(".menu [value=replacePicture]"))
    expect(page.locator(".notice")).to_contain_text("前の絵とともに消えました")
    assert standing(table, "role", "alt") == [("cover", None), ("scene", None)]


def test_no_picture_is_offered_where_the_operator_has_turned_them_off(visit, new_database):
    with Server(new_database(), pictures="off") as server:
        table, me = Table(server.http), visit(server)
        table.do(0, "start")
        table.say(0, "甲の行")
        editor = Editor(me, table, 0)

        assert "addPicture" not in editor.tools("甲の行")
        expect(me.page.locator(".picture-tools button")).to_have_count(0)
        me.page.goto("about:blank")
