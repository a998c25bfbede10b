"""What the table says, and where, on a small screen."""

import re

from playwright.sync_api import expect

from tests.browser import given
from tests.browser.visitor import PHONE
from tests.support.client import Table

LONG = "雪は降りやまず、街の音を一つずつ消していった。" * 52
IN_SIGHT = """part => {
    const {top, bottom} = part.getBoundingClientRect();
    const bar = document.querySelector(".bar").getBoundingClientRect();
    return top >= bar.bottom - 1 && Math.min(top + 40, bottom) <= innerHeight;
}"""


def jump(visitor, part):
    visitor.page.locator(f"[data-jump={part}]").click()


def test_with_six_players_and_long_texts_all_that_matters_is_one_tap_away(visit, http):
    table = given.duel(http, filler=LONG, players=6, names=[name * 60 for name in "あいうえおか"])
    given.end_battle(table, 0, 1, filler=LONG)
    given.begin_battle(table, 1, 0)
    table.do(0, "use_ability", text=f"一手目{LONG}", stage=1)
    me = visit(viewport=PHONE).sit(table, 1)
    page = me.page
    assert me.form("use_ability").locator(".choose-overrides").bounding_box()["height"] < 250

    me.reach(given.strike(table, 0, 1, "dying", f"二手目{LONG}")["state"]["seq"])

    jump(me, "play")
    assert page.locator("#moves").bounding_box()["y"] < PHONE["height"] + 100
    assert page.locator(".bar").bounding_box()["height"] < 130
    expect(page.locator(".situation")).not_to_contain_text(re.compile("二手目|運命"))
    assert page.locator(".situation li", has_text="瀕死になります").evaluate(IN_SIGHT)
    jump(me, "moves")
    assert me.button("瀕死を受け入れる").evaluate(IN_SIGHT)
    jump(me, "secrets")
    assert page.locator(".secrets .fate").evaluate(IN_SIGHT) and page.locator(".secrets .fate").is_visible()
    expect(page.locator(".secrets")).not_to_contain_text("過去")
    jump(me, "board")
    assert page.locator(".board .props", has_text="看板").evaluate(IN_SIGHT)
    expect(page.locator(".secrets .fate")).to_be_hidden()
    assert not re.search(r"\d位|望み1号|効き目1号", page.locator("main").inner_text())
    expect(page.locator(".sheet[data-seat='1'] .backstories")).to_be_visible()
    page.locator(".latest").click()
    assert me.story.locator(".passage", has_text="二手目").evaluate(IN_SIGHT)
    assert page.locator(".sheets").bounding_box()["height"] < 2000
    assert page.evaluate("document.documentElement.scrollWidth") == PHONE["width"]

    entry = page.locator(".exchange li").last
    assert entry.bounding_box()["height"] < 250
    entry.get_by_role("button", name="続きを読む").click()
    assert entry.bounding_box()["height"] > 1000


def test_the_waiting_line_is_whole_at_320_px_and_a_banner_covers_nothing(visit, http):
    table = Table(http, players=5, names=[f"{name}という長い名前の人" for name in "あいうえお"])
    table.do(0, "start")
    table.do(0, "set_problem", text="大雪")
    me = visit(viewport={"width": 320, "height": 568}).expects_failed("net::").sit(table, 1)
    line = me.page.locator(".turn > p")
    expect(line).to_contain_text("あなた")
    assert line.evaluate("p => p.scrollWidth <= p.clientWidth && p.scrollHeight <= p.clientHeight + 1")

    me.page.route("**/stream?*", lambda route: route.abort())
    me.oversleep()
    expect(me.page.locator(".offline")).to_be_visible()
    jump(me, "play")

    banner, heading = (me.page.locator(each).bounding_box() for each in (".offline", ".guidance"))
    assert banner["y"] + banner["height"] <= heading["y"]


def test_a_duel_says_who_is_asked_and_why_a_move_is_missing(visit, http):
    table = given.duel(http, props=["傘"])
    table.do(0, "describe", text="傘で突く", props=given.moves_of(table, 0)["describe"]["choices"]["props"])
    offerer, asked, bystander = (visit(viewport=PHONE).sit(table, seat) for seat in range(3))
    expect(asked.page.locator(".barred")).to_contain_text("使える背景物がありません")
    expect(asked.page.locator(".situation")).to_contain_text("まだなのは")
    expect(bystander.page.locator(".bar.mine")).to_have_count(0)

    table.do(0, "end_battle")

    expect(asked.page.locator(".bar.mine")).to_contain_text("戦闘を終えるか")
    expect(asked.page.locator(".tap .primary")).to_have_text("戦闘を終える")
    expect(offerer.page.locator(".bar.mine")).to_have_count(0)

    against_a_bot = given.duel(http)
    against_a_bot.do(0, "hand_to_bot", target=1)
    line = offerer.sit(against_a_bot, 0).page.locator(".turn > p")
    expect(line).to_have_text(re.compile("^あなたの番です。.*終わります。$"))


def test_a_redraw_is_told_to_its_target_and_the_club_is_told_why_it_has_no_form(visit, http):
    table = given.finale(http, "redraw")
    table.do(1, "force_redraw", target=0)

    target, club = (visit(viewport=PHONE).sit(table, seat).page for seat in (0, 1))

    expect(target.locator(".situation")).to_contain_text("あなたの手札は引き直しになりました")
    expect(club.locator(".barred")).to_contain_text("この判定ではカードを出せません")
    expect(club.locator(".bar.mine")).to_have_count(0)


def test_the_start_player_opens_on_what_counts_keeps_the_problem_in_sight_and_can_read_each_gap(visit, http):
    table = Table(http)
    table.do(0, "start")
    me = visit(viewport=PHONE).sit(table, 0)
    expect(me.page.locator(".moves form")).to_have_attribute("data-command", "set_problem")
    assert me.page.locator(".situation li", has_text="物語を作ります").evaluate(IN_SIGHT)

    me.reach(table.do(0, "set_problem", text="消えた灯台守")["state"]["seq"])

    assert me.page.locator(".situation li", has_text="消えた灯台守").evaluate(IN_SIGHT)

    facts = [
        f"灯台守はその晩も、いつもと同じように岬へ向かい、{who}に会ってから、誰にも告げずに姿を消した"
        for who in "甲乙丙"
    ]
    for seat in range(3):
        table.do(seat, "create_character", name=f"人物{seat}")
        table.do(seat, "pick_handout", handout="diamond")
    for seat, fact in zip((1, 2, 0), facts, strict=True):
        table.do(seat, "declare_fact", text=fact)
    gaps = me.page.locator(".choose-fact small")
    expect(gaps).to_contain_text(facts)
    assert gaps.evaluate_all("gaps => gaps.every(gap => gap.scrollHeight <= gap.clientHeight + 1)")


def test_bell_opens_with_its_bell(visit, http):
    table = Table(http, "bell")
    table.do(0, "start")

    me = visit(viewport=PHONE).sit(table, 1)

    assert me.page.locator(".situation li", has_text="ｺﾞｫ-ﾝ").evaluate(IN_SIGHT)
