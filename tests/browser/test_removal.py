"""Removing a name and leaving a story, on a phone, while a stranger has it open."""

from playwright.sync_api import expect

from tests.browser import given
from tests.browser.editor import Editor
from tests.browser.visitor import PHONE
from tests.support.client import Table
from tests.support.server import Server, succeeds


def test_a_name_is_found_replaced_and_gone_from_every_open_page_and_what_is_left_has_its_remedy(visit, http):
    table = Table(http, names=["あおい", "ヤマダ", "ちぐさ"], visibility="unlisted")
    table.do(0, "start")
    table.say(1, "ヤマダです", voice="npc", speaker="ヤマダ駅長")
    table.say(1, "やまだと読む")
    table.do(1, "amend", event=table.say(1, "ﾔﾏﾀﾞかも"), field="text", text="誰かも")
    others = table.say(2, "ヤマダさん！")
    table.do(0, "abandon")
    stranger = visit().open(f"/s/{table.id}#at={others}")
    host, me = Editor(visit(), table, 0), visit(viewport=PHONE).sit(table, 1)
    expect(stranger.story).to_contain_text("ヤマダさん")

    me.line.fill("ヤマダより")
    panel = me.unfold("removal")
    panel.locator("[name=find]").fill("ヤマダ ")
    me.page.keyboard.press("Enter")
    expect(panel.get_by_role("status")).to_have_text("6か所で見つかりました。")
    panel.locator("[name=text]").fill("紅")
    me.button("3か所を置き換える").click()

    expect(panel.get_by_role("status")).to_contain_text("まだ3か所")
    expect(panel.locator("li", has_text="ヤマダさん")).to_contain_text("直せるのは、ちぐさかホストです。")
    panel.locator("li", has_text="ﾔﾏﾀﾞかも").locator("[value=erase]").click()
    panel.locator("li", has_text="やまだと読む").locator("[value=edit]").click()
    panel.locator("li textarea").fill("べにと読む")
    me.button("保存").click()
    expect(panel.locator("li")).to_have_count(1)
    assert ("ヤマダ" in me.stored(), me.line.input_value()) == (False, "紅より")

    table.do(0, "replace_words", find="ヤマダ", text="紅")
    expect(panel.get_by_role("status")).to_contain_text("もう残っていません")
    expect(stranger.story).to_contain_text("紅さん")
    host.settle()
    for page in (stranger.page, host.page):
        expect(page.locator("body")).not_to_contain_text("ヤマダ")
        assert [name for name in ("ヤマダ", "やまだ", "ﾔﾏﾀﾞ") if name in page.content()] == []
    assert "誰かも" in table.get(None, "/export/md").text


def test_ruby_that_stood_over_a_replaced_name_is_pointed_out(visit, http):
    table = Table(http)
    table.say(1, "｜山田《やまだ》は雪《ゆき》を見た。")
    panel = visit(viewport=PHONE).sit(table, 0).unfold("removal")
    panel.locator("[name=find]").fill("山田")
    panel.locator("[value=find]").click()
    panel.locator("[name=text]").fill("紅")
    panel.locator("[value=replace]").click()

    panel.get_by_role("button", name="ルビの").click()
    panel.locator("[name=text]").fill("べに")
    panel.locator("[value=replace]").click()

    expect(panel.get_by_role("status")).to_contain_text("もう残っていません")
    assert "｜紅《べに》は雪《ゆき》を見た。" in table.get(0, "/events").text


def test_a_guest_withdraws_and_vetoes_under_a_lock_and_the_host_sees_why_it_stays_private(visit, http):
    table = given.duel(http, visibility="public")
    given.strike(table, 1, 0, "wounded", "山田流の一撃")
    table.do(0, "abandon")
    table.do(0, "lock_story", locked=True)
    me, host = visit(viewport=PHONE).with_clock().sit(table, 1), visit().sit(table, 0)
    stranger = visit().expects_failed(404).open(f"/s/{table.id}#at={table.state()['seq']}&as=all")
    expect(stranger.story).to_contain_text("山田流")

    me.tap(me.unfold("leaving").locator("[value=withdraw]"))
    for visitor in (me, host, stranger):
        for text in ("山田流", "べに", "闘士1", "望み1号", "力1号"):
            expect(visitor.page.locator("body")).not_to_contain_text(text)
    me.tap(me.page.locator("[value=veto]"))

    expect(stranger.page.locator("main")).to_contain_text("卓が見つかりません")
    expect(host.page.locator(".title .vetoes")).to_contain_text("公開を拒否している人")
    me.tap(me.button("公開の拒否を取り下げる"))
    expect(host.page.locator(".vetoes")).to_have_count(0)


def test_the_replay_links_to_the_operator_whose_hiding_is_told_to_the_seats(visit, new_database):
    with Server(new_database(), contact="https://example.org/report") as server:
        table = given.finished(server.http, visibility="public")
        host, stranger = visit(server).sit(table, 0), visit(server).expects_failed(404).open(f"/s/{table.id}")
        expect(stranger.page.get_by_role("link", name="この物語を通報する")).to_have_attribute(
            "href", "https://example.org/report"
        )

        succeeds("hide", table.id, database=server.database)

        expect(host.page.locator(".title .hidden")).to_contain_text("運営者")
        expect(host.page.get_by_role("link", name="物語を通して読む")).to_have_count(0)
        expect(stranger.page.locator("main")).to_contain_text("卓が見つかりません")
        for visitor in (host, stranger):
            visitor.page.close()
