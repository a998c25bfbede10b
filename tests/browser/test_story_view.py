"""The page in docs/frontends.md, run as it stands."""

import re

from playwright.sync_api import expect

from tests.support.client import Table
from tests.support.server import ROOT

(SOURCE,) = re.findall(
    r"^```html\n(.*?)^```", (ROOT / "docs/frontends.md").read_text("utf-8"), re.MULTILINE | re.DOTALL
)


def test_the_story_view_follows_corrections_and_makes_its_own(browser, running, http, tmp_path):
    table = Table(http, visibility="unlisted")
    table.do(0, "start")
    mine, theirs = (table.say(seat, f"<i>台詞{seat}</i>") for seat in (1, 2))
    (file := tmp_path / "story.html").write_text(SOURCE, "utf-8")
    with browser.new_context() as context:
        page, spectator = context.new_page(), context.new_page()
        address = f"{file.as_uri()}#server={running().url}&id={table.id}"
        page.goto(f"{address}&token={table.tokens[1]}")
        spectator.goto(address)
        own, other = (page.locator(f"li[value='{seq}']") for seq in (mine, theirs))
        expect(page.locator("p")).to_have_text(["<i>台詞1</i>", "<i>台詞2</i>"])
        expect(other.get_by_role("button")).to_have_count(0)

        table.do(0, "amend", event=theirs, field="text", text="直した台詞")
        expect(other).to_contain_text("直した台詞")
        table.do(2, "retract", event=theirs)
        expect(other).to_contain_text("〔非表示〕")
        table.do(1, "amend", event=3, field="name", text="紅")
        expect(own.locator("b")).to_have_text("紅")
        page.on("dialog", lambda dialog: dialog.accept("自分で直した"))
        own.get_by_role("button").click()
        expect(own).to_contain_text("自分で直した")
        table.do(0, "say", text="続き")

        for each in (page, spectator):
            expect(each.locator("p")).to_have_text(["自分で直した", "続き"])
        assert "台詞1" not in table.get(0, "/events").text
