"""Taking back, bots in seats, a new host, and equal names."""

import pytest
from playwright.sync_api import expect

from tests.browser import given
from tests.browser.visitor import PHONE
from tests.support.client import Table, ok
from tests.support.receiver import Receiver, reply
from tests.support.server import Server, eventually

# A browser with no window is never out of sight, and refuses to notify.
LOOK_AWAY = """hidden => {
    Object.defineProperty(document, "hidden", {value: hidden, configurable: true});
    document.dispatchEvent(new Event("visibilitychange"));
}"""
NOTIFICATIONS = """
window.notified = [];
window.Notification = class {
    static permission = "default";
    static requestPermission = async () => (Notification.permission = "granted");
    constructor(title) { notified.push(title); }
    close() {}
}"""


@pytest.fixture(scope="module")
def receiver():
    with Receiver() as listening:
        yield listening


@pytest.fixture(scope="module")
def lenient(new_database, receiver):
    """A server with webhooks, whose guests need not wait for a host, and whose bots move only when they are told to."""
    with Server(new_database(), host_idle=0, bot_delay=60, webhook_origins=receiver.origin) as server:
        yield server


def test_a_move_is_taken_back_and_its_text_returns_to_the_form_and_the_bar_says_why_once_it_cannot_be(visit, http):
    table = given.duel(http)
    me, other = visit(viewport=PHONE).with_clock().sit(table, 1), visit().sit(table, 0)
    me.move("use_ability", {"text": "書きかけの", "harm": {"seat": 0, "level": "dead"}})
    expect(me.story.locator(".entry", has_text="書きかけの").locator(".take-back")).to_be_visible()
    expect(other.page.locator(".take-back")).to_have_count(0)
    me.reach(table.do(2, "say", text="え？", channel="table")["state"]["seq"])

    me.page.locator("[data-jump=story]").click()
    expect(me.page.locator(".bar .take-back")).to_be_in_viewport()
    me.tap(me.page.locator(".bar .take-back"))

    expect(me.page.locator(".moves [data-command=use_ability] textarea")).to_have_value("書きかけの")
    expect(me.page.locator("#moves")).to_be_in_viewport()
    expect(other.story.locator(".passage.undone")).to_contain_text("書きかけの")
    assert table.state()["step"] == "battle"

    table.do(1, "use_ability", text="書き直した", stage=1)
    table.do(0, "use_ability", text="受けて立つ", stage=1)
    me.page.locator(".bar .closed-move").click()
    (reason,) = (each["reason"] for each in ok(table.get(1, "/prompt"))["barred"] if each["command"] == "take_back")
    assert "あおい" in reason
    for where in (me.page.get_by_role("alert"), me.page.locator(".no-take-back")):
        expect(where).to_contain_text(reason)


def test_one_tap_opens_a_game_with_bots_that_move(visit):
    me = visit().open("/")

    me.page.locator(".alone [value=bell]").click()

    expect(me.page.locator("[data-command=create_fighter]")).to_be_visible()
    expect(me.page.locator(".sheet", has_text="ボット")).to_have_count(3)
    expect(me.page.locator(".turn > p")).to_contain_text("あなたの番です")
    expect(me.open("/").page.locator(".yours li")).to_contain_text("ボット3席")
    expect(me.page.locator(".yours .urgent")).to_be_visible()


def test_the_lobby_adds_a_bot_and_guests_see_the_order(visit, http):
    table = Table(http, players=2)
    host, guest = visit().with_clock().sit(table, 0), visit().sit(table, 1)

    host.tap(host.page.locator("[data-command=add_bot] button"))
    expect(guest.page.locator(".seats [data-seat='2']")).to_contain_text("ボット")
    host.tap(host.button("べにをひとつ前の席へ"))

    expect(guest.page.locator(".seats li").first).to_contain_text("べにあなたスタートプレイヤー")


def test_the_host_hands_a_seat_to_a_bot_and_its_player_comes_back(visit, http):
    table = Table(http, "bell")
    table.do(0, "start")
    host, away = visit().with_clock().sit(table, 0), visit().with_clock().sit(table, 1)
    form = host.unfold("host").locator("[data-command=hand_to_bot]")

    host.tap(host.option("target", 1, form))
    host.tap(form.locator(".primary"))

    assert "べに" in host.questions[0]
    expect(form.locator("[name=target]")).to_have_count(1)
    expect(form.locator(":checked")).to_have_count(0)
    expect(away.page.locator(".situation")).to_contain_text("ボットが代わりに")
    expect(away.story.locator(".edit")).to_have_count(2)
    expect(away.page.locator(".moves")).to_have_count(0)
    away.tap(away.page.locator(".come-back button"))
    expect(host.page.locator(".sheet[data-seat='1']")).to_contain_text("一部ボット")


def test_a_guest_is_led_to_choosing_a_new_host_and_is_then_told_so_and_given_an_invite_that_works(visit, lenient):
    table, me = Table(lenient.http, players=2), visit(lenient, viewport=PHONE).with_clock().expects_failed(403, 404)
    me.open(f"/s/{table.id}#invite={table.invite}").page.locator("[name=name]").fill("ちぐさ")
    me.page.keyboard.press("Enter")
    me.page.locator(".bar .remedy").wait_for()
    sent_out = ok(table.request("POST", 0, "/invite"))["invite"]

    me.page.locator(".bar .remedy").click()
    expect(form := me.page.locator("#new-host form")).to_be_in_viewport()
    me.tap(me.option("target", 2, form))
    me.tap(form.locator(".primary"))

    expect(me.button("ゲームを始める")).to_be_enabled()
    assert table.state()["host"] == 2
    shown = me.page.locator("[name=invite]").input_value().partition("=")[2]
    for table.invite in (shown, sent_out):
        ok(table.join("だいち"))
    expect(me.page.locator(".now-host")).to_contain_text("あなたがホストになりました")
    me.tap(me.button("わかりました"))
    expect(me.page.locator(".now-host, .remedy")).to_have_count(0)


def test_a_bot_has_one_name_and_waits_to_be_told_to_go_on_and_its_move_is_taken_back_with_mine(visit, lenient):
    table = Table(lenient.http, "bell", players=1)
    for command in ("add_bot", "add_bot", "start"):
        table.do(0, command)
    head = table.do(0, "create_fighter", name="闘士", trait="裸足", ability={"name": "熱", "description": "溶かす"})
    me = visit(lenient, viewport=PHONE).with_clock().sit(table, 0)
    assert table.state()["seq"] == head["state"]["seq"]

    me.tap(me.page.locator(".bar .hurry"))

    me.reach(head["state"]["seq"] + 1)
    bot = table.state()["players"][table.events()[-1]["seat"]]
    expect(me.page.locator(f".sheet[data-seat='{bot['seat']}'] .person > :last-child")).to_have_text(
        f"{bot['name']}ボット"
    )
    me.tap(me.page.locator(".bar .take-back"))
    expect(me.page.locator(".moves [name=trait]")).to_have_value("裸足")
    assert len(me.questions) == 1


def test_a_claim_against_a_host_who_is_here_says_when_to_try_again(visit, http):
    me = visit().with_clock().expects_failed(409).sit(Table(http), 1)
    form = me.unfold("new-host")

    me.tap(me.option("target", 1, form))
    me.tap(form.locator(".primary"))

    expect(me.page.get_by_role("alert")).to_contain_text("あと10分")


def test_equal_names_are_told_apart_as_the_captions_do(visit, http):
    table = Table(http, names=["葵", "葵\u200b", "葵"])
    table.do(2, "say", text="どの葵？")

    me = visit().sit(table, 0)

    expect(me.page.locator(".seats b")).to_have_text(["葵", "葵（2）", "葵（3）"])
    expect(me.story.locator(".passage b")).to_have_text("葵（3）")
    expect(me.story).to_contain_text("葵（3）が席に着いた")


def test_the_host_adds_and_removes_a_webhook_and_learns_why_one_ended_only_where_the_operator_allows_it(
    visit, http, lenient, receiver
):
    inbox = receiver.inbox()
    table = Table(lenient.http)
    host = visit(lenient).with_clock().sit(table, 0)
    form = host.unfold("host").locator(".hooks")

    form.locator("[name=url]").fill(inbox.url)
    assert inbox.url not in host.stored()
    host.tap(host.button("追加する"))
    expect(form.locator("li")).to_contain_text(receiver.origin)
    table.do(1, "say", text="届きますか")
    eventually(lambda: "届きますか" in "".join(inbox.contents))
    host.tap(host.button("外す", form))
    expect(form.locator("li")).to_have_count(0)

    form.locator("[name=url]").fill(receiver.inbox(reply(401, b'{"code": 50027}')).url)
    host.tap(host.button("追加する"))
    expect(form.locator("li")).to_contain_text("停止しました")
    host.page.reload()
    expect(host.page.locator(".hook-trouble")).to_contain_text("URLを最後までコピーし直して")
    host.tap(host.button("閉じる"))
    expect(host.page.locator(".hook-trouble")).to_have_count(0)

    elsewhere = Table(http)
    with host.page.expect_response("**/hooks?*") as answer:
        host.open(str(http.base_url.join(f"/s/{elsewhere.id}#seat={elsewhere.tokens[0]}"))).unfold("host")
    assert answer.value.status == 403
    expect(host.page.locator(".hooks")).to_have_count(0)


def test_a_call_shows_in_a_background_tabs_title_by_a_notification_and_in_a_players_own_channel(
    visit, lenient, receiver
):
    table, inbox = given.finale(lenient.http, "discuss", title="冬の卓"), receiver.inbox()
    me = visit(lenient).with_clock()
    me.page.add_init_script(NOTIFICATIONS)
    settings = me.sit(table, 1).unfold("calls")
    settings.locator("[name=notify]").click()
    settings.locator("[name=url]").fill(inbox.url)
    me.tap(me.button("追加する"))
    expect(settings.locator("li")).to_contain_text(receiver.origin)
    assert ok(table.get(0, "/hooks"))["hooks"] == []

    me.page.evaluate(LOOK_AWAY, True)
    proposal = given.propose(table, 0, "船が沈んだ")
    expect(me.page).to_have_title("【あなたの番】冬の卓 | 語り部")
    me.reach(table.do(2, "agree", proposal=proposal)["state"]["seq"])
    assert me.page.evaluate("notified") == ["【あなたの番】冬の卓"]
    eventually(lambda: "船が沈んだ" in "".join(inbox.contents))

    me.page.evaluate(LOOK_AWAY, False)
    expect(me.page).to_have_title("● 冬の卓 | 語り部")
    me.tap(me.button("外す", settings))
    expect(settings.locator("li")).to_have_count(0)
