"""A table in memory at which bots play some seats, and a scripted person the others."""

from copy import copy
from random import Random

from domain.table.reader import Reader
from domain.table.viewer import seated
from service.games.bots import bot_move
from service.sessions.chance import Dice
from tests.support.memory import MemorySession
from tests.support.random_play import random_body

MOST_MOVES = 1500


class BotTable(MemorySession):
    """The people have the lowest seats, and `add_bot` fills the rest."""

    def __init__(self, game, players=3, people=1, seed=0, lang="ja", first=0, options=None):
        super().__init__(game, people, Dice(seed), language=lang)
        self.id = f"session-{seed}"
        for _ in range(people, players):
            self.send(0, "add_bot")
        if options:
            self.send(0, "set_options", options)
        self.send(0, "start", {"order": [(first + n) % players for n in range(players)]})

    def fork(self):
        other = copy(self)
        other.words, other.events, other.chance = self.words.copy(), list(self.events), Dice(self.table.seq)
        return other

    def move_of(self, seat):
        return bot_move(self.id, self.table, Reader(self.words, seated(seat)))

    def next_bot_move(self):
        moves = ((seat, self.move_of(seat)) for seat in self.table.board.waiting_for if seat in self.table.bots)
        return next(((seat, *move) for seat, move in moves if move), None)

    def let_bots_move(self):
        """The moves that they make before it is a person's turn."""
        made = []
        while not self.table.is_over and (move := self.next_bot_move()):
            self.send(*move)
            made.append(move)
            assert len(made) < MOST_MOVES
        return made

    def play(self, person, until=lambda table: False):
        """Bots move first. Returns each move after whether a bot made it, and the table as it stood."""
        made = []
        while not (self.table.is_over or until(self)):
            move = self.next_bot_move()
            by_bot = move is not None
            if not by_bot:
                people = [seat for seat in self.table.board.waiting_for if seat not in self.table.bots]
                assert people, f"Stalled in {self.table.board.phase}/{self.table.board.step}."
                move = people[0], *person(self.state(people[0]))
            made.append((by_bot, self.table, *move))
            self.send(*move)
            assert len(made) < MOST_MOVES, "The game does not end."
        return made


def careless(seed, write=lambda field: f"my own {field}"):
    """Someone who taps anything on offer."""
    random = Random(seed)

    def move(state):
        action = random.choice(state["actions"])
        return action["command"], random_body(action, random, write)

    return move


def gentle(state):
    """Someone who gives no hint, harms nobody, takes every blow, and asks to stop as soon as they have had a turn."""
    offered = {action["command"]: action for action in state["actions"]}
    battle = state["royale"] and state["royale"]["battle"]
    if state["step"] == "battle" and "use_ability" in offered:
        if "end_battle" in offered and any(entry["seat"] == state["seat"] for entry in battle["entries"]):
            return "end_battle", {}
        return "use_ability", {"text": "my own power", "stage": offered["use_ability"]["choices"]["stage"][-1]}
    command = next((each for each in ("accept_harm", "agree", "pass") if each in offered), next(iter(offered)))
    if state["step"] == "choose":
        command = "set_problem"
    if state["step"] == "commit":
        return "commit_card", {"card": offered["commit_card"]["choices"]["card"][0]}
    return command, random_body(offered[command], Random(state["seq"]), lambda field: f"my own {field}")


def stubborn(state):
    """As gentle, but undoes every blow."""
    if state["step"] != "answer":
        return gentle(state)
    choices = next(action for action in state["actions"] if action["command"] == "use_ability")["choices"]
    return "use_ability", {"text": "my own power", "stage": choices["stage"][-1], "overrides": choices["overrides"][0]}
