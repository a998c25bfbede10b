"""From the front page to the download, with every move made through the page."""

import re

from playwright.sync_api import expect

from service.operating.demo import Bots
from tests.browser.visitor import PHONE
from tests.support.client import Table, ok

NAMES = ["あおい", "べに", "ちぐさ"]
SHOWN = """() => ({
    all: document.documentElement.outerHTML + JSON.stringify(localStorage),
    cards: [...document.querySelectorAll("[data-card]")].map(card => card.dataset.card),
    fates: [...document.querySelectorAll(".fate")].map(fate => fate.textContent),
    entries: Object.fromEntries([...document.querySelectorAll(".entry")].map(e => [e.dataset.event, e.textContent])),
    overflows: document.documentElement.scrollWidth > innerWidth,
    borders: getComputedStyle(document.querySelector(".sheet")).borderTopStyle,
})"""


class Party:
    """A host at a desk, a player on a phone with iOS 16, one who reads English, and a spectator."""

    def __init__(self, visit, http, game):
        self.game = game
        self.players = host, *guests = [visit(), visit(viewport=PHONE, color_scheme="dark"), visit(locale="en-GB")]
        for player in self.players:
            player.with_clock()
        guests[0].as_on_ios_16()
        host.open("/").option("game", game).check()
        host.page.get_by_label("プレイヤー名").fill(NAMES[0])
        host.page.get_by_label("物語の題名").fill("冬の卓")
        host.option("visibility", "unlisted").check()
        host.page.get_by_role("button", name="卓を立てる").click()
        invite = host.page.locator("[name=invite]").input_value()
        self.id = re.search(r"/s/([\w-]+)#invite=\w+$", invite)[1]
        for guest, name in zip(guests, NAMES[1:], strict=True):
            guest.open(invite).page.locator("[name=name]").fill(name)
            guest.page.keyboard.press("Enter")
            expect(guest.line).to_be_visible()
        self.table = Table.existing(http, self.id, [player.token(self.id) for player in self.players])
        self.spectator = visit().open(f"/s/{self.id}")
        expect(host.page.locator(".seats .person")).to_have_count(3)
        host.tap(host.button("ゲームを始める"))
        expect(host.page.locator(".guidance")).to_be_visible()

    def get(self, seat, route=""):
        return ok(self.table.get(seat, route))

    def play(self, seed, inspect, reword=lambda seat, command, body: body, by_keys=None):
        """Bots choose the moves. `inspect` is given what each page holds, once at each step of each phase."""
        bots, inspected = Bots(self.game, len(NAMES), seed), set()
        while move := bots.next_move(self.get):
            seat, command, body = *move[:2], reword(*move)
            if command == "say":
                continue
            state, player = self.get(None), self.players[seat]
            if (state["phase"], state["step"]) not in inspected:
                inspected.add((state["phase"], state["step"]))
                for viewer, visitor in [*enumerate(self.players), (None, self.spectator)]:
                    visitor.reach(state["seq"])
                    shown = visitor.page.evaluate(SHOWN)
                    assert not shown["overflows"] and shown["borders"] == "solid"
                    inspect(viewer, shown, state)
            player.reach(state["seq"])
            with player.page.expect_response(f"**/commands/{command}?*") as answer:
                (player.move_by_keys if seat == by_keys else player.move)(command, body)
            assert answer.value.ok, answer.value.text()
            assert _given(answer.value.request.post_data_json) == _given(body)
        return {phase for phase, _ in inspected}

    def ends_in_a_replay(self, words):
        page = self.spectator.page
        for each in (page, self.players[1].page):
            expect(each.locator(".proof")).to_have_attribute("data-result", "sound")
        expect(page.locator(".spotlight")).to_contain_text("物語は幕を閉じた。")
        page.get_by_role("slider").fill("3")
        expect(page.locator(".spotlight")).to_contain_text(NAMES[1])
        self.spectator.unfold("downloads")
        self.spectator.option("format", "md").check()
        with page.expect_download() as download:
            page.locator("#downloads button.primary").click()
        return words in download.value.path().read_text(encoding="utf-8")


def _given(body):
    """Without what was left empty, nor `below` and `day`, for whose default a form sends null."""
    given = {name: value for name, value in body.items() if value not in (None, []) and name not in ("below", "day")}
    return {name: _given(value) if isinstance(value, dict) else value for name, value in given.items()}


def test_three_browsers_play_finale_one_by_keyboard_alone_and_none_is_shown_another_hand(visit, http):
    party, cards_seen = Party(visit, http, "finale"), set()

    def inspect(viewer, shown, state):
        for seat in range(len(NAMES)):
            hand = set(party.get(seat)["field"]["characters"][seat]["hand"])
            assert hand & set(shown["cards"]) == (hand if seat == viewer else set())
            cards_seen.update(hand)
        for event in party.get(None, "/events")["events"]:
            if event["seal"] and (viewer is None or event["seat"] != viewer):
                assert not re.search("[♠-♧]", shown["entries"].get(str(event["seq"]), ""))

    phases = party.play(1, inspect, by_keys=2)

    assert phases == {"problem", "characters", "facts", "circumstances", "resolution", "epilogue"}
    assert len(cards_seen) >= len(NAMES)
    assert party.ends_in_a_replay("冬の卓")


def test_three_browsers_play_bell_and_none_is_shown_another_power_fate_or_wish(visit, http):
    party = Party(visit, http, "bell")

    def reword(seat, command, body):
        if command == "create_fighter":
            return body | {
                "ability": {"name": f"力{seat}号", "description": f"効き目{seat}号", "stage1": f"覚え{seat}号"}
            }
        return {"text": f"望み{seat}号"} if command == "write_wish" else body

    def inspect(viewer, shown, state):
        known = party.get(viewer)["royale"]["fighters"]
        for seat, fighter in enumerate(state["royale"]["fighters"]):
            made, wished = fighter["name"] is not None, known[seat]["wish"] is not None
            opened = seat == viewer or fighter["stage"] == 3
            assert (f"力{seat}号" in shown["all"]) == (f"効き目{seat}号" in shown["all"]) == (made and opened)
            assert (f"覚え{seat}号" in shown["all"]) == (made and seat == viewer)
            assert (f"望み{seat}号" in shown["all"]) == (wished and (seat == viewer or state["phase"] == "wishes"))
        if state["phase"] != "wishes":
            own = [] if viewer is None or not known[viewer]["fate"] else [str(known[viewer]["fate"])]
            assert [fate[0] for fate in shown["fates"]] == own

    phases = party.play(3, inspect, reword)

    assert phases == {"preparation", "greeting", "development", "climax", "wishes"}
    expect(party.players[1].page.locator(".spotlight")).to_contain_text("ｺﾞｫ-ﾝ")
    assert party.ends_in_a_replay("望み2号")
