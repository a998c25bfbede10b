"""A seeded game at a table that takes moves back, hands seats over, changes its host, corrects and edits."""

import random
import re
from contextlib import suppress
from itertools import count, takewhile
from typing import NamedTuple

from domain.table.commands import OpenSequel, Reissue
from domain.table.forms import filled_in
from domain.table.message import layout
from domain.table.refusals import Refusal
from domain.table.viewer import SPECTATOR, as_bot
from tests.domain.exact_actions import assert_table_actions_are_exact
from tests.domain.given import COMMANDS, Logged, Play, Seeded
from tests.support.random_play import random_move

STANDING = {
    *("deck_shuffled", "cards_drawn", "handout_cards_drawn", "handout_kept", "problem_drawn", "fact_declared"),
    *("cards_revealed", "fate_drawn", "ability_revealed", "wish_told", "phase_started"),
}
HIDDEN = re.compile(r"'\w+[HDCS]'|'fate': \d|秘\d+")


class Made(NamedTuple):
    seat: int
    seqs: range
    before: object
    used_chance: bool
    stands: bool
    by_bot: bool


class UnrulyGame(Play):
    """Keeps its own plain list of the moves made, to hold take-backs to."""

    def __init__(self, game, players, seed, **options):
        super().__init__(game, players - 1, Seeded(seed))
        self.rng, self.made, self.undone, self.serial = random.Random(seed), [], set(), count()
        if options:
            self.do(0, "set_options", **options)
        self.do(0, "add_bot")
        self.do(0, "start", order=self.rng.sample(self.table.seats, players))
        while self.table.status == "playing":
            assert self.table.seq < 10_000
            self._move()
            while self.table.status == "playing" and self.rng.random() < 0.4:
                self.rng.choice([self._take_back, self._change_seats, self._correct, self._edit])()
        for _ in range(10):
            self.rng.choice([self._change_seats, self._correct, self._edit])()
        self._try("replace_words", find="秘", text="密")
        self._try("withdraw")
        self.do(self.table.host, "lock_story", locked=True)
        self.run(self.table.seats[-1], OpenSequel())
        assert_table_actions_are_exact(self)

    def _write(self, field):
        secret = field.startswith("ability") or self.now == "preparation/wish"
        return f"{'秘' if secret else '文'}{next(self.serial)}"

    def _move(self):
        seat, command, body = random_move(lambda seat: self.state(as_bot(seat)), self.rng, self._write)
        first, before, dice = self.table.seq + 1, self.table.board, self.chance.getstate()
        events = self.run(seat, filled_in(COMMANDS[command], body))
        stands = any(event.name_in_log in STANDING for event in events)
        seqs, used_chance = range(first, self.table.seq + 1), dice != self.chance.getstate()
        self.made.append(Made(seat, seqs, before, used_chance, stands, seat in self.table.bots))
        if events[-1].name_in_log == "ability_revealed":
            self._try("amend", event=self.table.seq, field="name", text="改訂", erase=True)

    def _take_back(self):
        assert_table_actions_are_exact(self)
        seat = self.rng.choice([self.made[-1].seat, self.rng.choice(self.table.seats)])
        since = [*takewhile(lambda move: move.seat != seat, reversed(self.made))]
        is_reached = all(move.by_bot and not move.stands and seat not in self.table.bots for move in since)
        if len(since) == len(self.made) or not is_reached:
            assert self.refusal(seat, "take_back") == "not_your_move"
            return
        moves = [*since, self.made[-len(since) - 1]]
        if moves[-1].stands:
            assert self.refusal(seat, "take_back") == "move_stands"
            return
        known = self._known()
        assert self.do(seat, "take_back") == [Logged("move_taken_back", seat, {"event": m.seqs[0]}) for m in moves]
        assert self.words.command_of(self.table.seq) == self.table.seq - len(since)
        assert self.table.board == moves[-1].before and not any(move.used_chance for move in moves)
        del self.made[-len(moves) :]
        for viewer, still_known in self._known().items():
            own = [self.events[move.seqs[0] - 1] for move in moves if move.seat == viewer]
            assert known[viewer] - still_known <= set(HIDDEN.findall(repr(own)))
        self.undone.update(seq for move in moves for seq in move.seqs)
        if self.made and self.rng.random() < 0.3:
            self._take_back()
        if not self.made:
            self._move()

    def _known(self):
        return {viewer: set(HIDDEN.findall(repr(self.board(viewer)))) for viewer in (*self.table.seats, SPECTATOR)}

    def _change_seats(self):
        assert_table_actions_are_exact(self)
        seat = self.rng.choice(self.table.seats)
        offered = [(name, targets) for name, targets in self.table_actions(seat).items() if name != "take_back"]
        if offered and self.rng.random() < 0.9:
            name, targets = self.rng.choice(offered)
            self.do(seat, name, target=targets and self.rng.choice(targets))
        else:
            self.run(self.rng.choice([None, self.table.host]), Reissue(seat, self.rng.choice([None, "代打"])))
        assert self.table.host in set(self.table.seats) - self.table.bots

    def _correct(self):
        seq, event = self.rng.choice(list(self.words.written.items()))
        field = self.rng.choice([*layout(type(event)).words] or ["text"])
        if self.rng.random() < 0.1:
            self._try("replace_words", find=self.rng.choice(["文1", "改訂", "見出し", "駅員"]), text="筆名")
        elif self.rng.random() < 0.3:
            self._try("retract", event=seq, part=self.rng.choice(["words", "secret"]))
        else:
            self._try("amend", event=seq, field=field, text="改訂", erase=self.rng.random() < 0.6)

    def _edit(self):
        rng = self.rng
        seq, written = rng.randint(1, self.table.seq), rng.choice(list(self.words.written))
        voice = rng.choice([{"voice": "npc", "speaker": "駅員"}, {"voice": "narrator"}, {"voice": "player"}])
        self._try("say", text="台詞", **rng.choice([voice, {"channel": "table"}]))
        name, body = rng.choice(
            [
                ("veto", {"vetoed": rng.random() < 0.5}),
                ("omit", {"event": seq, "omitted": rng.random() < 0.7}),
                ("revoice", {"event": written, **voice}),
                ("move_line", {"event": self.table.seq, "after": seq}),
                ("set_heading", {"event": seq, "text": rng.choice([None, "見出し"])}),
                ("omit", {"event": seq, "omitted": rng.random() < 0.7, "tone": rng.choice(["story", "mechanics"])}),
                ("reword", {"event": seq, "text": rng.choice([None, "語り"])}),
                ("set_style", {"tidy": rng.choice([None, True]), "tz": rng.choice([None, "Asia/Tokyo"])}),
                ("describe_story", {"summary": "あらすじ", "tags": "冬 港", "warnings": rng.choice([None, ["gore"]])}),
            ]
        )
        self._try(name, **body, erase=rng.random() < 0.5)

    def _try(self, command, **body):
        """Whether or not it is allowed, the game is as it was."""
        board = self.table.board
        with suppress(Refusal):
            self.do(self.rng.choice([self.table.host, *self.table.seats]), command, **body)
        assert self.table.board is board
