"""A pile of combining marks is drawn within its own text, and a reading is not cut off with it."""

from io import BytesIO

from PIL import Image, ImageChops

from tests.browser import given
from tests.support.shelving import finish

PILE = "山盛Z" + "\u0301" * 40 + "\u0316" * 40
# The outline covers the edge of the mask, which is rounded to whole pixels.
CENTRE = """block => {
    block.style.outline = "2px solid";
    block.scrollIntoView({block: "center", inline: "center"});
}"""
UNPILE = """block => {
    const texts = document.createTreeWalker(block, NodeFilter.SHOW_TEXT);
    while (texts.nextNode()) texts.currentNode.data = texts.currentNode.data.replace(/\\p{Mark}/gu, "");
}"""
READINGS_FIT = """() => [...document.querySelectorAll("rt")].map(reading => {
    const [own, block] = [reading, reading.closest("p, h1, dt")].map(each => each.getBoundingClientRect());
    return own.top + own.height / 2 - parseFloat(getComputedStyle(reading).fontSize) / 2 >= block.top - 0.5;
})"""


def overprints(locator):
    """Whether anything outside a block's box changes when its marks are taken out."""
    locator.evaluate(CENTRE)
    before = locator.page.screenshot(mask=[locator])
    locator.evaluate(UNPILE)
    shots = (Image.open(BytesIO(each)).convert("L") for each in (before, locator.page.screenshot(mask=[locator])))
    return ImageChops.difference(*shots).getextrema()[1] > 40  # a button's edge may be smoothed differently


def test_at_the_table_on_the_reading_page_and_in_a_file_either_way_of_writing(visit, http):
    session = given.in_memory()
    session.send(1, "say", {"text": PILE})
    said = session.table.seq
    session.send(0, "amend", {"event": 1, "field": "title", "text": "岬《みさき》"})
    session.send(0, "say", {"text": "灯《ひ》", "voice": "npc", "speaker": "灰谷《はいたに》"})
    table = given.imported(http, finish(session))
    me = visit(device_scale_factor=1, viewport={"width": 390, "height": 400}).open(f"/s/{table.id}#at={said}")
    me.page.locator(".proof[data-result=sound]").wait_for()

    assert not overprints(me.story.locator(".passage > p", has_text="山盛"))
    assert not overprints(me.open(f"/stories/{table.id}").page.locator("p", has_text="山盛"))
    assert set(me.page.evaluate(READINGS_FIT)) == {True}
    me.open("about:blank").page.set_content(table.get(0, "/export/html", writing="vertical").text)
    assert not overprints(me.page.locator("p", has_text="山盛"))
