"""No link, lost answer or second seat costs a player their seat, and none leads to a dead end."""

import json

from playwright.sync_api import expect

from tests.browser import given
from tests.support.client import Table, ok


def lose_first_answer(visitor, pattern):
    """The request reaches the server, and its answer goes nowhere. Gives the key of each try."""
    keys = []

    def route_it(route):
        if route.request.method != "POST":
            return route.continue_()
        keys.append(route.request.headers["idempotency-key"])
        if len(keys) > 1:
            return route.continue_()
        assert route.fetch().ok
        return route.abort()

    visitor.expects_failed("net::").page.route(pattern, route_it)
    return keys


def test_each_tab_keeps_the_seat_that_it_last_chose_and_a_shared_phone_is_passed_before_a_hand_shows(visit, http):
    table = given.finale(http, "redraw")
    host = visit().sit(table, 0)
    tab = host.context.new_page()

    tab.goto(f"/s/{table.id}#seat={table.tokens[1]}")
    expect(tab.locator(".own-seats [aria-current=true]")).to_have_text("べに")
    host.page.reload()

    expect(host.page.locator(".own-seats [aria-current=true]")).to_have_text("あおい")
    tab.locator(".own-seats a", has_text="あおい").click()
    expect(tab.locator("h1")).to_have_text("端末をあおいに渡してください")
    tab.reload()
    expect(tab.locator(".passing")).to_be_visible()
    expect(tab.locator("[data-card]")).to_have_count(0)
    tab.get_by_role("button", name="あおいです").press("Enter")
    expect(tab.locator("#host")).to_be_visible()

    tab.go_back()
    tab.reload()

    expect(tab.locator(".own-seats [aria-current=true]")).to_have_text("あおい")
    expect(tab.locator(".hand [data-card]")).to_have_count(2)


def test_what_the_released_pages_stored_still_gives_the_seat_the_draft_and_the_waiting_move(visit, http):
    table = Table(http)
    table.do(0, "start")
    line = {"key": "1-2-3-4", "command": "say", "body": {"text": "昨日の台詞"}, "form": "say", "typed": {}}
    stored = {
        f"seat/{table.id}": {"id": table.id, "seat": 1, "token": table.tokens[1], "game": "finale", "visited": 1},
        f"draft/{table.id}/1/suggest_problem": {"text": "昨日の候補"},
        f"pending/{table.id}/1/say": line,
    }
    me = visit().open("/")
    me.page.evaluate(
        "entries => Object.assign(localStorage, entries)",
        {f"kataribe/{name}": json.dumps(value) for name, value in stored.items()},
    )

    me.open(f"/s/{table.id}")

    expect(me.story).to_contain_text("昨日の台詞")
    expect(me.form("suggest_problem").locator("textarea")).to_have_value("昨日の候補")
    me.open("/").sit(table, 2)
    expect(me.page.locator(".own-seats a")).to_have_text(["べに", "ちぐさ"])


def test_a_table_whose_answer_was_lost_is_opened_once_across_a_reload_and_its_link_is_asked_for_once(visit):
    me = visit().open("/")
    keys = lose_first_answer(me, "**/v1/sessions")
    me.page.get_by_label("プレイヤー名").fill("あおい")
    me.page.keyboard.press("Enter")
    expect(me.page.get_by_role("alert")).to_contain_text("つながりません")

    me.page.reload()
    me.button("卓を立てる").click()

    me.button("控えました").click()
    assert len(keys) == 2 and keys[0] == keys[1] and len(keys[0]) >= 32
    me.page.reload()
    expect(me.line).to_be_visible()
    expect(me.page.locator(".keep-link")).to_have_count(0)


def test_a_join_whose_answer_was_lost_finds_its_seat_after_a_reload_though_the_game_has_started(visit, http):
    table, me = Table(http, players=2), visit()
    lose_first_answer(me, "**/seats")
    me.expects_failed(404).open(f"/s/{table.id}#invite={table.invite}").page.locator("[name=name]").fill("ちぐさ")
    me.page.keyboard.press("Enter")
    expect(me.page.get_by_role("alert")).to_contain_text("つながりません")
    table.do(0, "start")

    me.page.reload()

    expect(me.page.locator(".sheet[data-seat='2']")).to_contain_text("ちぐさあなた")
    assert len(table.state()["players"]) == 3


def test_a_host_whose_new_link_was_lost_is_not_locked_out(visit, http):
    table = Table(http)
    me, sent = visit().expects_failed(401, 404, "net::").sit(table, 0), []
    me.page.route("**/token", lambda route: sent.append(route.fetch()), times=1)
    me.button("席のリンクを作り直す", me.unfold("seat")).click()
    expect(me.page.locator("main")).to_contain_text("このブラウザの席は使えなくなりました")

    me.page.reload()

    expect(me.page.locator("#host")).to_be_visible()
    assert me.token(table.id) != table.tokens[0]


def test_an_invite_offers_no_watching_of_a_private_table_and_asks_no_name_once_it_has_started(visit, http):
    table = Table(http, title="冬の卓")
    page = visit().expects_failed(404, 409).open(f"/s/{table.id}#invite={table.invite}").page
    expect(page.locator("main")).to_contain_text("冬の卓")
    expect(page.get_by_role("link", name="観戦")).to_have_count(0)
    table.do(0, "start")
    table.do(0, "set_visibility", visibility="unlisted")

    page.reload()

    expect(page.get_by_role("status")).to_contain_text("もう始まっている")
    expect(page.locator("[name=name]")).to_have_count(0)
    page.get_by_role("link", name="観戦").click()
    expect(page.locator(".title")).to_contain_text("観戦中")


def test_a_removed_player_is_told_so_and_not_sent_for_a_seat_link(visit, http):
    table = Table(http, visibility="unlisted")
    me = visit().expects_failed(401).sit(table, 2)

    table.do(0, "remove_player", target=2)

    expect(me.page.locator(".lost")).to_contain_text("この卓から外されました")
    expect(me.page.locator(".lost")).not_to_contain_text("席のリンク")


def test_your_tables_shows_how_each_stands_now_and_drops_the_erased(visit, http):
    tables = waiting, ended, erased = [Table(http, title=title) for title in ("待つ卓", "終えた卓", "消えた卓")]
    me = visit().expects_failed(410)
    for table in tables:
        me.sit(table, 0)
    me.open("/stories")
    waiting.do(0, "start")
    ended.do(0, "abandon")
    ok(erased.request("DELETE", 0))

    me.open("/")

    expect(me.page.locator(".yours .tag")).to_have_text(["中断", "あなたの番"])
    assert erased.id not in me.stored()
    me.page.get_by_role("link", name="APIドキュメント").click()
    expect(me.page).to_have_url("/docs")
