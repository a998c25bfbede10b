"""A story played a passage at a time."""

import json
import re

import pytest
from playwright.sync_api import expect

from tests.browser import given
from tests.support.client import Table, ok
from tests.support.pictures import set_picture

UPRIGHT, ON_ITS_SIDE = {"width": 360, "height": 640}, {"width": 640, "height": 320}
LONG = ("雨は｜傘の内。側《うちがわ》から降り、《《濡れた。靴》》を縫う。" * 60 + "あ" * 900 + " word" * 300)[:4000]
# Taps until the credits, and notes each boxful.
WATCH = """() => {
    const [seen, stage] = [[], document.querySelector(".boards")];
    while (document.querySelector("main").dataset.at !== "credits") {
        const box = document.querySelector(".boxful"), {top, bottom, right} = box.getBoundingClientRect();
        const said = box.querySelector(".said")?.cloneNode(true);
        for (const reading of said?.querySelectorAll("rt, rp") ?? []) reading.remove();
        const isInside = top >= 0 && bottom <= innerHeight && right <= innerWidth && box.scrollWidth <= box.clientWidth;
        const isRead = box.scrollHeight - box.scrollTop - box.clientHeight < 9;
        const at = document.querySelector("main").dataset.at;
        seen.push({at, said: said?.textContent, text: box.textContent, isInside, isRead});
        stage.click();
    }
    return seen;
}"""
LEAVE = """hidden => {
    Object.defineProperty(document, "hidden", {value: hidden, configurable: true});
    document.dispatchEvent(new Event("visibilitychange"));
}"""


def expect_at(page, key):
    expect(page.locator("main")).to_have_attribute("data-at", key)


def link_from(page):
    page.get_by_role("button", name="共有").click()
    link = page.locator("[name=passage]").input_value()
    page.keyboard.press("Escape")
    expect(page.locator("[name=passage]")).to_have_count(0)
    return link


@pytest.mark.parametrize(("game", "viewport"), [("finale", ON_ITS_SIDE), ("bell", UPRIGHT)])
@pytest.mark.thorough("bell")
def test_taps_show_every_passage_whole_in_its_order_on_a_small_phone(visit, http, game, viewport):
    table = given.finished(http, game, visibility="unlisted")
    table.do(0, "describe_story", foreword="はじめに", afterword="おわりに", credits="<b>協力</b>")
    long = table.say(0, LONG)
    chapters = ok(table.get(None, "/export/json"))["chapters"]
    told = [each for chapter in chapters for each in chapter["passages"] if each["kind"] != "picture"]
    page = visit(viewport=viewport).as_on_ios_16().open(f"/stories/{table.id}/watch").page
    expect_at(page, "title")

    seen = page.evaluate(WATCH)

    last_seen = {each["at"]: each for each in seen}
    events = [int(at.partition("-")[0]) for at in last_seen if re.match(r"\d+-(?!chapter)", at)]
    assert events == [each["event"] for each in told]
    assert [at for at in last_seen if at.isalpha()] == ["title", "foreword", "cast", "afterword"]
    assert all(each["isInside"] for each in seen)
    assert all(each["isRead"] for each in last_seen.values())
    assert not [each for each in seen if re.search(r"undefined|null|NaN|\[object|[《｜]", each["text"])]
    shown = "".join(each["text"] for each in seen)
    cells = [cell for each in told for row in each.get("rows", ()) for cell in row if "《" not in cell]
    assert cells
    assert all(cell in shown for cell in cells)
    pages = [each for each in seen if each["at"] == f"{long}-speech"]
    assert all(each["isRead"] for each in pages)
    assert "".join(each["said"] for each in pages).replace(" ", "") == re.sub("《うちがわ》|[《》｜ ]", "", LONG)
    expect(page.locator(".boxful")).to_contain_text("<b>協力</b>")


def test_a_link_outlasts_edits_and_warnings_come_before_it(visit, http):
    table = given.finale(http, "discuss", visibility="unlisted")
    first, second, third, inserted = (table.say(1, text) for text in ("一言目", "二言目", "三言目", "挿し込み"))
    table.do(1, "move_line", event=inserted, after=first)
    page = visit().open(f"/stories/{table.id}/watch#at={first}").page
    expect_at(page, f"{first}-speech")
    links = []
    for _ in range(2):
        page.locator(".boards").click()
        links.append(link_from(page))

    table.do(0, "set_heading", event=second, text="新しい場面")
    table.do(0, "omit", event=inserted)
    table.do(0, "describe_story", warnings=["gore"])
    page.goto("about:blank")
    page.goto(links[1])
    expect(page.locator(".caution")).to_contain_text("残酷な描写")
    assert "二言目" not in page.content()
    page.keyboard.press("Enter")
    expect(page.locator("[aria-live=polite]")).to_have_text("シズク二言目")

    page.goto(links[0])
    expect_at(page, f"{second}-scene")
    expect(page.locator(".notice")).to_contain_text("いちばん近い場面")
    for key, at in [
        ("Space", f"{second}-speech"),
        ("ArrowRight", f"{third}-speech"),
        ("ArrowLeft", f"{second}-speech"),
    ]:
        page.keyboard.press(key)
        expect_at(page, at)
    page.keyboard.press("b")
    expect(page.locator(".backlog .said").last).to_have_text("二言目")
    page.locator(".backlog li", has_text="一言目").get_by_role("button").click()
    expect_at(page, f"{first}-speech")
    page.get_by_role("button", name="目次").click()
    expect(page.get_by_role("dialog")).not_to_contain_text("新しい場面")
    page.get_by_role("button", name="登場人物").click()
    expect(page).to_have_url(re.compile("#at=cast$"))


def test_it_plays_by_length_and_speed_and_waits_for_a_hidden_tab(visit, http):
    table = Table(http, visibility="unlisted")
    short, long, after, last = (table.say(0, text) for text in ("はい", "長" * 100, "長" * 100, "おしまい"))
    page = visit().with_clock().open(f"/stories/{table.id}/watch#at={short}").page
    expect_at(page, f"{short}-speech")
    page.clock.pause_at(page.evaluate("Date.now() / 1000 + 1"))

    page.keyboard.press("p")
    page.clock.run_for(10_000)
    expect_at(page, f"{long}-speech")
    page.get_by_label("速さ").select_option("3")
    page.clock.run_for(5000)
    expect_at(page, f"{after}-speech")

    page.evaluate(LEAVE, True)
    page.clock.run_for(60_000)
    page.evaluate(LEAVE, False)
    expect(page.locator(".said")).to_be_visible()
    expect_at(page, f"{after}-speech")
    page.clock.run_for(4500)
    expect_at(page, f"{last}-speech")
    page.clock.run_for(10_000)
    expect_at(page, "credits")
    expect(page.get_by_role("button", name="自動で進める")).to_be_visible()
    expect(page.locator(".roll li").first).to_have_text("あおい")


def test_a_seat_watches_a_private_story_and_what_is_erased_does_not_linger(visit, http):
    table = given.duel(http)
    line = table.say(0, "本名は山田")
    portrait = set_picture(table, 0, credit="絵師の甲")
    scene = set_picture(table, 1, "scene", event=line, alt="夜の駅", credit="絵師の乙")
    me = visit().expects_failed(404, 410)
    page = me.open(f"/stories/{table.id}/watch#at={line}").page
    expect(page.get_by_role("status")).to_contain_text("非公開の卓")

    seat = json.dumps({"id": table.id, "seat": 0, "token": table.tokens[0]})
    page.evaluate("([id, seat]) => localStorage[`kataribe/seat/${id}`] = seat", [table.id, seat])
    page.reload()
    for shown in (page.locator(".standing"), page.locator(".scenery")):
        expect(shown).to_have_js_property("naturalWidth", 96)
    assert link_from(page).endswith(f"/stories/{table.id}/watch#at={line}-speech")
    table.do(0, "set_visibility", visibility="unlisted")
    page.evaluate("dispatchEvent(new Event('focus'))")
    expect(page.locator(".standing")).to_have_attribute("src", re.compile(f"/pictures/{portrait}$"))
    page.keyboard.press("End")
    expect(page.locator(".boxful")).to_contain_text(re.compile("絵師の甲.*絵師の乙"))
    page.keyboard.press("b")
    expect(page.locator(".backlog")).to_contain_text("本名は山田")
    assert not re.search("望み0号|効き目0号", page.content())

    page.evaluate(LEAVE, True)
    for event in (line, portrait, scene):
        table.do(0, "retract", event=event)
    held = me.hold("**/export/json?*")
    page.evaluate(LEAVE, False)
    held.wait()
    expect(page.get_by_text("本名は山田")).to_be_hidden()
    held.release()
    expect(page.locator(".backlog")).to_be_visible()
    assert not re.search("山田|絵師|夜の駅|<img", page.content())

    table.do(0, "abandon")
    ok(table.request("DELETE", 0))
    page.evaluate("dispatchEvent(new Event('focus'))")
    expect(page.locator(".theatre")).to_have_count(0)
