"""No slip of a finger, and no slow line, gives up what a player did not mean to."""

import pytest
from playwright.sync_api import expect

from tests.browser import given
from tests.browser.visitor import MOMENT
from tests.support.client import Table
from tests.support.server import eventually


def types(table):
    return [event["type"] for event in table.events()]


def hold_requests(visitor, command):
    """Gives the list of requests that wait, as on a dead line, until they are let go."""
    held = []
    visitor.page.route(f"**/commands/{command}*", lambda route: held.append(route), times=1)
    return held


def test_a_button_that_has_just_appeared_ignores_a_tap_and_a_death_is_asked_about(visit, http):
    table = given.duel(http)
    me = visit().with_clock().sit(table, 1)
    me.context.clock.pause_at(me.page.evaluate("Date.now()") / 1000 + 5)
    me.reach(given.strike(table, 0, 1, "dead")["state"]["seq"])
    accept, me.agrees = "[data-command=accept_harm] button", False
    expect(me.page.locator(accept)).to_have_text("死亡を受け入れる")

    me.touch(accept)
    assert me.questions == []
    me.context.clock.run_for(MOMENT)
    me.touch(accept)

    assert len(me.questions) == 1 and "死亡" in me.questions[0]
    assert "harm_accepted" not in types(table)


def test_a_second_tap_on_pass_does_not_give_up_the_epilogue(visit, http):
    table = Table(http).play(until=lambda state: state["phase"] == "epilogue")
    me = visit().with_clock().sit(table, 1)
    me.agrees = False

    me.tap(me.page.locator("[data-command=pass] button"))

    assert "終幕" in me.questions[0]
    assert "narrate_epilogue" in given.moves_of(table, 1)


def test_harm_to_oneself_stands_apart_and_is_asked_about(visit, http):
    table = given.duel(http)
    me = visit().with_clock().sit(table, 1)
    form, me.agrees = me.form("use_ability"), False
    expect(form.locator(".apart .face")).to_contain_text(["あなた"] * 3)
    expect(form.locator(".choose-harm > .options")).not_to_contain_text("あなた")

    me.move("use_ability", {"text": "倒れる", "harm": {"seat": 1, "level": "dead"}})

    assert "あなた" in me.questions[0]
    expect(form.locator("textarea")).to_have_value("倒れる")
    assert "ability_used" not in types(table)


def test_a_power_being_written_becomes_a_counter_only_when_asked_to(visit, http):
    table = given.duel(http)
    me = visit().with_clock().sit(table, 1)
    box = me.form("use_ability").locator("textarea")
    box.fill("静かに")

    me.reach(given.strike(table, 0, 1, "wounded")["state"]["seq"])
    me.page.keyboard.insert_text("構える")
    me.page.keyboard.press("Control+Enter")

    expect(me.page.locator(".held textarea")).to_have_value("静かに構える")
    assert table.state()["step"] == "answer"
    me.tap(me.page.locator(".carry"))
    me.tap(me.button("異能力で覆す"))
    expect(me.story).to_contain_text("静かに構える")
    assert given.last(table, "ability_used")["data"]["overrides"]


def test_a_draft_from_an_earlier_battle_comes_back_without_its_harm(visit, http):
    table = given.duel(http)
    me = visit().with_clock().sit(table, 1)
    me.form("use_ability").locator("textarea").fill("とどめ")
    me.tap(me.option("harm", {"seat": 0, "level": "dead"}))
    given.end_battle(table, 0, 1)
    given.begin_battle(table, 1, 0)
    me.reach(table.state()["seq"])

    me.tap(me.page.locator(".carry"))

    expect(me.form("use_ability").locator("textarea")).to_have_value("とどめ")
    expect(me.option("harm", None)).to_be_checked()


def test_a_prop_that_arrives_in_the_next_turn_returns_to_its_form(visit, http):
    table = given.duel(http)
    me = visit().with_clock().expects_failed(409).sit(table, 2)
    held = hold_requests(me, "add_prop")
    me.move("add_prop", {"name": "遅れた梯子"})
    given.end_battle(table, 0, 1)
    given.begin_battle(table, 1, 0)
    me.reach_while_sending(table.state()["seq"])

    held[0].continue_()

    expect(me.page.get_by_role("alert")).to_contain_text("場面が進んだ")
    expect(me.page.locator(".held [name=name]")).to_have_value("遅れた梯子")
    assert given.last(table, "prop_added")["words"]["name"] == "看板"


@pytest.mark.parametrize("meanwhile", ["chatter", "a proposal"])
def test_a_late_proposal_lands_after_chatter_but_does_not_wipe_out_a_newer_one(visit, http, meanwhile):
    table = given.finale(http, "discuss")
    me = visit().with_clock().expects_failed(409).sit(table, 1)
    held = hold_requests(me, "propose_circumstance")
    fact = given.moves_of(table, 1)["propose_circumstance"]["choices"]["fact"][0]
    me.move("propose_circumstance", {"fact": fact, "text": "遅れた案"})
    if meanwhile == "chatter":
        table.do(0, "say", text="まだかな", channel="table")
    else:
        table.do(2, "agree", proposal=given.propose(table, 0, "新しい案"))
    me.reach_while_sending(table.state()["seq"])

    held[0].continue_()

    expect(me.page.locator(".sending")).to_have_count(0)
    standing, in_form = ("遅れた案", "") if meanwhile == "chatter" else ("新しい案", "遅れた案")
    assert table.state()["field"]["proposal"]["text"] == standing
    expect(me.form("propose_circumstance").locator("textarea")).to_have_value(in_form)


def test_a_second_card_and_a_second_hint_land_in_order_while_no_answer_comes(visit, http):
    table = given.finale(http, "commit")
    me = visit().with_clock().sit(table, 0)
    first, second = table.state(0)["field"]["characters"][0]["hand"][:2]
    unanswered = []
    me.page.route("**/commands/*", lambda route: unanswered.append((route, route.fetch())))

    for command, body in [
        ("commit_card", {"card": first}),
        ("commit_card", {"card": second}),
        ("hint", {"signal": "high"}),
        ("hint", {"signal": "reveal"}),
    ]:
        seq = table.state()["seq"]
        me.move(command, body)
        me.reach_while_sending(seq + 1)

    mine = table.state(0)["field"]["characters"][0]
    assert (mine["committed_card"], mine["hint"]) == (second, {"size": "high", "intent": "reveal"})
    eventually(lambda: me.page.evaluate("true") and len(unanswered) == 4)
    for route, answer in unanswered:
        route.fulfill(response=answer)
    me.reach(seq + 1)


def test_enter_in_the_powers_name_goes_on_to_the_next_field(visit, http):
    table = Table(http, "bell")
    table.do(0, "start")
    me = visit().sit(table, 1)
    form = me.form("create_fighter")
    for name in ("name", "trait", "ability.description", "ability.name"):
        form.locator(f"[name='{name}']").fill("余熱")

    me.page.keyboard.press("Enter")

    expect(form.locator("[name='ability.description']")).to_be_focused()
    assert "fighter_created" not in types(table)
