"""Bots in seats beside people: that the game always goes on, and that the people's turns stay theirs."""

from functools import cache
from itertools import cycle
from random import Random

import pytest

from domain.table.refusals import Refusal
from service.games.registry import GAMES
from tests.support.beside_bots import BotTable, careless, gentle, stubborn

TABLES = [(game, players) for game, plugin in GAMES.items() for players in plugin.game.players]
AWKWARD_NAMES = ["{foe}", "{", "{0.x} }", "%s \\1", "葵" * 100, "｜葵《あおい》", "שלום", "...", "a bench", "ベンチ"]


@cache
def solo(game, players):
    """A game for each start player, with its moves."""
    tables = [BotTable(game, players, seed=n, lang=("ja", "en")[n % 2], first=n) for n in range(players)]
    return [(table, table.play(careless(n) if n else gentle)) for n, table in enumerate(tables)]


def bots_moves(game, players):
    return [move for _, moves in solo(game, players) for by_bot, *move in moves if by_bot]


@pytest.mark.parametrize(("game", "players"), TABLES)
def test_one_person_and_bots_finish_whoever_starts(game, players):
    assert [table.table.status for table, _ in solo(game, players)] == ["finished"] * players


@pytest.mark.parametrize(("game", "players"), TABLES)
def test_a_bot_never_takes_a_turn_that_is_a_persons(game, players):
    for table, seat, command, _ in bots_moves(game, players):
        assert command not in ("say", "suggest_problem", "propose_circumstance", "propose_solution")
        battle = getattr(table.board, "battle", None)
        if command == "add_prop":
            assert not table.board.unused_props
        elif command == "end_battle" and 0 in table.board.duellists:
            assert battle.offered_end == (0,)
        elif command in ("describe", "use_ability"):
            assert battle.entries[-1].seat != seat if battle.entries else battle.challenger == seat
            assert not battle.offered_end


@pytest.mark.parametrize("players", GAMES["bell"].game.players)
def test_two_bots_end_their_duel_soon(players):
    boards = [table.board for table, _, command, _ in bots_moves("bell", players) if command == "give_backstory"]
    assert 2 <= max(len(board.battle.entries) for board in boards if 0 not in board.duellists) <= 6


@pytest.mark.parametrize(("game", "players"), TABLES)
def test_bots_can_take_over_at_every_step(game, players):
    table, person, seen = BotTable(game, players, people=players, seed=players), careless(players), set()
    random = Random(players)
    while not table.table.is_over:
        board = table.table.board
        if (board.phase, board.step) not in seen:
            seen.add((board.phase, board.step))
            left = table.fork()
            for seat in range(1, players):
                left.send(seat, "hand_to_bot", {"target": seat})
            left.play(gentle)
            assert left.table.status == "finished"
        seat = random.choice(board.waiting_for)
        table.send(seat, *person(table.state(seat)))
    assert {step for _, step in seen} >= {step for steps in table.table.game.phases.values() for step in steps}


@pytest.mark.parametrize("lang", ["ja", "en"])
@pytest.mark.parametrize("game", GAMES)
def test_bots_cope_with_awkward_words_retractions_take_backs_and_people_who_come_and_go(game, lang):
    random, names, done = Random(lang), cycle(AWKWARD_NAMES), set()
    person = careless(1, lambda field: next(names) if field.endswith("name") else "{長}" * 1333 + "。")
    table = BotTable(game, 4, people=3, lang=lang)
    while not table.table.is_over:
        stop = table.table.seq + 1
        table.play(person, until=lambda table, stop=stop: table.table.seq >= stop)
        seat = random.choice([0, 1, 2])
        meddling = [
            (seat, "take_back", {}),
            (0, "retract", {"event": random.randint(max(1, stop - 12), stop)}),
            (seat, "hand_to_bot", {"target": seat}),
            (seat, "resume_seat", {}),
        ]
        try:
            table.send(*(tried := random.choice(meddling)))
        except Refusal:
            continue
        done.add(tried[1])
    assert table.table.status == "finished"
    assert done == {"take_back", "retract", "hand_to_bot", "resume_seat"}


@pytest.mark.parametrize("seed", range(3))
def test_bell_ends_even_if_the_person_will_neither_kill_nor_die(seed):
    table = BotTable("bell", seed=seed)
    table.play(stubborn)
    assert table.state(0)["royale"]["fighters"][0]["rank"] == 1


@pytest.mark.parametrize("game", GAMES)
def test_a_move_follows_from_the_board_whatever_is_said_meanwhile(game):
    table = BotTable(game, 4)
    while not table.table.is_over:
        move = table.next_bot_move()
        table.send(0, "say", {"text": "hm"})
        assert table.next_bot_move() == move
        table.send(*(move or (0, *gentle(table.state(0)))))


def test_a_bot_that_is_not_waited_for_has_no_move():
    table = BotTable("finale")
    assert table.table.board.waiting_for == (0,)
    assert table.move_of(1) is None


@pytest.mark.parametrize("game", GAMES)
def test_both_languages_have_the_same_kinds_of_line(game):
    def shape(value):
        if isinstance(value, dict):
            return {key: shape(each) for key, each in value.items()}
        return [shape(each) for each in value] if isinstance(value, list) else "line"

    assert shape(GAMES[game].files.any_story("ja")) == shape(GAMES[game].files.any_story("en"))
