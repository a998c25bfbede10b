"""What the prompt tells a person beyond their moves: who is needed, what to do if they have gone, and what is new."""

import pytest

from domain.table.viewer import SPECTATOR
from service.games.bots import bot_turn
from service.games.registry import GAMES
from service.reading.prompts import prompters
from tests.service.games.test_captions import captions
from tests.service.reading.test_prompts import move, options, told, urgent
from tests.support.beside_bots import BotTable, careless, gentle
from tests.support.memory import MemorySession
from tests.support.scenes import OPTIONS, characters, check, discussion, duel, strike


def why_not(session, seat):
    return next((each["reason"] for each in told(session, seat)["barred"] if each["command"] == "take_back"), None)


def until_step(step):
    return lambda table: table.table.board.step == step


@pytest.mark.parametrize("changed", [False, True], ids=["defaults", "options"])
@pytest.mark.parametrize(("game", "players", "people"), [(g, *t) for g in GAMES for t in ((3, 1), (4, 2), (3, 3))])
def test_those_who_are_named_can_always_go_on_and_no_bot_is_named_while_it_waits(game, players, people, changed):
    table, person = BotTable(game, players, people, options=OPTIONS[game] if changed else None), careless(players)
    while not table.table.is_over:
        needed = prompters(table.table, table.reader(SPECTATOR), "en").current.needed()
        persons, turn = [seat for seat in needed if seat < people], bot_turn(table.table, table.words, table.id)
        assert turn or needed == persons != []
        table.send(*((turn.seat, *turn.move) if turn else (persons[-1], *person(table.state(persons[-1])))))


def test_between_two_people_it_is_the_go_of_whoever_has_something_to_answer():
    session, seen = duel(), []
    for seat, command, body in [
        (1, "use_ability", {}),
        (0, "use_ability", {"harm": {"seat": 1, "level": "wounded"}}),
        (1, "use_ability", {"overrides": session.table.seq + 2}),
        (0, "use_ability", {"harm": {"seat": 1, "level": "wounded"}}),
        (1, "accept_harm", None),
        (1, "end_battle", None),
    ]:
        session.send(seat, command, None if body is None else {"text": "flash", "stage": 1, **body})
        seen.append(urgent(session))
    assert seen == [[0], [1], [0], [1], [0, 1], [0]]


def test_a_person_who_challenges_a_bot_is_told_to_begin_and_how_it_ends():
    table = BotTable("bell", lang="en")
    table.play(gentle, until=until_step("battle"))
    assert told(table, 0)["waiting"] == "You: open the battle. It ends when both agree to end it."
    table.send(0, "use_ability", {"text": "flash", "stage": 1})
    assert (told(table, 0)["waiting"].partition(":")[0], urgent(table)) == ("Echo (bot)", [])
    assert any("as soon as you offer to end it" in line for line in told(table, 0)["brief"])


def test_nobody_is_called_for_a_prop_that_a_bot_will_bring():
    table = BotTable("bell", 4, people=3)
    table.play(gentle, until=until_step("props"))
    assert (table.state(0)["waiting_for"], urgent(table)) == ([2, 3], [])


def test_the_waiting_line_names_two_at_most():
    session = MemorySession("bell", 5, names=list("ABCDE"))
    session.send(0, "start")
    assert [told(session, seat)["waiting"] for seat in (3, None)] == [
        "You, A and 3 more: make a fighter.",
        "A, B and 3 more: make a fighter.",
    ]


def test_a_closed_take_back_says_why_and_who_could_open_it():
    session = MemorySession("finale")
    session.send(0, "start")
    assert why_not(session, 1) is None
    for seat in (1, 2):
        session.send(seat, "suggest_problem", {"text": "rain"})
    assert why_not(session, 1).startswith("ちぐさ moved after your “Suggest a Problem”. You can take it back once")
    session.send(2, "take_back")
    assert (why_not(session, 1), why_not(session, 2)) == (None, None)
    session.send(0, "draw_problem", {"source": "table"})
    assert why_not(session, 0).startswith("Your last move, “Draw the Problem”, stands")
    assert "“Draw the Problem” brought something that stands. Nobody" in why_not(session, 1)


def test_a_take_back_over_bots_names_the_persons_own_move_and_the_bots_then_wait_for_another():
    table = BotTable("bell", lang="en")
    table.play(gentle, until=until_step("battle"))
    blow, before = table.table.seq + 1, table.table.board
    strike(table, 0, 1, "wounded")
    assert len(table.let_bots_move()) == 2
    offered = move(table, 0, "take_back")
    assert offered["event"] == blow
    assert offered["confirm"] == "Take back “Use your power”? What bots have done since is undone too."
    table.send(0, "take_back")
    assert (table.table.board, table.let_bots_move()) == (before, [])
    assert "“Accept the harm” by Echo (bot)" in captions(table)[-2]
    table.play(gentle)
    assert table.table.status == "finished"


def test_whoever_waits_is_pointed_to_the_remedy_that_is_theirs():
    def remedies():
        return [(told(session, seat)["remedy"] or {}).get("command", "-") for seat in (0, 1, 2, None)]

    session = MemorySession("finale")
    assert remedies() == ["-", "claim_host", "claim_host", "-"]
    session.send(0, "start", {"order": [1, 2, 0]})
    assert remedies() == ["hand_to_bot", "-", None, "-"]
    assert "the host, あおい, can have a bot stand in" in told(session, 2)["remedy"]["text"]
    session.send(0, "hand_to_bot", {"target": 1})
    assert remedies() == ["-"] * 4


def test_the_brief_holds_no_secret_and_nothing_that_a_board_shows():
    for session, left_out in [(duel("climax"), ("secret fate", " against ")), (check(), ("You hold", "no oil"))]:
        shown = told(session, 0)
        assert all(text in str(shown["situation"]) and text not in str(shown["brief"]) for text in left_out)
        assert set() < set(shown["brief"]) < set(shown["situation"])


def test_a_step_is_introduced_the_first_time_and_every_check_says_what_is_at_stake():
    table, heard = BotTable("finale", lang="en"), []

    def listen(table):
        if (table.table.board.phase, table.table.board.step) == ("circumstances", "commit"):
            brief = str(told(table, 0)["brief"])
            heard.append((len(table.table.board.gaps), "secretly chooses" in brief, "good influence" in brief))

    table.play(gentle, until=listen)
    assert set(heard) == {(2, True, True), (1, False, True), (0, False, True)}


def test_the_rulebooks_lore_shows_when_it_is_needed():
    assert "whoever last made up a world" in str(told(MemorySession("finale"), 1)["brief"])
    assert "Ifu has no such bell" in str(told(MemorySession("bell"), 1)["brief"])
    session = characters()
    assert [str(told(session, seat)["brief"]).count("The Final Sign-off") for seat in range(3)] == [0, 1, 0]


@pytest.mark.parametrize(
    ("lang", "fact"),
    [
        ("en", "The lighthouse keeper has not been seen since night <{seat}> of the storm"),
        ("en", "The lighthouse keeper owns <{seat}>"),
        ("ja", "｜灯台守《とうだいもり》はあの嵐の夜からずっと姿を見せず<{seat}>番目の小屋にいるらしい"),
    ],
)
def test_facts_that_begin_alike_are_told_apart_in_a_gaps_label_and_whole_in_its_hint(lang, fact):
    [offered] = (
        each
        for each in told(discussion(fact=fact), 1, lang)["moves"]
        if each["command"] != "agree" and not each["table"]
    )
    for option, seat in zip(offered["fields"][0]["options"], (1, 2, 0), strict=True):
        assert f"{seat}>" in option["label"].partition("→")[0] and len(option["label"]) <= 60
        assert fact.format(seat=seat)[-25:] in option["hint"]


def test_so_are_props_that_begin_alike():
    long = "a very long and winding length of weathered rope that is {}"
    session = duel(props=[long.format("red"), long.format("blue"), "knife"])
    offered = options(session, 0, "describe", "props")
    assert [(each["label"].split()[-1], "hint" in each) for each in offered] == [
        ("red", True),
        ("blue", True),
        ("knife", False),
    ]
