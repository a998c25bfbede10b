"""The next evening."""

from functools import partial

import pytest

from tests.support.client import Table, at_once, ok, refused
from tests.support.receiver import Receiver
from tests.support.server import Server, eventually


def over(http, players=3, game="bell", **options):
    table = Table(http, game, players, **options)
    table.do(0, "abandon")
    return table


def ask(table, seat, key=None, headers=None, **body):
    headers = (headers or {}) | ({"Idempotency-Key": str(key) * 32} if key is not None else {})
    return table.request("POST", seat, "/sequel", headers, json=body)


def seated(http, *answers):
    return Table.existing(http, answers[0]["id"], [each["token"] for each in answers])


def test_five_seats_that_ask_at_once_get_one_table_and_one_seat_each(servers):
    table = over(servers[0].http, 5, "finale", language="en")
    asks = [partial(ask, table.via(servers[n % 2].http), seat, seat) for n, seat in enumerate([0, 0, 1, 2, 2, 3, 4, 4])]
    answers = [ok(each) for each in at_once(*asks)]
    assert (answers[0], answers[3], answers[6]) == (answers[1], answers[4], answers[7])
    by_seat = {each["seat"]: each for each in answers}
    assert (len({each["id"] for each in answers}), sorted(by_seat)) == (1, [0, 1, 2, 3, 4])
    assert [seat for seat, each in by_seat.items() if "invite" in each] == [0]
    state = seated(servers[1].http, by_seat[0]).state()
    assert (state["game"], state["language"], state["visibility"]) == ("finale", "en", "private")
    assert sorted(each["name"] for each in state["players"]) == sorted(p["name"] for p in table.state()["players"])
    assert [event["type"] for event in table.events()].count("sequel_opened") == 1
    assert state["id"] not in table.get(0, "/archive").text
    assert refused(ask(table, 1)) == (409, "already_seated")


def test_the_opener_chooses_the_game_and_title_and_only_rulings_are_carried_over(http):
    table = Table(http, title="第一話")
    table.do(0, "set_options", redraw_bars="target", heart_name="情熱")
    assert refused(ask(table, 1)) == (409, "not_over")
    table.do(0, "abandon"), table.do(0, "lock_story", locked=True)
    assert refused(ask(table, 1, game="chess")) == (404, "game_not_found")
    first = ok(ask(table, 1, name="べに子"))
    state = seated(http, first).state()
    assert (state["title"], state["players"][0]["name"]) == (None, "べに子")
    assert (state["options"]["redraw_bars"], state["options"]["heart_name"]) == ("target", None)
    ok(http.post(f"/v1/sessions/{first['id']}/seats", json={"invite": first["invite"], "name": "新顔"}))

    seated(http, first).do(0, "abandon")
    state = seated(http, ok(ask(table, 1, game="bell", title="第二話"))).state()
    assert (state["game"], state["title"], state["options"]["turn_order"]) == ("bell", "第二話", "seating")


@pytest.mark.parametrize("how", ["started", "filled", "erased"])
def test_a_seat_that_comes_too_late_opens_another(http, how):
    table = over(http, 4)
    answers = [ok(ask(table, seat)) for seat in range(3)]
    sequel = seated(http, *answers)
    if how == "filled":
        while sequel.send(0, "add_bot").is_success:
            pass
    else:
        ok(sequel.send(0, "start") if how == "started" else sequel.request("DELETE", 0))
    if how != "erased":
        assert refused(ask(table, 1)) == (409, "already_seated")
    late = ok(ask(table, 3))
    assert (late["id"] != sequel.id, late["seat"], "invite" in late) == (True, 0, True)
    again = ask(table, 1)
    assert ok(again)["id"] == late["id"] if how == "erased" else refused(again) == (409, "already_seated")


def test_whoever_left_may_come_back_and_whoever_was_removed_may_not(http):
    table = over(http)
    sequel = seated(http, *(ok(ask(table, seat)) for seat in range(3)))
    sequel.do(1, "remove_player", target=1), sequel.do(0, "remove_player", target=2)
    assert ok(ask(table, 1))["id"] == sequel.id
    assert refused(ask(table, 2)) == (403, "removed_from_sequel")


def test_an_erased_name_is_asked_for_again_and_nothing_is_opened_meanwhile(http):
    table = over(http)
    table.do(1, "retract", event=3)
    head, answer = table.state()["seq"], ask(table, 1)
    assert (refused(answer), list(answer.json()["errors"])) == ((422, "invalid_body"), ["name"])
    assert (table.state()["seq"], ok(ask(table, 1, name="名無し"))["seat"]) == (head, 0)


def test_opening_needs_the_operators_key_and_hooks_follow_their_people(new_database):
    with Receiver() as receiver, Server(new_database(), operator_key="sesame", webhook_origins=receiver.origin) as site:
        site.http.headers["Authorization"] = "Bearer sesame"
        table, channel, own = over(site.http), receiver.inbox(), receiver.inbox()
        mentions = {"0": "10", "1": "11", "2": "12"}
        ok(table.request("POST", 0, "/hooks", json={"url": channel.url, "format": "discord", "mentions": mentions}))
        ok(table.request("POST", 1, "/hooks", json={"url": own.url, "scope": "seat"}))
        for headers in ({}, {"Operator-Key": "guess"}):
            answer = ask(table, 2, headers=headers)
            assert refused(answer) == (401, "operator_key_required") and "Operator-Key" in answer.text
        opened = ok(ask(table, 2, headers={"Operator-Key": "sesame"}))
        assert ok(seated(site.http, opened).get(0, "/hooks"))["hooks"] == []
        sequel = seated(site.http, opened, ok(ask(table, 0)), ok(ask(table, 1)))
        eventually(lambda: "<@12>" in str(channel.contents))  # the new host, who can now start
        sequel.do(0, "start")
        eventually(lambda: own.calls and "<@10> <@11>" in str(channel.contents))
        assert [(call.json["session"], call.json["seat"]) for call in own.calls] == [(sequel.id, 2)]


def test_reading_pages_link_two_episodes_only_while_both_are_listed(http):
    table = Table(http, title="第一話").play()
    sequel = seated(http, ok(ask(table, 0, title="<第二話>")), ok(ask(table, 1)), ok(ask(table, 2))).play()
    for first, second in [("public", "unlisted"), ("unlisted", "public"), ("public", "public")]:
        table.do(0, "set_visibility", visibility=first), sequel.do(0, "set_visibility", visibility=second)
        pages = [ok(http.get(f"/stories/{each.id}")).text for each in (table, sequel)]
        assert (sequel.id in pages[0], table.id in pages[1]) == (first == second,) * 2
    assert "&lt;第二話&gt;" in pages[0] and "第一話" in pages[1]


def test_a_further_invite_leaves_the_others_working_until_they_are_replaced(http):
    table = Table(http, players=1)
    invites = [table.invite, ok(table.request("POST", 0, "/invite", params={"keep": True}))["invite"]]

    def work():
        return [
            table.request("GET", None, "/seats", {"Authorization": f"Bearer {each}"}).is_success for each in invites
        ]

    assert work() == [True, True]
    invites.append(ok(table.request("POST", 0, "/invite"))["invite"])
    assert work() == [False, False, True]


def suggested(table, seat):
    moves = ok(table.get(seat, "/prompt"))["moves"]
    return {field["name"]: field["suggested"] for move in moves for field in move["fields"] if "suggested" in field}


def test_a_fighter_is_suggested_as_it_now_stands_and_only_to_the_person_who_wrote_it(http):
    table, made = Table(http, "bell"), {}
    table.do(0, "start")
    for seat in range(3):
        ability = {"name": f"力{seat}", "description": f"秘密{seat}"}
        made[seat] = table.do(seat, "create_fighter", name=f"名{seat}", trait="寡黙", ability=ability)["events"][0][
            "seq"
        ]
    table.do(0, "abandon")
    sequel = seated(http, *(ok(ask(table, seat)) for seat in (1, 0, 2)))
    sequel.do(0, "start")
    assert suggested(sequel, 0) == {
        "name": "名1",
        "trait": "寡黙",
        "ability.name": "力1",
        "ability.description": "秘密1",
    }
    assert "寡黙" not in sequel.get(0, "/events").text

    table.do(1, "amend", event=made[1], field="name", text="改名"), table.do(1, "retract", event=made[1], part="secret")
    with sequel.stream(0, prompt="true") as stream:
        told = next(each["data"] for each in iter(stream.message, None) if each.get("event") == "prompt")
    assert [field.get("suggested") for field in told["moves"][0]["fields"][:3]] == ["改名", "寡黙", None]
    for caller, target in [(1, 1), (0, 2)]:
        sequel.tokens[target] = ok(sequel.request("POST", caller, f"/seats/{target}/token"))["token"]
    assert (suggested(sequel, 1)["name"], suggested(sequel, 2)) == ("名0", {})
    ok(table.request("DELETE", 0))
    assert suggested(sequel, 0) == {}


def test_the_problem_is_suggested_and_a_characters_name_goes_from_one_game_to_the_other(http):
    table = Table(http)
    table.do(0, "start"), table.do(1, "suggest_problem", text="雪"), table.do(0, "set_problem", text="雨")
    table.do(2, "create_character", name="灰谷", identity="駅員"), table.do(0, "abandon")
    sequel = seated(http, *(ok(ask(table, seat)) for seat in (1, 0, 2)))
    sequel.do(0, "start")
    assert [suggested(sequel, seat) for seat in range(3)] == [{"text": "雪"}, {"text": "雨"}, {}]
    sequel.do(0, "abandon")
    other = seated(http, *(ok(ask(table, seat, game="bell")) for seat in (2, 0, 1)))
    other.do(0, "start")
    assert suggested(other, 0) == {"name": "灰谷"}
