"""A finished story: its replay and its proof."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser import given
from tests.browser.visitor import PHONE
from tests.support.client import Table, ok

SCRUB = """async slider => {
    const pages = [];
    for (let seq = 1; seq <= slider.max; seq++) {
        slider.value = seq;
        slider.dispatchEvent(new Event("input"));
        while (document.querySelector(".transport[aria-busy=true]")) await new Promise(next => setTimeout(next));
        pages.push(document.querySelector("main").textContent);
    }
    return pages;
}"""

WATCH = """slider => {
    const stops = [];
    const note = () => stops.push(Number(slider.value));
    new MutationObserver(note).observe(document.querySelector(".count"), {characterData: true, subtree: true});
    return stops;
}"""

ENDING = "session_finished"


@pytest.fixture(scope="module")
def story(running):
    return given.finished(running().http, title="岬の灯", visibility="unlisted")


def first(story, kind, **data):
    return next(e for e in story.events(view="all") if e["type"] == kind and data.items() <= e["data"].items())


def test_a_reader_starts_unspoiled_and_steps_plays_scrubs_and_jumps(visit, story):
    page = visit().with_clock().open(f"/s/{story.id}").page
    slider, start = page.get_by_role("slider"), first(story, "phase_started")["seq"]
    expect(slider).to_have_value(str(start))
    expect(page.locator(".verdict, .fact")).to_have_count(0)

    page.get_by_role("button", name="ひとつ進む").click()
    expect(page.locator(".count")).to_have_text(f"{start + 1} / {story.state()['seq']}")
    page.get_by_role("button", name="ひとつ戻る").click()
    expect(slider).to_have_value(str(start))

    slider.fill(str(first(story, "fact_declared")["seq"]))
    expect(page.locator(".column .fact")).to_have_count(1)
    page.locator("[name=chapter]").select_option(label="解決")
    expect(slider).to_have_value(str(first(story, "phase_started", phase="resolution")["seq"]))

    page.locator("[name=chapter]").select_option(label="開幕")
    page.get_by_role("button", name="再生").click()
    page.clock.run_for(5000)
    expect(page.get_by_role("log")).to_contain_text("べにが席に着いた")
    expect(page.get_by_role("button", name="一時停止")).to_be_visible()


def test_each_perspective_shows_its_own_hands_and_a_link_reopens_the_moment(visit, story):
    at = first(story, "card_committed")["seq"]
    hands = [each["hand"] for each in story.state(at=at, view="all")["field"]["characters"]]
    page = visit().open(f"/s/{story.id}#at={at}").page
    shown = page.locator(".sheets [data-card]")

    for perspective, cards in [("all", sum(map(len, hands))), ("spectator", 0), ("1", len(hands[1]))]:
        page.locator("[name=perspective]").select_option(perspective)
        expect(shown).to_have_count(cards)
    other = visit().open(page.locator("[name=moment]").input_value()).page

    expect(other.get_by_role("slider")).to_have_value(str(at))
    assert other.locator(".hand [data-card]").evaluate_all("cards => cards.map(c => c.dataset.card)") == hands[1]


@pytest.mark.parametrize("game", ["finale", "bell"])
@pytest.mark.thorough("finale")
def test_every_frame_is_drawn_even_between_the_events_of_one_command(visit, http, game):
    table = given.finished(http, game, seed=1, visibility="unlisted")

    pages = visit().open(f"/s/{table.id}#as=all").page.get_by_role("slider").evaluate(SCRUB)

    assert len(set(pages)) == table.state()["seq"]
    assert not [text for text in pages if re.search(r"undefined|null|NaN|\[object|〔非表示〕", text)]


@pytest.mark.parametrize("read", ["/events?*", "/transcript?*", "?at=*"])
def test_a_stranger_sees_nothing_of_the_outcome_while_the_opening_is_on_its_way(visit, story, read):
    reader = visit()
    page, held = reader.page, reader.hold(f"**/{story.id}{read}")

    page.goto(f"/s/{story.id}")
    held.wait()

    assert page.locator("main").text_content() == "読み込んでいます…"
    held.release()
    expect(page.get_by_role("slider")).to_be_visible()


def test_a_view_that_cannot_be_loaded_hides_the_old_one_says_so_and_comes_by_itself(visit, story):
    at = first(story, "card_committed")["seq"]
    reader = visit().expects_failed("net::ERR_FAILED").open(f"/s/{story.id}#at={at}&as=all")
    page, cards = reader.page, reader.page.locator(".sheets [data-card]")
    expect(cards.first).to_be_visible()

    page.route("**/*as=spectator*", lambda route: route.abort())
    page.locator("[name=perspective]").select_option("spectator")
    expect(page.locator(".transport")).to_contain_text("サーバーにつながりません")
    expect(cards.first).to_be_hidden()

    page.unroute_all()
    expect(page.locator(".sheets")).to_be_visible()
    expect(cards).to_have_count(0)


def test_play_waits_for_all_words_can_keep_to_the_story_and_ends_on_the_ending(visit, http):
    table = given.finished(http, visibility="unlisted")
    created, cut, ending = (first(table, kind)["seq"] for kind in ("character_created", "fact_declared", ENDING))
    table.do(0, "amend", event=created, field="identity", text="長" * 200, erase=True)
    table.do(0, "omit", event=cut)
    page = visit().page
    page.clock.install()
    page.goto(f"/s/{table.id}#at={created}")
    slider, play = page.get_by_role("slider"), page.get_by_role("button", name="再生")
    with page.expect_response("**/export/json?*"):
        page.get_by_label("物語だけ再生").check()
    expect(page.locator(".transport")).to_have_attribute("aria-busy", "false")
    page.clock.pause_at(page.evaluate("Date.now() / 1000 + 1"))

    play.click()
    page.clock.run_for(14_000)
    expect(slider).to_have_value(str(created))
    stops = slider.evaluate_handle(WATCH)
    for _ in range(ending):
        page.clock.fast_forward(20_000)

    expect(play).to_be_visible()
    stops, events = stops.json_value(), table.events()
    assert stops[-1] == ending
    assert cut not in stops
    kinds = {events[seq - 1]["type"] for seq in stops}
    assert {"fact_declared", "epilogue_narrated"} <= kinds
    assert not kinds & {"cards_drawn", "hint_given", "card_committed"}


def test_play_tells_a_line_where_it_was_put_and_a_link_to_the_end_outlasts_edits(visit, http):
    table = given.finished(http, visibility="unlisted")
    fact, ending = (first(table, kind)["seq"] for kind in ("fact_declared", ENDING))
    lines = {text: table.say(0, text) for text in ("二番目", "一番目", "後日談")}
    for text in ("一番目", "二番目"):
        table.do(0, "move_line", event=lines[text], after=fact)
    head = table.state()["seq"]
    page = visit().with_clock().open(f"/s/{table.id}#at={fact}").page
    spotlight, slider = page.locator(".spotlight"), page.get_by_role("slider")
    page.get_by_label("速さ").select_option("0.5")
    page.clock.pause_at(page.evaluate("Date.now() / 1000 + 1"))

    page.get_by_role("button", name="再生").click()
    page.clock.fast_forward(30_000)
    expect(spotlight).to_contain_text("一番目")
    page.clock.run_for(1700)  # at the usual speed it would have gone
    expect(spotlight).to_contain_text("一番目")
    page.clock.fast_forward(30_000)
    expect(page.locator(".entry").last).to_contain_text("二番目")
    expect(page.locator(".entry").nth(-3)).to_have_attribute("data-event", str(fact))
    expect(page.locator(".transport")).to_have_attribute("aria-busy", "false")
    expect(page.locator(".column .fact")).to_have_count(1)
    page.locator("[name=chapter]").select_option(label="結末")
    told = spotlight.text_content()
    page.clock.fast_forward(30_000)
    expect(spotlight).to_contain_text("後日談")
    expect(page.get_by_role("button", name="再生")).to_be_visible()

    slider.fill(str(head))
    links = page.locator("[name=moment]").input_value(), f"/s/{table.id}#at={head}"
    table.do(0, "omit", event=ending - 1)
    for link in links:
        page.goto("about:blank")
        page.goto(link)
        expect(slider).to_have_value(str(head + 1))
        expect(spotlight).to_have_text(told)


def test_a_replay_shows_a_move_and_its_undoing_and_no_superseded_wording(visit, http):
    table = Table(http, visibility="unlisted")
    table.do(0, "start")
    line = table.say(1, "最初の文面")
    for text in ("途中の文面", "最後の文面"):
        table.do(1, "amend", event=line, field="text", text=text)
    for summary in ("古いあらすじ", "新しいあらすじ"):
        table.do(0, "describe_story", summary=summary)
    table.play(until=lambda state: any(each["command"] == "take_back" for each in state["table_actions"]))
    undoing = table.do(table.events()[-1]["seat"], "take_back")["events"][0]
    table.do(0, "abandon")
    page = visit().open(f"/s/{table.id}#at={undoing['seq'] - 1}").page
    move = page.locator(f".entry[data-event='{undoing['data']['event']}']")

    expect(move).to_be_visible()
    expect(move.locator(".undone")).to_have_count(0)
    page.get_by_role("button", name="ひとつ進む").click()
    expect(move.locator(".undone")).to_have_count(1)
    expect(page.locator(f".entry[data-event='{undoing['seq']}']")).to_be_visible()
    shown = "".join(page.get_by_role("slider").evaluate(SCRUB))
    assert re.findall("最初の文面|途中の文面|古いあらすじ", shown) == []
    assert "最後の文面" in shown


def test_on_a_phone_the_story_and_the_downloads_are_one_tap_away(visit, story):
    page = visit(viewport=PHONE).open(f"/s/{story.id}#at={first(story, ENDING)['seq']}").page

    page.locator(".transport").get_by_role("button", name="物語").click()
    expect(page.get_by_role("log")).to_be_in_viewport(ratio=0.5)
    page.get_by_role("button", name="読む・保存").click()
    expect(page.get_by_role("link", name="物語を通して読む")).to_be_in_viewport()
    expect(page.locator(".choose-format")).to_be_in_viewport()


def test_the_mark_counts_the_events_and_seals_that_the_browser_checked(visit, story):
    events = story.events(view="all")

    proof = visit(locale="en-GB").open(f"/s/{story.id}").page.locator(".proof")

    expect(proof).to_contain_text(f"{len(events)} events, and {sum(bool(e['seal']) for e in events)} seals")
    expect(proof).to_contain_text(events[-1]["hash"])


@pytest.mark.parametrize(
    ("route", "kind", "part", "change"),
    [
        ("transcript", "fact_declared", "texts", {"text": "すり替え"}),
        ("transcript", "influence_decided", "data", {"total": 99}),
        ("events", "fact_declared", "words", {"text": "すり替え"}),
        ("events", "deck_shuffled", "secret", {"cards": ["AS"]}),
    ],
)
def test_the_mark_fails_at_the_event_that_was_tampered_with(visit, story, route, kind, part, change):
    seq, answer = first(story, kind)["seq"], ok(story.get(None, f"/{route}", "all" if route == "events" else None))
    (event,) = (each for each in answer.get("events") or answer["entries"] if each["seq"] == seq)
    (event[part][0] if part == "texts" else event[part]).update(change)
    reader = visit()
    reader.page.route(f"**/{story.id}/{route}?*", lambda request: request.fulfill(json=answer))

    proof = reader.open(f"/s/{story.id}").page.locator(".proof")

    expect(proof).to_have_attribute("data-result", "broken")
    expect(proof).to_contain_text(f"{seq}番の記録")
