"""The download panel."""

from playwright.sync_api import expect

from tests.browser import given
from tests.support.client import Table, ok

TOKYO = "Asia/Tokyo"
OPTIONS = "fields => [...new Set(fields.map(field => field.name))]"


def save(me):
    with me.page.expect_download() as download:
        me.page.get_by_role("button", name="ダウンロード").click()
    return download.value.path().read_bytes()


def test_a_seat_downloads_every_format_of_a_private_story_with_the_options_that_it_obeys(visit, http):
    table = given.finale(http, "discuss", title="岬の灯")
    table.do(1, "say", text="ここだけの話", channel="table")
    table.do(0, "abandon")
    me, files, options = visit(timezone_id=TOKYO).sit(table, 1), {}, {}
    panel = me.unfold("downloads")
    me.option("chatter", True).check()
    me.option("sheets", True).check()

    for name in ("html", "epub", "md", "txt", "ccfolia", "json", "archive"):
        me.option("format", name).check()
        files[name], options[name] = save(me), set(panel.locator(".settings [name]").evaluate_all(OPTIONS))

    assert files.pop("epub").startswith(b"PK")
    asked = {"chatter": True, "sheets": True, "secrets": False, "tz": TOKYO}
    assert files == {name: table.get(1, f"/export/{name}", **asked).content for name in files}
    assert files["md"] != table.get(1, "/export/md", **asked | {"tz": "UTC"}).content
    assert files["md"] != table.get(1, "/export/md", **asked | {"sheets": False}).content
    assert "ここだけの話" in files["md"].decode()
    assert options.pop("archive") == {"chatter"}
    assert {name: own - options["md"] for name, own in options.items() if own != options["md"]} == {
        "html": {"writing"},
        "epub": {"writing"},
        "txt": {"site"},
        "ccfolia": {"tabs"},
    }
    me.option("chatter", False).check()
    assert "ここだけの話" not in save(me).decode()


def test_in_mid_game_a_file_holds_no_secret_unless_asked_and_can_be_one_chapter(visit, http):
    table = Table(http, "bell").play(until=lambda state: state["phase"] != "preparation")
    secret = next(e["secret"]["text"] for e in table.events(1) if (e["type"], e["seat"]) == ("wish_written", 1))
    me = visit().sit(table, 1)
    panel = me.unfold("downloads")
    me.option("format", "md").check()

    expect(panel.get_by_role("status")).to_contain_text("誰の秘密も入りません")
    expect(panel.locator("[name=secrets]")).to_have_count(2)
    assert secret not in save(me).decode()
    me.option("secrets", 1).check()
    expect(panel.get_by_role("status")).to_contain_text("べにの視点")
    assert secret in save(me).decode()

    me.page.reload()
    me.unfold("downloads").locator("[name=one-chapter]").select_option("2")
    assert save(me) == ok(table.get(1, "/export/md", secrets=False, chapter=2)).content
