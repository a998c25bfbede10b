"""Who is called, in games whose players look only then."""

import random
from itertools import cycle, takewhile

import pytest

from domain.table.commands import Reissue
from domain.table.decide import actions
from domain.table.viewer import SPECTATOR, seated
from service.games.bots import bot_move
from service.games.kit.moments import fold
from service.games.registry import GAMES
from service.reading.calls import Calls, calls_of
from service.reading.prompts import prompt, prompters
from service.sessions.chance import Dice
from tests.support.by_post import visit
from tests.support.client import Table
from tests.support.memory import ID, MemorySession
from tests.support.prompt_play import body_for
from tests.support.scenes import OPTIONS


class Posted(MemorySession):
    """Holds each command's calls to the rule, as the seats' own prompts show it."""

    def __init__(self, game, players, seed=0):
        self.told, self.unanswered, self.history, self._asked = frozenset(), set(), [], {}
        super().__init__(game, players, Dice(seed))

    def look(self, seat):
        return prompt(self.table, self.reader(seated(seat)), "ja")

    def open_to(self, seat):
        return {action["command"] for action in actions(self.table, seat)}

    def run(self, seat, command):
        before, seats, name = self.table, self.table.seats, command.name_in_log
        had = {each: self.open_to(each) for each in self._asked}
        events = super().run(seat, command)
        calls = calls_of(fold(before, events, self.reader(SPECTATOR)), before, Calls(self.told))
        afresh = command.target if name == "reissue" else seat if name == "resume_seat" else None
        moved = name in ("start", "take_back") or self.table.game.has_move(command)
        urgent = {each for each in seats if prompters(self.table, self.reader(each), "ja").is_urgent}
        for each in list(self._asked):
            if each not in urgent or each == afresh or (each == seat and moved) or self.open_to(each) - had[each]:
                del self._asked[each]
        assert calls.called == (set() if name == "say" else urgent - self._asked.keys() - ({seat} - {afresh}))
        self._asked |= dict.fromkeys(calls.called)
        self.told = calls.told
        self.unanswered |= calls.called
        self.history.append(calls.called)
        return events

    def play_bots(self):
        while self.table.status == "playing":
            waited = (seat for seat in self.table.board.waiting_for if seat in self.table.bots)
            moves = ((seat, bot_move(ID, self.table, self.reader(seated(seat)))) for seat in waited)
            seat, move = next((each for each in moves if each[1]), (None, None))
            if not move:
                return
            self.send(seat, *move)

    def visit(self, seat, rng):
        self.unanswered.discard(seat)
        visit(lambda: self.look(seat), lambda *move: self.send(seat, *move), rng)


def every_table():
    for game, plugin in GAMES.items():
        alone = ({name: OPTIONS[game][name]} for name in plugin.game.rulings)
        choices = cycle([OPTIONS[game], *alone])
        yield from ((game, players, options) for players in plugin.game.players for options in ({}, next(choices)))


@pytest.mark.parametrize(("game", "players", "options"), list(every_table()), ids=str)
@pytest.mark.thorough("bell-5", "bell-6")
def test_a_game_whose_players_look_only_when_called_finishes(game, players, options):
    rng = random.Random(f"{game} {players} {options}")
    table = Posted(game, players, rng.randrange(1000))
    table.send(0, "set_options", options)
    table.visit(0, rng)
    while not table.table.is_over:
        guest, chance = rng.randrange(1, players), rng.random()
        if chance < 0.05:
            table.run(0, Reissue(guest, "代打"))
        elif chance < 0.1 and guest not in table.table.bots:
            table.send(0, "hand_to_bot", {"target": guest})
        elif chance < 0.4 and guest in table.table.bots:
            table.send(guest, "resume_seat")
        elif chance < 0.5:
            table.send(guest, "say", {"text": "まだかな"})
        table.play_bots()
        if not table.table.is_over:
            assert table.unanswered, f"nobody is called at {table.look(0)['waiting']}"
            table.visit(rng.choice(sorted(table.unanswered)), rng)
    assert table.table.status == "finished"


def reach(table, step):
    rng = random.Random(1)
    table.send(0, "start")
    while table.table.board.step != step:
        seat = next(seat for seat in table.table.seats if table.look(seat)["urgent"])
        move = table.look(seat)["moves"][0]
        table.send(seat, move["command"], body_for(move, rng, lambda field: "ことば"))


def test_a_proposal_calls_those_who_must_agree_once():
    table = Posted("finale", 4)
    reach(table, "discuss")
    move = next(move for move in table.look(1)["moves"] if move["command"].startswith("propose"))
    table.send(1, move["command"], body_for(move, random.Random(0), lambda field: "ことば"))
    table.send(2, "agree", body_for(table.look(2)["moves"][0], random.Random(0), None))
    table.send(1, "say", {"text": "どう？"})
    assert table.history[-3:] == [{0, 2, 3}, set(), set()]


def test_a_blow_a_counter_and_an_offer_to_end_each_call_the_other_duellist():
    table = Posted("bell", 3)
    reach(table, "battle")
    first, second = table.table.board.duellists
    table.send(first, "use_ability", {"stage": 1, "text": "一撃"})
    table.send(second, "use_ability", {"stage": 1, "text": "反撃", "harm": {"seat": first, "level": "wounded"}})
    table.send(first, "use_ability", {"stage": 1, "text": "受け流す", "overrides": table.table.seq})
    table.send(second, "end_battle")
    assert table.history[-3:] == [{first}, {second}, {first}]


def test_a_blow_that_is_taken_back_and_struck_again_calls_again():
    table = Posted("bell", 3)
    reach(table, "battle")
    first, second = table.table.board.duellists
    for seat, command in [
        (first, "use_ability"),
        (second, "use_ability"),
        (second, "take_back"),
        (second, "use_ability"),
    ]:
        table.send(seat, command, {"stage": 1, "text": "一撃"} if command == "use_ability" else {})
    assert table.history[-3:] == [{first}, set(), {first}]


def test_a_stream_tells_its_seat_of_each_call_once(http):
    table = Table(http)
    table.do(0, "start")
    with table.stream(1, calls="true", prompt="true", after=table.state()["seq"]) as stream:

        def names_after(seat, command, **body):
            head = table.do(seat, command, **body)["state"]["seq"]
            sent = takewhile(lambda each: each.get("event") != "prompt" or each["data"]["seq"] < head, messages)
            return [each["event"] for each in sent if each.get("event") == "call"]

        messages = iter(stream.message, None)
        assert names_after(0, "set_problem", text="雨") == ["call"]
        assert names_after(2, "create_character", name="灰谷") == []
        assert names_after(0, "say", text="まだかな") == []
