"""Reloads, lost answers and restarts lose nothing and repeat nothing."""

import pytest
from playwright.sync_api import expect

from tests.support.client import Table
from tests.support.rows import copy_database
from tests.support.server import Server

COUNT_STREAMS = """
    window.streams = {opened: 0, open: 0};
    const fetchAsUsual = fetch;
    window.fetch = (url, options) => {
        if (url.includes("/stream")) {
            streams.opened++, streams.open++;
            options.signal.addEventListener("abort", () => streams.open--);
        }
        return fetchAsUsual(url, options);
    };
"""


@pytest.fixture(scope="module")
def fragile(new_database):
    """A server that tests may kill, or whose database they may restore."""
    with Server(new_database()) as server:
        yield server


def lines_spoken(table):
    return sum(event["type"] == "line_spoken" for event in table.events())


def test_a_reload_keeps_the_seat_the_open_form_and_every_draft(visit, http):
    table = Table(http)
    table.do(0, "start")
    me = visit().sit(table, 0)
    me.form("set_problem").locator("textarea").fill("書きかけの問題")
    me.line.fill("書きかけの台詞")

    me.page.reload()

    expect(me.page.locator("[data-command=set_problem] textarea")).to_have_value("書きかけの問題")
    expect(me.line).to_have_value("書きかけの台詞")


def test_a_move_whose_answer_is_lost_is_repeated_under_its_key_even_after_a_reload(visit, http):
    table, keys = Table(http), []
    me = visit().expects_failed("net::ERR_FAILED").sit(table, 1)

    def lose_the_answer(route):
        keys.append(route.request.headers["idempotency-key"])
        if len(keys) > 1:
            return route.continue_()
        table.send(1, "say", route.request.post_data_json, keys[0])
        return None

    me.page.route("**/commands/say", lose_the_answer)
    me.say("一度だけ")
    expect(me.story).to_contain_text("一度だけ")
    with me.page.expect_response("**/commands/say") as answer:
        me.page.reload()

    assert answer.value.ok
    expect(me.page.locator(".sending")).to_have_count(0)
    expect(me.line).to_have_value("")
    assert keys[1:] and set(keys) == {keys[0]}
    assert lines_spoken(table) == 1


def test_a_restart_keeps_the_seat_and_the_draft_and_delivers_a_waiting_move_once(visit, fragile):
    table = Table(fragile.http)
    table.do(0, "start")
    me = visit(fragile).expects_failed("net::").sit(table, 1)
    box = me.form("suggest_problem").locator("textarea")
    box.fill("書きかけ")

    fragile.kill()
    expect(me.page.locator(".offline")).to_be_visible()
    me.say("届くかな")
    expect(me.page.locator(".sending")).to_contain_text("届くかな")
    fragile.start()
    table.do(2, "say", text="おかえり")

    expect(me.story.locator(".passage")).to_have_count(2)
    expect(me.page.locator(".troubles")).to_be_empty()
    expect(box).to_have_value("書きかけ")
    assert lines_spoken(table) == 2


def test_one_stream_is_open_through_a_proxys_error_an_amendment_and_a_sleep(visit, http):
    table = Table(http)
    me = visit().expects_failed(502)
    me.page.add_init_script(COUNT_STREAMS)
    me.page.route("**/stream?*", lambda route: route.fulfill(status=502, body="Bad Gateway"), times=1)
    me.sit(table, 1)
    table.do(2, "say", text="最初の言葉")
    expect(me.story).to_contain_text("最初の言葉")
    assert me.page.evaluate("streams") == {"opened": 2, "open": 1}

    table.do(0, "amend", event=2, field="name", text="葵")
    expect(me.story).to_contain_text("葵が席に着いた")
    with me.page.expect_request("**/stream?after=6&*"):
        me.oversleep()
    table.do(2, "say", text="目覚めの言葉")

    expect(me.story.locator(".passage > p")).to_have_text(["最初の言葉", "目覚めの言葉"])
    assert me.page.evaluate("streams") == {"opened": 3, "open": 1}


def test_when_the_database_has_lost_moves_the_page_drops_them_and_reads_the_log_again(visit, fragile, tmp_path):
    database, backup = fragile.database, tmp_path / "backup.db"
    table = Table(fragile.http)
    copy_database(database.removeprefix("sqlite:///"), backup)
    table.do(0, "say", text="失われた言葉")
    me = visit(fragile).expects_failed("net::").sit(table, 1)
    expect(me.story).to_contain_text("失われた言葉")

    copy_database(backup, database.removeprefix("sqlite:///"))
    for text in ("新しい言葉", "その続き"):
        table.do(0, "say", text=text)

    expect(me.story.locator(".passage > p")).to_have_text(["新しい言葉", "その続き"])


def test_a_replay_checks_the_log_afresh_when_the_database_has_lost_its_end(visit, fragile, tmp_path):
    table, database = Table(fragile.http), fragile.database.removeprefix("sqlite:///")
    table.do(0, "abandon")
    copy_database(database, tmp_path / "backup.db")
    lost = table.do(0, "say", text="失われた言葉")["events"][0]
    me = visit(fragile).expects_failed("net::").sit(table, 1)
    expect(me.page.locator(".proof")).to_contain_text(lost["hash"])

    copy_database(tmp_path / "backup.db", database)
    new = table.do(0, "say", text="新しい言葉")["events"][0]

    expect(me.page.locator(".proof[data-result=sound]")).to_contain_text(new["hash"])
    expect(me.story.locator(".passage > p")).to_have_text(["新しい言葉"])


def test_submitting_twice_opens_one_table_and_takes_one_seat(visit):
    host, guest, posts = visit().open("/"), visit().expects_failed(404), []
    for visitor in (host, guest):
        visitor.page.on("request", lambda request: request.method == "POST" and posts.append(request.url))
        if visitor is guest:
            guest.open(host.page.locator("[name=invite]").input_value())
        visitor.page.locator("[name=name]").fill("あおい")
        visitor.page.locator("form").evaluate("form => { form.requestSubmit(); form.requestSubmit(); }")
        expect(visitor.line).to_be_visible()

    assert [url.rpartition("/")[2] for url in posts] == ["sessions", "seats"]


def test_without_web_crypto_moves_are_still_sent_and_the_log_is_not_called_checked(visit, http):
    table = Table(http)
    table.do(0, "abandon")
    me = visit()
    me.page.add_init_script("delete Crypto.prototype.subtle; delete Crypto.prototype.randomUUID")

    me.sit(table, 1).say("LANから")

    expect(me.story).to_contain_text("LANから")
    expect(me.page.locator(".proof")).to_have_attribute("data-result", "unavailable")


def test_the_pages_ride_out_a_server_that_sheds_each_request_once(visit, http):
    table, shed = Table(http), set()
    me = visit().expects_failed("503")

    def shed_the_first_try(route):
        if (asked := (route.request.method, route.request.url)) in shed:
            return route.continue_()
        shed.add(asked)
        return route.fulfill(status=503, json={"code": "overloaded"})

    me.page.route("**/v1/sessions/**", shed_the_first_try)
    me.sit(table, 0)
    with me.page.expect_response(lambda response: response.url.endswith("/say") and response.ok) as answered:
        me.say("混んでいても届く")

    expect(me.story).to_contain_text("混んでいても届く")
    assert (list(answered.value.json()), lines_spoken(table)) == (["events"], 1)
    me.open("/stories")
    me.page.route("**/v1/stories*", shed_the_first_try)
    with me.page.expect_response(lambda response: "/v1/stories" in response.url and response.ok):
        me.page.reload()
