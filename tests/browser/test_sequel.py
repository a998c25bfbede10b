"""Playing again."""

from playwright.sync_api import expect

from tests.browser.test_links import lose_first_answer
from tests.browser.visitor import PHONE
from tests.support.client import Table, ok


def test_each_seat_gets_to_one_next_table_and_plays_the_same_cast_in_one_tap_or_keeps_its_draft(visit, http):
    old = Table(http, "bell")
    old.do(0, "start")
    for seat in range(3):
        ability = {"name": f"力{seat}号", "description": f"効き目{seat}号"}
        old.do(seat, "create_fighter", name=f"闘士{seat}", trait=f"特徴{seat}", ability=ability)
    old.do(0, "abandon")
    first, second = visit(viewport=PHONE).with_clock(), visit(locale="en-GB").with_clock().expects_failed(409)
    first.sit(old, 1), second.sit(old, 0)
    keys = lose_first_answer(first, "**/sequel")

    first.page.locator("#again summary").click()
    first.page.locator("#again [name=title]").fill("第二夜")
    first.tap(first.button("もう一度遊ぶ"))
    expect(first.page.get_by_role("alert")).to_contain_text("つながりません")
    first.page.reload()
    first.tap(first.button("もう一度遊ぶ"))
    expect(first.page.locator("[name=invite]")).to_be_visible()
    assert len(keys) == 2 and keys[0] == keys[1]
    expect(second.page.locator("#again")).to_contain_text("べに has opened the next table.")
    second.tap(second.button("Take a seat at the next table"))
    expect(second.page.locator("h1")).to_have_text("第二夜")
    second.open(f"/s/{old.id}")
    expect(second.page.get_by_role("link", name="Go to the next table")).to_have_attribute("href", first.page.url)
    second.tap(second.button("Play again"))
    expect(second.page.locator(".seats b")).to_have_text(["べに", "あおい"])

    third = ok(old.request("POST", 2, "/sequel", json={}))
    new = Table.existing(http, third["id"], [first.token(third["id"])])
    new.do(0, "start")
    expect(first.page.locator(".last-time")).to_contain_text("闘士1 / 特徴1 / 力1号")
    assert "闘士1" not in first.stored()
    first.tap(first.button("前回と同じにする"))
    expect(second.page.locator(".sheet[data-seat='0']")).to_contain_text("特徴1")
    assert new.state()["royale"]["fighters"][0]["ability"]["description"] == "効き目1号"

    form = second.form("create_fighter")
    form.locator("[name=name]").fill("新顔")
    form.locator("[value=fill]").click()
    expect(form.locator("[name=trait]")).to_have_value("特徴0")
    expect(form.locator("[name=name]")).to_have_value("新顔")
