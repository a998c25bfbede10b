"""A text is its author's until they send or discard it, whatever anyone else does."""

import random
from itertools import count

import pytest
from playwright.sync_api import expect

from tests.browser import given
from tests.browser.editor import Editor
from tests.browser.visitor import PHONE, Visitor
from tests.support.client import Table, ok
from tests.support.random_play import random_body
from tests.support.server import eventually

BOXES = (
    "() => [...document.querySelectorAll('textarea, input')].filter(box => box.checkVisibility()).map(box => box.value)"
)


def unsent(visitor):
    return visitor.page.locator(".unsent textarea")


def correcting(visitor, seq):
    visitor.entry(seq).locator(".edit").click()
    return visitor.entry(seq).locator("textarea")


def test_a_correction_under_a_rewrite_shows_both_and_its_author_chooses(visit, http):
    table = Table(http)
    seq, me = table.say(1, "切符を配見", voice="npc", speaker="車掌"), visit().with_clock().sit(table, 1)
    box, rewrite = correcting(me, seq), "切符を配見。" + "長い夜だった。" * 200
    box.fill(rewrite)

    me.reach(table.do(0, "amend", event=seq, field="speaker", text="駅員", erase=True)["state"]["seq"])
    expect(me.entry(seq).locator("[name=speaker]")).to_have_value("駅員")
    head = table.do(0, "amend", event=seq, field="text", text="切符を拝見", erase=True)["state"]["seq"]
    me.reach(head)
    me.page.reload()

    expect(box).to_have_value(rewrite)
    expect(me.page.locator(".overtaken .prose")).to_have_text("切符を拝見")
    me.tap(me.button("保存"))
    me.tap(me.button("自分の文章で続ける"))
    assert table.state()["seq"] == head
    me.tap(me.button("保存"))
    expect(me.page.locator(".reviser")).to_have_count(0)
    assert [each["text"] for each in ok(table.get(1, "/transcript"))["entries"][-1]["texts"]] == [rewrite, "駅員"]


def test_of_a_correction_whose_text_is_erased_only_what_was_typed_stays(visit, http):
    table = Table(http)
    seq, me = table.say(1, "本名は山田です。"), visit().sit(table, 1)
    box = correcting(me, seq)
    box.fill("実は本名は山田です。")
    box.fill("実は本名は山田です。そして雪が降った。")
    me.reach(table.do(0, "retract", event=seq)["state"]["seq"])
    expect(me.entry(seq).locator("textarea")).to_have_value("実はそして雪が降った。")
    assert "山田" not in me.stored()


def test_a_correction_is_cancelled_empties_a_field_or_says_that_the_story_is_locked(visit, http):
    table = given.finale(http, "discuss")
    seq = given.last(table, "character_created")["seq"]
    table.do(2, "amend", event=seq, field="identity", text="漁師")
    table.do(0, "abandon")
    me = visit().with_clock().sit(table, 2)
    correcting(me, seq).first.fill("捨てる文")
    me.tap(me.button("やめる"))
    assert (len(me.questions), "捨てる文" in me.stored()) == (1, False)
    correcting(me, seq).first.fill("")
    me.tap(me.button("保存"))
    expect(me.page.locator(".reviser")).to_have_count(0)
    assert "漁師" not in table.get(2, "/events").text

    editor = Editor(me, table, 2).use("事実その2", "correct").type(text="書きかけ")
    table.do(0, "lock_story", locked=True)
    expect(editor.row("事実その2").get_by_role("status")).to_contain_text("確定したため")
    expect(editor.row("事実その2").locator("textarea")).to_be_focused()
    me.page.keyboard.press("Escape")
    expect(unsent(me)).to_have_value("書きかけ")


@pytest.mark.parametrize("hears", [True, False])
def test_a_second_tab_shows_the_draft_and_one_that_has_not_heard_overwrites_nothing(visit, http, hears):
    table = Table(http)
    first = visit().sit(table, 1)
    second = Visitor(first.context)
    if not hears:
        second.page.add_init_script("addEventListener('storage', event => event.stopImmediatePropagation())")
    second.sit(table, 1)
    first.line.fill(text := "夜" * 1200)
    eventually(lambda: text in second.stored())
    if hears:
        expect(second.line).to_have_value(text)

    second.line.press("End")
    second.line.press("x")

    expect(first.line).to_have_value(f"{text}x" if hears else "x")
    expect(unsent(first)).to_have_count(0) if hears else expect(unsent(first)).to_have_value(text)


def test_a_text_whose_form_has_gone_is_listed_to_carry_over_or_discard(visit, http):
    table = given.finale(http, "discuss")
    me = visit(viewport=PHONE).with_clock().sit(table, 1)
    me.form("propose_circumstance").locator("textarea").fill("私の案")
    table.do(2, "agree", proposal=given.propose(table, 0, "別の案"))
    me.tap(me.page.locator("[data-command=agree] button"))
    expect(unsent(me)).to_have_value("私の案")
    me.line.fill("ところで")

    me.page.reload()
    me.page.locator("[data-jump=unsent]").click()
    me.page.locator("[name=carry]").select_option(label="発言")

    expect(me.line).to_have_value("ところで\n私の案")
    expect(me.line).to_be_focused()
    expect(unsent(me)).to_have_count(0)


def test_a_narration_that_a_bot_made_instead_is_still_there_on_coming_back(visit, http):
    table = Table(http).play(until=lambda state: state["step"] == "narrate" and 1 in state["waiting_for"])
    me = visit().sit(table, 1)
    me.form("narrate_influence").locator("textarea").fill("語りかけ")
    table.do(0, "hand_to_bot", target=1)
    eventually(lambda: ("influence_narrated", 1) in [(each["type"], each["seat"]) for each in table.events()])
    me.reach(table.do(1, "resume_seat")["state"]["seq"])
    me.page.reload()
    eventually(lambda: "語りかけ" in me.page.evaluate(BOXES))


@pytest.mark.parametrize("how", ["reissued", "erased"])
def test_unsent_and_waiting_texts_outlast_the_seat_and_the_table(visit, http, how):
    table = Table(http)
    me = visit().with_clock().expects_failed(401, 404, 410, "net::").sit(table, 1)
    me.page.route("**/commands/say", lambda route: route.abort())
    me.say("届かない台詞")
    me.line.fill("書きかけ")

    ok(table.request("DELETE", 0) if how == "erased" else table.request("POST", 0, "/seats/1/token", json={}))

    expect(unsent(me)).to_have_count(2)
    me.open("/") if how == "erased" else me.page.reload()
    expect(unsent(me)).to_have_count(2)
    assert {box.input_value() for box in unsent(me).all()} == {"届かない台詞", "書きかけ"}
    for left in (1, 0):
        me.tap(me.button("捨てる").first)
        expect(unsent(me)).to_have_count(left)
    assert "書きかけ" not in me.stored()


def test_a_fighter_that_is_taken_back_after_a_reload_returns_to_its_form(visit, http):
    table = Table(http, "bell")
    table.do(0, "start")
    ability = {"name": "余熱", "description": "触れた物が熱を持つ", "stage1": "湯気", "stage2": "陽炎", "stage3": "炎"}
    table.do(1, "create_fighter", name="灰谷", trait="裸足", ability=ability)
    me = visit().with_clock().sit(table, 1)

    me.tap(me.page.locator(".last-move .take-back"))

    expect(me.page.locator("[name='ability.stage3']")).to_have_value("炎")
    boxes = me.form("create_fighter").locator("input, textarea").all()
    assert [box.input_value() for box in boxes] == ["灰谷", "裸足", *ability.values()]


def test_a_prefilled_npc_stays_while_another_player_voices_a_different_one(visit, http):
    table = Table(http)
    table.do(0, "start")
    table.say(2, "切符を拝見", voice="npc", speaker="車掌")
    me = visit().sit(table, 1)
    me.option("voice", "npc").check()
    me.reach(table.say(2, "終電です", voice="npc", speaker="駅員"))
    me.line.fill("発車します")
    me.reach(table.say(0, "まいど", voice="npc", speaker="売り子"))
    me.line.press("Enter")
    expect(me.story.locator(".passage").last).to_contain_text("車掌べに脇役（NPC）発車します")


def test_a_slow_save_closes_no_other_box_and_a_typed_npc_outlasts_a_line_of_chatter(visit, http):
    table = Table(http)
    table.do(0, "start")
    first, second = table.say(1, "一行目"), table.say(1, "二行目")
    me = visit().with_clock().sit(table, 1)
    me.option("voice", "npc").check()
    me.page.locator("[name=speaker]").fill("駅員")
    me.say("ちょっと待って", channel="table")
    expect(unsent(me)).to_have_value("駅員")
    held = me.hold("**/commands/amend*")
    correcting(me, first).fill("直した一行目")
    me.tap(me.button("保存"))
    held.wait()
    correcting(me, second).fill("直しかけ")

    held.release()

    me.reach(table.state()["seq"])
    expect(me.entry(second).locator("textarea")).to_be_focused()


def test_front_matter_that_is_delayed_brings_back_no_name_and_an_insertion_keeps_its_focus(visit, http):
    table, held = Table(http), []
    table.do(0, "start")
    _, line = table.say(1, "甲の行"), table.say(1, "乙の行")
    table.do(0, "describe_story", foreword="山田へ")
    editor = Editor(visit().expects_failed(409), table, 0)
    editor.page.route("**/commands/describe_story*", lambda route: held.append(route), times=1)
    editor.page.locator("[value=matter]").click()
    editor.type(summary="あらすじ").save()
    table.do(0, "replace_words", find="山田", text="葵")
    eventually(lambda: editor.page.evaluate("true") and held)
    held[0].continue_()
    expect(editor.page.locator("[name=summary]")).to_have_value("あらすじ")
    editor.settle()
    editor.save().settle()
    assert "山田" not in table.get(0, "/events").text

    editor.use("乙の行", "insert").type(text="書き")
    table.do(1, "retract", event=line)
    editor.settle()
    editor.page.keyboard.insert_text("足し")
    expect(editor.page.locator(".tool textarea")).to_have_value("書き足し")


class Typist:
    """One seat in up to two tabs. Each text is a new token, which must end in the log or stay in sight."""

    def __init__(self, visitor, table, seat, rng, serial):
        self.tabs, self.table, self.seat, self.rng, self.serial = [visitor.sit(table, seat)], table, seat, rng, serial
        self.typed = []

    def act(self):
        tab = self.rng.choice(self.tabs)
        steps = [self.type] * 6 + [
            self.correct,
            self.correct,
            self.send,
            self.send,
            self.take_back,
            self.reload,
            self.open,
        ]
        self.rng.choice(steps)(tab)

    def type(self, tab):
        boxes = tab.page.locator(":is(.moves, .composer, .reviser) :is(textarea, input:not([type]))").all()
        box, token = self.rng.choice(boxes), f"⟨{next(self.serial)}⟩"
        box.evaluate("box => { box.focus(); box.setSelectionRange(box.value.length, box.value.length) }")
        tab.page.keyboard.insert_text(token)
        self.typed.append(token)

    def correct(self, tab):
        self._press(tab, ".edit", ".overtaken [value=mine]")

    def send(self, tab):
        self._press(tab, ":is(.moves, .composer, .reviser) .primary")

    def take_back(self, tab):
        self._press(tab, ".last-move .take-back")

    def reload(self, tab):
        tab.page.reload()

    def open(self, tab):
        if len(self.tabs) == 1:
            self.tabs.append(Visitor(tab.context).sit(self.table, self.seat))

    def _press(self, tab, *selectors):
        if buttons := tab.page.locator(", ".join(selectors)).all():
            self.rng.choice(buttons).press("Enter")

    def lost(self, log):
        in_sight = [str(tab.page.evaluate(BOXES)) for tab in self.tabs]
        self.typed = [token for token in self.typed if token not in log]
        return [token for token in self.typed if not all(token in boxes for boxes in in_sight)]


@pytest.mark.parametrize(("game", "seed"), [("finale", 1), ("bell", 2)])
@pytest.mark.thorough("finale")
def test_two_people_who_type_correct_reload_open_tabs_and_take_back_lose_no_text(visit, http, game, seed):
    table, rng, serial = (
        given.duel(http) if game == "bell" else given.finale(http, "discuss"),
        random.Random(seed),
        count(),
    )
    people = [Typist(visit().expects_failed(409, 422), table, seat, rng, serial) for seat in (0, 1)]

    def nothing_is_lost():
        log = table.get(0, "/events").text + table.get(1, "/events").text
        return not any(person.lost(log) for person in people)

    for _ in range(35):
        actions = table.state(seat := rng.randrange(3))["actions"]
        if actions and rng.random() < 0.2:
            action = rng.choice(actions)
            table.do(seat, action["command"], **random_body(action, rng))
        elif rng.random() < 0.15 and (
            fixable := [each for each in ok(table.get(0, "/transcript"))["entries"] if "amend" in each["may"]]
        ):
            entry = rng.choice(fixable[-4:])
            table.do(0, "amend", event=entry["seq"], field=entry["texts"][0]["field"], text="ホストの直し", erase=True)
        else:
            rng.choice(people).act()
        for tab in (tab for person in people for tab in person.tabs):
            tab.page.wait_for_selector("main[data-seq]:not(:has(.sending))", state="attached")
            tab.reach(table.state()["seq"])
        eventually(nothing_is_lost, 5)
    assert next(serial) > 5
