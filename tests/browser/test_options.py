"""The rulebooks' options, in the lobby and on the board."""

from playwright.sync_api import expect

from tests.browser import given
from tests.browser.visitor import PHONE
from tests.support.client import Table


def test_the_host_sets_them_up_to_the_last_tap_and_a_guest_sees_them_there_and_in_play(visit, http):
    table = Table(http)
    host, guest = visit(viewport=PHONE).with_clock().sit(table, 0), visit(locale="en-GB").sit(table, 1)
    host.page.get_by_text("呼び名を変える").click()
    slow = host.hold("**/commands/set_options*")

    host.tap(host.option("redraw_bars", "target"))
    slow.wait()
    host.page.locator("[name=heart_name]").fill("<b>船長</b>")
    host.page.keyboard.press("Enter")
    slow.release()
    expect(guest.page.locator("#options dd")).to_contain_text(["Whoever redrew", "<b>船長</b>"])
    expect(guest.page.locator("#options input")).to_have_count(0)
    host.page.locator("[name=club_name]").fill("密航者")
    host.tap(host.button("ゲームを始める"))

    expect(guest.page.locator("#rules .table-options dd")).to_contain_text(["Whoever redrew", "船長", "密航者"])
    table.do(0, "set_problem", text="大雪")
    table.do(2, "create_character", name="源蔵")
    table.do(2, "pick_handout", handout="heart")
    expect(guest.page.locator(".sheet[data-seat='2'] .handout")).to_have_text("<b>船長</b>")

    free = given.duel(http, rulings={"turn_order": "free"})
    given.end_battle(free, 0, 1)
    expect(guest.sit(free, 2).page.locator(".sheet:has(.to-challenge) .person b")).to_have_text(["闘士1", "闘士2"])
    expect(guest.form("challenge")).to_be_visible()
