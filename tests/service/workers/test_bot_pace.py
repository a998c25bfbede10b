"""How long bots leave for people, and telling them to go on."""

from dataclasses import replace
from functools import partial

import pytest

from domain.table import state
from domain.table.viewer import SPECTATOR
from service.games.bots import bot_turn
from service.games.kit.moments import fold
from service.games.registry import GAMES
from service.reading.prompts import prompt
from service.workers.bot_pace import delays, last_step
from tests.support.beside_bots import BotTable, gentle
from tests.support.client import Table, at_once, ok, refused
from tests.support.server import Server


def pause(session, table=None):
    step = last_step(session.table, session.words)
    folded = fold(state.Table(session.table.game), session.events, session.reader(SPECTATOR))
    moments = [moment for moment in folded if moment.seq in step]
    return delays(table or session.table, session.words, moments)


def until(session, condition):
    session.play(gentle, until=lambda _: session.next_bot_move() and condition(session.table.board))
    assert not session.table.is_over
    return session


def two_bots_duel(board):
    return board.step == "battle" and 0 not in board.duellists and not board.unused_props


@pytest.mark.parametrize("lang", ["ja", "en"])
def test_a_bystander_gets_time_to_write_a_prop_and_the_bots_take_it_up_at_once(lang):
    session = until(BotTable("bell", lang=lang), two_bots_duel)
    assert pause(session) > 16
    assert pause(session, replace(session.table, bots=frozenset(session.table.seats))) == 1
    session.send(0, "add_prop", {"name": "あ" * 100})
    assert pause(session) == 1


def test_a_person_gets_time_to_suggest_a_problem_and_to_hint():
    session = BotTable("finale", first=1)
    assert pause(session) >= 16
    session.send(0, "suggest_problem", {"text": "夕飯"})
    assert pause(session) == 1
    until(session, lambda board: board.step == "commit" and session.table.moves.latest.seat != 0)
    assert pause(session) >= 16
    session.send(0, "hint", {"signal": "high"})
    session.send(*session.next_bot_move())
    assert pause(session) < 3


def test_one_persons_move_does_not_hurry_a_bot_past_another_who_is_asked():
    session = BotTable("finale", people=2, first=2)
    session.send(0, "suggest_problem", {"text": "夕飯"})
    assert pause(session) == 16


def test_the_time_to_read_follows_the_text_as_it_stands_and_not_the_talk_after_it():
    session = until(BotTable("finale", 4), lambda board: board.step == "declare" and len(board.facts) == 1)
    fact, found = session.table.seq, []
    for text in ("a" * 32, "a" * 96, "あ" * 48, "あ" * 4000):
        session.send(0, "amend", {"event": fact, "field": "text", "text": text, "erase": True})
        session.send(0, "say", {"text": "あ" * 500})
        found.append(pause(session))
    assert found[1:] == [found[0] + 2, found[0] + 2, 15]


@pytest.mark.parametrize("game", GAMES)
def test_a_person_is_answered_promptly_and_may_hurry_whenever_a_bot_has_a_move(game):
    session, answers = BotTable(game), []

    def look(_):
        due, latest = session.next_bot_move(), session.table.moves.latest
        told = [prompt(session.table, session.reader(seat), "en")["may_hurry"] for seat in (0, 1, SPECTATOR)]
        assert told == [bool(due), False, False]
        assert not due or bot_turn(session.table, session.words, session.id) == (due[0], due[1:])
        if due and latest and latest.seat == 0:
            answers.append(pause(session))

    session.play(gentle, until=look)
    assert len(answers) > 5 and set(answers) == {1}


@pytest.fixture(scope="module")
def still(new_database):
    with Server(new_database(), bot_delay=3600) as server:
        yield server.http


def beside_bots(http, game, people=1):
    table = Table(http, game, players=people)
    for _ in range(2):
        table.do(0, "add_bot")
    table.do(0, "start")
    return table


def hurry(table, seat, **params):
    return table.request("POST", seat, "/hurry", params=params)


@pytest.mark.parametrize("game", GAMES)
def test_a_person_hurries_the_bots_through_a_whole_game(still, game):
    table = beside_bots(still, game)
    while (now := table.state())["status"] != "finished":
        if ok(table.get(0, "/prompt"))["may_hurry"]:
            assert hurry(table, 0, if_seq=now["seq"]).status_code == 204
            assert table.state()["seq"] > now["seq"]
        else:
            ok(table.send(0, *gentle(now)))
    assert (hurry(table, 0).status_code, table.state()["seq"]) == (204, now["seq"])


def test_taps_at_once_bring_one_move_and_only_people_may_tap(still):
    table = beside_bots(still, "bell", people=2)
    head = table.state()["seq"]
    answers = at_once(*(partial(hurry, table, seat, if_seq=head) for seat in (0, 0, 1, 1)))
    assert [refused(each) for each in answers if each.status_code != 204] == [(409, "stale_state")] * 3
    assert [event["type"] for event in table.events()[head:]] == ["fighter_created"]
    table.do(1, "hand_to_bot", target=1)
    assert refused(hurry(table, 1)) == (409, "bot_playing")
    assert refused(hurry(table, None)) == (404, "session_not_found")
    assert refused(hurry(table, 0, if_seq="x")) == (422, "invalid_query")
