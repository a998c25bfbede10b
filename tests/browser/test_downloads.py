"""The download panel."""

from urllib.parse import unquote

from playwright.sync_api import expect

from tests.browser import given
from tests.support.client import Table, ok

TOKYO = "Asia/Tokyo"
ELSEWHERE = "Intl.DateTimeFormat.prototype.resolvedOptions = () => ({timeZone: 'Mars/Olympus'})"
OPTIONS = "fields => [...new Set(fields.map(field => field.name))]"


def download(me):
    with me.page.expect_download() as started:
        me.page.get_by_role("button", name="ダウンロード").click()
    return started.value


def save(me):
    return download(me).path().read_bytes()


def test_a_seat_downloads_every_format_of_a_private_story_with_the_options_that_it_obeys(visit, http):
    table = given.finale(http, "discuss", title="岬の灯")
    table.do(1, "say", text="ここだけの話", channel="table")
    table.do(0, "abandon")
    me, files, options = visit(timezone_id=TOKYO).sit(table, 1), {}, {}
    panel = me.unfold("downloads")
    me.option("chatter", True).check()
    me.option("sheets", True).check()

    for name in ("html", "epub", "md", "txt", "ccfolia", "csv", "json", "archive"):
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
        "csv": {"readings"},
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


def test_a_download_begins_from_the_style_and_keeps_its_chapters_in_a_zone_that_the_server_lacks(visit, http):
    table, me = Table(http), visit().expects_failed(422)
    me.page.add_init_script(ELSEWHERE)
    me.sit(table, 1).line.fill("よろしく")
    me.line.press("Enter")
    expect(me.story.locator(".chatter")).to_contain_text("よろしく")
    table.do(0, "start")
    table.say(1, "待って...")
    table.do(0, "abandon")
    table.say(1, "おつかれさま")
    me.reach(table.do(0, "set_style", names="character", tidy=True)["state"]["seq"])
    panel = me.unfold("downloads")
    me.option("format", "txt").check()
    me.option("site", "narou").check()
    expect(me.option("names", "character")).to_be_checked()
    panel.locator("[name=one-chapter]").select_option("1")
    length = ok(table.get(1, "/export/json", secrets=False))["chapters"][0]["length"]
    expect(panel.locator(".excerpt .barring")).to_contain_text(f"{length}字です。小説家になろうには、200字未満")

    def expected(**asked):
        return ok(table.get(1, "/export/txt", site="narou", secrets=False, chatter=True, **asked))

    me.option("chatter", True).check()
    saved, wanted = download(me), expected(chapter=2)
    assert saved.path().read_bytes() == wanted.content
    assert saved.suggested_filename == unquote(wanted.headers["content-disposition"].partition("UTF-8''")[2])
    expect(panel.locator("[name=one-chapter]")).to_have_value("2")
    panel.locator("[name=last-chapter]").select_option("3")
    me.option("tidy", False).check()
    assert save(me) == expected(chapter="2-3", tidy=False).content

    panel.locator("[name=one-chapter]").select_option("1")
    me.option("chatter", False).check()
    me.button("ダウンロード").click()
    expect(me.page.locator(".notice")).to_contain_text("章を選び直してください")
