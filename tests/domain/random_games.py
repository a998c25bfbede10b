"""A seeded game played from `actions` alone, checked for what must hold in any game."""

import json
import random

from domain.table.commands import Join
from domain.table.state import Table, evolve
from domain.table.viewer import EVERYTHING, SPECTATOR
from domain.table.words import Reader, Words
from service.games.registry import GAMES, state_of
from service.history.codec import from_parts, to_parts
from service.sessions.chance import Dice
from tests.domain.exact_actions import assert_actions_are_exact
from tests.domain.given import Play
from tests.support.memory import ID
from tests.support.random_play import random_move

MOST_COMMANDS = 5000


def random_game(game, players, seed, after_each=lambda play: None):
    """On odd seeds a player has left and been replaced, and the order is shuffled."""
    rng, play, probed = random.Random(seed), Play(game, players, Dice(seed)), set()
    if seed % 2:
        play.do(0, "remove_player", target=1)
        play.run(None, Join("代打"))
        play.do(0, "start", order=rng.sample(play.table.seats, players))
    for _ in range(MOST_COMMANDS):
        if not (move := random_move(play.state, rng)):
            break
        play.send(*move)
        _assert_someone_can_move(play)
        after_each(play)
        # Probing is slow, so it takes the first visit to each step and a sample of the rest.
        step = play.table.board.phase, play.table.board.step
        if play.table.status == "playing" and (step not in probed or rng.random() < 0.02):
            probed.add(step)
            assert_actions_are_exact(play)
    assert play.table.status == "finished"
    _assert_a_fresh_fold_agrees(play, rng.choice(play.table.seats))
    return play


def _assert_someone_can_move(play):
    if play.table.status == "playing":
        game, board = play.table.game, play.table.board
        assert board.step in game.phases[board.phase]
        assert board.waiting_for
        assert all(game.actions(board, seat) for seat in board.waiting_for)


def _assert_a_fresh_fold_agrees(play, seat):
    kinds, table, words = GAMES[play.table.game.id].event_types, Table(play.table.game), Words()
    for event in play.events:
        stored = json.dumps({name: value for part in to_parts(event) for name, value in (part or {}).items()})
        read = from_parts(kinds[event.name_in_log], event.seat, json.loads(stored))
        assert read == event
        table = evolve(table, read)
        words.note(table.seq, read)
    assert table == play.table
    assert state_of(ID, table, Reader(words, EVERYTHING)) == play.state(EVERYTHING)
    for viewer in (seat, SPECTATOR):
        assert [state["seq"] for state in play.history(viewer)] == list(range(1, table.seq + 1))
