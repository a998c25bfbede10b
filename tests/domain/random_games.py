"""A seeded game played from `actions` alone, checked for what must hold in any game."""

import random
from functools import cache

from domain.table.commands import Join
from domain.table.viewer import SPECTATOR
from tests.domain.exact_actions import assert_actions_are_exact
from tests.domain.given import Play, Seeded
from tests.support.random_play import random_move

MOST_COMMANDS = 5000


def random_game(game, players, seed, after_each=lambda play: None, rulings=None):
    """On odd seeds a player has left and been replaced, and the order is shuffled."""
    rng, play, probed = random.Random(seed), Play(game, players, Seeded(seed)), set()
    if rulings:
        play.do(0, "set_options", rulings=rulings)
    if seed % 2:
        play.do(0, "remove_player", target=1)
        play.run(None, Join("代打"))
        play.do(0, "start", order=rng.sample(play.table.seats, players))
    viewers = rng.choice(play.table.seats), SPECTATOR
    seen = {viewer: {} for viewer in viewers}
    state_of = cache(play.state)
    for _ in range(MOST_COMMANDS):
        if not (move := random_move(state_of, rng)):
            break
        play.send(*move)
        state_of.cache_clear()
        _assert_someone_can_move(play)
        after_each(play)
        for viewer in viewers:
            seen[viewer][play.table.seq] = state_of(viewer)
        # Probing is slow, so it takes the first visit to each step and a sample of the rest.
        step = play.table.board.phase, play.table.board.step
        if play.table.status == "playing" and (step not in probed or rng.random() < 0.02):
            probed.add(step)
            assert_actions_are_exact(play)
    assert play.table.status == "finished"
    for viewer in viewers:
        _assert_the_replay_shows_what_was_seen(play, viewer, seen[viewer])
    return play


def _assert_someone_can_move(play):
    if play.table.status == "playing":
        game, board = play.table.game, play.table.board
        assert board.step in game.phases[board.phase]
        assert board.waiting_for
        assert all(game.actions(board, seat) for seat in board.waiting_for)


def _assert_the_replay_shows_what_was_seen(play, viewer, seen):
    """Though it is read with the words of the whole game, in which secrets have since been opened."""
    replayed = play.history(viewer)
    assert {seq: replayed[seq - 1] for seq in seen} == seen
