"""Amending and retracting, and finding stories in the reading room."""

from playwright.sync_api import expect

from tests.browser import given
from tests.support.client import Table


def edit(visitor, seq):
    entry = visitor.page.locator(f"[data-event='{seq}']")
    entry.get_by_role("button", name="編集").click()
    return entry


def test_a_line_is_amended_and_then_retracted_on_every_page_during_play(visit, http):
    table = Table(http)
    table.do(0, "start")
    seq = table.say(1, "本名は山田です")
    author, other = visit().sit(table, 1), visit().sit(table, 2)
    line = other.page.locator(f"[data-event='{seq}']")
    expect(line.locator(".edit")).to_have_count(0)

    entry = edit(author, seq)
    entry.locator("textarea").fill("名乗るほどの者では")
    entry.get_by_role("button", name="保存").click()
    expect(line).to_contain_text("名乗るほどの者では")
    assert "山田" not in table.get(1, "/events").text
    expect(author.page.locator(".reviser")).to_have_count(0)
    edit(author, seq).get_by_role("button", name="完全に消す").click()

    expect(line).to_contain_text("〔非表示〕")
    assert "山田" not in other.page.content()
    assert "名乗る" not in other.page.content()


def test_in_play_one_save_corrects_every_field_and_a_secret_says_that_it_cannot_change(visit, http):
    table = given.duel(http)
    seq = next(event["seq"] for event in table.events() if (event["type"], event["seat"]) == ("fighter_created", 1))
    me = visit().sit(table, 1)
    entry = edit(me, seq)
    expect(entry).to_contain_text("伏せてある内容は")

    entry.locator("[name=name]").fill("灰谷")
    entry.locator("[name=trait]").fill("真冬に裸足")
    me.button("保存").click()

    expect(me.page.locator(".sheet[data-seat='1']")).to_contain_text("灰谷べに · あなた真冬に裸足")
    expect(me.page.locator(".reviser")).to_have_count(0)
    assert "闘士1" not in me.page.content() + me.stored() + table.get(1, "/events").text


def test_a_fact_can_be_corrected_in_play_but_not_erased(visit, http):
    table = given.finale(http, "discuss")
    me = visit().sit(table, 0)
    entry = edit(me, given.last(table, "fact_declared")["seq"])
    expect(entry).to_contain_text("消すことも覆すこともできません")
    expect(entry.locator(".danger")).to_have_count(0)

    entry.locator("textarea").fill("灯が消えた")
    me.button("保存").click()

    expect(me.page.locator(".column")).to_contain_text("灯が消えた")


def test_an_unsent_correction_leaves_storage_when_its_text_is_erased(visit, http):
    table = Table(http)
    seq = table.say(1, "本名は山田です")
    me = visit().sit(table, 1)
    edit(me, seq).locator("textarea").fill("本名は山田でした")
    assert "山田" in me.open("/").stored()
    table.do(0, "retract", event=seq)

    me.sit(table, 1)

    assert "山田" not in me.stored() + me.page.content()


def test_once_it_is_over_a_fighter_is_renamed_and_a_secret_erased_and_the_chain_still_holds(visit, http):
    table = Table(http, "bell").play(until=lambda state: state["phase"] == "greeting")
    table.do(0, "abandon")
    own = {event["type"]: event for event in table.events(1) if event["seat"] == 1}
    me = visit().sit(table, 1)
    expect(me.page.locator(".secrets dt")).to_have_text(["運命", "願い", "異能力"])

    edit(me, own["fighter_created"]["seq"]).locator("[name=name]").fill("名無し")
    me.page.keyboard.press("Enter")
    expect(me.page.locator(".sheet[data-seat='1']")).to_contain_text("名無し")
    expect(me.page.locator(".reviser")).to_have_count(0)
    edit(me, own["wish_written"]["seq"]).get_by_role("button", name="秘密を完全に消す").click()

    expect(me.page.locator(".secrets dt")).to_have_text(["運命", "異能力"])
    expect(me.page.locator(".proof")).to_contain_text(table.events()[-1]["hash"])


def test_the_reading_room_searches_filters_pages_and_opens_a_story(visit, http):
    for title in ("書架のネコ一", "書架のネコ二"):
        given.finished(http, title=title, visibility="public")
    reader = visit().open("/stories")
    page, books = reader.page, reader.page.locator(".volume h2 a")
    page.route("**/v1/stories?*", lambda route: route.continue_(url=f"{route.request.url}&limit=1"))

    page.get_by_role("searchbox").fill("書架のねこ")
    page.keyboard.press("Enter")
    expect(books).to_have_text(["書架のネコ二"])
    page.get_by_role("button", name="もっと見る").click()
    expect(books).to_have_text(["書架のネコ二", "書架のネコ一"])
    reader.option("filter", "bell").check()
    expect(page.get_by_role("status").first).to_have_text("当てはまる物語はありません。")
    reader.option("filter", "finale").check()
    page.reload()

    expect(page.get_by_role("searchbox")).to_have_value("書架のねこ")
    books.first.click()
    expect(page.get_by_role("heading", level=1)).to_have_text("書架のネコ二")
