"""Amending and retracting, and finding stories in the reading room."""

from playwright.sync_api import expect

from tests.support.client import Table


def edit(visitor, seq):
    entry = visitor.page.locator(f"[data-event='{seq}']")
    entry.get_by_role("button", name="編集").click()
    return entry


def test_a_line_is_amended_and_then_retracted_on_every_page_during_play(visit, http):
    table = Table(http)
    table.do(0, "start")
    table.do(1, "suggest_problem", text="動かせない候補")
    seq = table.do(1, "say", text="本名は山田です")["events"][0]["seq"]
    author, other = visit().sit(table, 1), visit().sit(table, 2)
    line = other.page.locator(f"[data-event='{seq}']")
    expect(author.page.locator(f"[data-event='{seq - 1}'] .edit")).to_have_count(0)
    expect(line.locator(".edit")).to_have_count(0)

    entry = edit(author, seq)
    entry.locator("textarea").fill("名乗るほどの者では")
    entry.get_by_role("button", name="書き直す").click()
    expect(line).to_contain_text("名乗るほどの者では")
    edit(author, seq).get_by_role("button", name="取り消す").click()

    expect(line).to_contain_text("〔非表示〕")
    assert "山田" not in other.page.content()
    assert "名乗る" not in other.page.content()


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
    edit(me, own["wish_written"]["seq"]).get_by_role("button", name="秘密を取り消す").click()

    expect(me.page.locator(".secrets dt")).to_have_text(["運命", "異能力"])
    expect(me.page.locator(".proof")).to_contain_text(table.events()[-1]["hash"])


def test_the_reading_room_searches_filters_pages_and_opens_a_story(visit, http):
    for title in ("書架のネコ一", "書架のネコ二"):
        Table(http, title=title, visibility="public").play()
    reader = visit().open("/stories")
    page, books = reader.page, reader.page.locator(".book b")
    page.route("**/v1/stories?*", lambda route: route.continue_(url=f"{route.request.url}&limit=1"))

    page.get_by_role("searchbox").fill("書架のねこ")
    page.keyboard.press("Enter")
    expect(books).to_have_text(["書架のネコ二"])
    page.get_by_role("button", name="もっと見る").click()
    expect(books).to_have_text(["書架のネコ二", "書架のネコ一"])
    reader.option("filter", "bell").check()
    expect(page.get_by_role("status")).to_have_text("当てはまる物語はありません。")
    reader.option("filter", "finale").check()
    page.reload()

    expect(page.get_by_role("searchbox")).to_have_value("書架のねこ")
    books.first.click()
    expect(page.get_by_role("heading", level=1)).to_have_text("書架のネコ二")
