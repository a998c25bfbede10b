"""Invites, seat links, spectators and the host's controls."""

from playwright.sync_api import expect

from tests.support.client import Table
from tests.support.server import Server


def test_a_seat_link_carries_a_player_to_another_device_and_its_token_is_in_no_url(visit, http):
    table, urls = Table(http), []
    desk, phone = visit().sit(table, 2), visit()
    phone.page.on("request", lambda request: urls.append(request.url))

    phone.open(desk.unfold("seat").locator("[name=seat-link]").input_value()).say("こちらから")

    expect(desk.story.locator(".passage")).to_have_text("ちぐさこちらから")
    assert not [url for url in [*urls, phone.page.url] if table.tokens[2] in url]
    expect(phone.open("/").page.locator(".yours a")).to_have_attribute(
        "href", str(http.base_url.join(f"/s/{table.id}"))
    )


def test_the_host_hands_a_seat_over_by_a_link_that_outlasts_a_reload_and_its_old_browser_is_told(visit, http):
    table = Table(http)
    host, old, new = visit().sit(table, 0), visit().expects_failed(401, 404).sit(table, 1), visit()
    controls = host.unfold("host")

    host.option("seat", 1).check()
    controls.get_by_label("代わりに入る人の名前").fill("えま")
    controls.get_by_role("button", name="席を渡し直す").click()
    expect(link := host.page.locator("[name=issued-link]")).to_be_in_viewport()
    host.page.reload()
    new.open(link.input_value())

    expect(new.page.locator(".seats [data-seat='1']")).to_contain_text("えまあなた")
    expect(old.page.locator("main")).to_contain_text("このブラウザの席は使えなくなりました")
    host.button("送りました").press("Enter")
    expect(link).to_have_count(0)
    assert new.token(table.id) not in host.stored()


def test_the_host_renews_the_invite_removes_a_player_and_sets_the_order(visit, http):
    table = Table(http, players=4)
    host, late = visit().sit(table, 0), visit().expects_failed(403, 404)

    host.page.get_by_role("button", name="新しい招待リンクを作る").click()
    expect(host.page.locator("[name=invite]")).to_be_visible()
    late.open(f"/s/{table.id}#invite={table.invite}")
    expect(late.page.get_by_role("status")).to_contain_text("招待コードが違うか")

    host.page.locator("[data-seat='1'] .remove").click()
    expect(host.page.locator(".seats li")).to_have_count(3)
    host.page.get_by_role("button", name="ちぐさをひとつ前の席へ").click()
    expect(host.page.locator(".seats li").first).to_contain_text("ちぐさ")
    host.page.get_by_role("button", name="ゲームを始める").click()
    expect(host.page.locator(".turn > p")).to_contain_text("ちぐさの番です")
    assert [player["seat"] for player in table.state()["players"]] == [2, 0, 3]


def test_a_spectator_has_no_controls_hears_no_chatter_and_is_shut_out_while_the_table_is_private(visit, http):
    table = Table(http, visibility="unlisted")
    table.do(0, "start")
    host, spectator = visit().sit(table, 0), visit().expects_failed(404).open(f"/s/{table.id}")
    table.do(1, "say", text="内緒の雑談", channel="table")
    table.do(1, "say", text="表の台詞")

    expect(host.story.locator(".passage > p")).to_have_text(["内緒の雑談", "表の台詞"])
    expect(spectator.story.locator(".passage > p")).to_have_text(["表の台詞"])
    expect(spectator.page.locator(".moves, .composer, .edit, #host, #seat")).to_have_count(0)
    host.unfold("host")
    host.option("visibility", "private").click()
    expect(spectator.page.locator("main")).to_contain_text("卓が見つかりません")
    expect(spectator.page.locator("main")).not_to_contain_text("トークン")
    host.option("visibility", "unlisted").click()
    expect(spectator.story).to_contain_text("表の台詞")
    assert len(host.questions) == 1


def test_the_host_abandons_and_erases_a_table_and_it_leaves_the_list(visit, http):
    table = Table(http)
    table.do(0, "start")
    host = visit().expects_failed(410).sit(table, 0)
    controls = host.unfold("host")

    controls.get_by_role("button", name="中断する").click()
    expect(host.page.locator(".proof")).to_have_attribute("data-result", "sound")
    controls.get_by_role("button", name="卓を削除する").click()

    expect(host.page.locator(".home")).to_be_visible()
    expect(host.page.locator(".yours")).to_have_count(0)
    assert table.get(0).status_code == 410


def test_an_operators_key_is_asked_for_in_plain_words_for_whatever_was_tapped_and_never_stored(visit, new_database):
    key = "a-long-key-of-the-operator"
    with Server(new_database(), operator_key=key) as server:
        host = visit(server, locale="en-GB").expects_failed(401, "net::").open("/")
        host.page.get_by_label("Player name").fill("Ash")
        host.page.locator(".alone [value=finale]").click()
        host.button("Cancel").click()
        expect(host.page.get_by_role("alert")).to_have_text("No table was opened, since that needs the operator's key.")

        host.page.locator(".alone [value=bell]").click()
        expect(host.page.get_by_role("dialog")).to_contain_text("Ask whoever runs the server")
        host.give_key(key)

        expect(host.page.locator("[data-command=create_fighter]")).to_be_visible()
        host.open("/").page.get_by_label("Player name").press("Enter")
        host.give_key(key)
        expect(host.page.locator("[name=invite]")).to_be_visible()
        table = Table.existing(server.http, session_id := host.page.url.rpartition("/")[2], [host.token(session_id)])
        table.do(0, "abandon")
        host.page.locator("#again summary").click()
        host.option("game", "bell").press("Space")
        host.button("Play again").press("Enter")
        host.give_key(key)
        expect(host.page.locator(".game-bell .lobby")).to_be_visible()
        assert key not in host.stored() + host.page.evaluate("JSON.stringify(sessionStorage)")


def test_the_language_and_the_theme_are_switched_and_remembered_and_too_old_a_browser_is_told_so(visit):
    page = visit(color_scheme="light").open("/").page

    page.get_by_role("button", name="明るさを切り替える").click()
    page.get_by_role("button", name="English").click()

    expect(page.locator(".choose-game")).to_contain_text("The Bell Tolls for a Wish")
    expect(page.locator("#too-old")).to_be_hidden()
    expect(page.locator("html")).to_have_attribute("lang", "en")
    expect(page.locator("html")).to_have_css("color-scheme", "dark")

    page.add_init_script("delete Array.prototype.toSorted")
    page.reload()
    expect(page.locator("body")).to_contain_text("This browser is too old", use_inner_text=True)
    expect(page.locator("#page")).to_be_empty()
