"""A finished story: its replay, its proof and its downloads."""

import re

import pytest
from playwright.sync_api import expect

from tests.support.client import Table, ok

FOLD = """async frames => {
    const { patched } = await import("/web/replay/patch.js");
    let state = {};
    return frames.map(frame => (state = patched(state, frame.patch)));
}"""

SCRUB = """slider => Array.from({length: slider.max}, (_, index) => {
    slider.value = index + 1;
    slider.dispatchEvent(new Event("input"));
    return document.querySelector("main").textContent;
})"""


@pytest.fixture(scope="module")
def story(running):
    return Table(running().http, title="岬の灯", visibility="unlisted").play()


def first(story, kind, **data):
    return next(e for e in story.events(view="all") if e["type"] == kind and data.items() <= e["data"].items())


def test_a_reader_starts_unspoiled_and_steps_plays_scrubs_and_jumps(visit, story):
    page = visit().open(f"/s/{story.id}").page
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
def test_every_frame_is_drawn_even_between_the_events_of_one_command(visit, http, game):
    table = Table(http, game, visibility="unlisted").play(seed=1)

    pages = visit().open(f"/s/{table.id}#as=all").page.get_by_role("slider").evaluate(SCRUB)

    assert len(set(pages)) == table.state()["seq"]
    assert not [text for text in pages if re.search(r"undefined|null|NaN|\[object|〔非表示〕", text)]


def test_the_patched_states_are_the_servers_own(visit, story):
    frames = ok(story.get(0, "/replay", view="all"))["frames"]

    states = visit().open("/").page.evaluate(FOLD, frames)

    assert states == [story.state(at=seq + 1, view="all") for seq in range(len(frames))]


def test_a_seat_downloads_every_format_of_a_private_story_with_the_options_chosen(visit, http):
    table = Table(http, title="岬の灯")
    table.do(1, "say", text="ここだけの話", channel="table")
    table.do(0, "abandon")
    me, files = visit().sit(table, 1), {}
    formats = me.unfold("downloads").locator(".formats button")
    me.option("chatter", True).check()

    for button in formats.all():
        with me.page.expect_download() as download:
            button.click()
        files[button.get_attribute("value")] = download.value.path().read_bytes()

    assert list(files) == ["html", "epub", "md", "txt", "ccfolia", "archive"]
    assert files.pop("epub").startswith(b"PK")
    assert files == {name: table.get(1, f"/export/{name}", chatter=True).content for name in files}
    assert "ここだけの話" in files["md"].decode()


def test_the_mark_counts_the_events_and_seals_that_the_browser_checked(visit, story):
    events = story.events(view="all")

    proof = visit(locale="en-GB").open(f"/s/{story.id}").page.locator(".proof")

    expect(proof).to_contain_text(f"{len(events)} events, and {sum(bool(e['seal']) for e in events)} seals")
    expect(proof).to_contain_text(events[-1]["hash"])


@pytest.mark.parametrize(
    ("route", "kind", "part", "change"),
    [
        ("replay", "fact_declared", "words", {"text": "すり替え"}),
        ("replay", "influence_decided", "data", {"total": 99}),
        ("events", "deck_shuffled", "secret", {"cards": ["AS"]}),
    ],
)
def test_the_mark_fails_at_the_event_that_was_tampered_with(visit, story, route, kind, part, change):
    seq, answer = first(story, kind)["seq"], ok(story.get(None, f"/{route}", "all" if route == "events" else None))
    event = answer["events"][seq - 1] if route == "events" else answer["frames"][seq - 1]["event"]
    event[part] |= change
    reader = visit()
    reader.page.route(f"**/{story.id}/{route}?*", lambda request: request.fulfill(json=answer))

    proof = reader.open(f"/s/{story.id}").page.locator(".proof")

    expect(proof).to_have_attribute("data-result", "broken")
    expect(proof).to_contain_text(f"{seq}番の記録")
