"""The client in docs/prompt.md, run as it stands, by a player who sees only what it prints."""

import random
import re
import subprocess
import sys

import pytest

from service.games.registry import GAMES
from tests.support.client import Table, ok
from tests.support.server import ROOT

(SOURCE,) = re.findall(r"^```python\n(.*?)^```", (ROOT / "docs/prompt.md").read_text("utf-8"), re.MULTILINE | re.DOTALL)
# `input` prints its question with no line end, so this one marks where the client has stopped to listen.
LISTENING = "def input(question):\n    print(question + '\\n\\0', flush=True)\n    return sys.stdin.readline()[:-1]\n"
MENU = "Number, or Enter"


class Terminal(subprocess.Popen):
    def __init__(self, address, token):
        command = [sys.executable, "-IX", "utf8", "-c", LISTENING + SOURCE, address, token]
        super().__init__(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, encoding="utf-8", env={})
        self.screen = self._read()

    def type(self, line):
        print(line, file=self.stdin, flush=True)
        self.screen = self._read()

    def _read(self):
        lines = []
        while (line := self.stdout.readline()) != "\0\n":
            assert line, "the client has stopped"
            lines.append(line)
        return "".join(lines)

    def __exit__(self, *error):
        self.kill()
        super().__exit__(*error)


def answer(screen, rng):
    """Yes to a question, often the last option of a few, and some words where there is no list."""
    if "[y/N]" in screen:
        return "y"
    count = len(re.findall(r"^  \d+\. ", screen, re.MULTILINE))
    if "(Enter: " in screen and rng.random() < 0.3:
        return ""
    return str(min(count, rng.choice([1, 3, 3]))) if count else "ことば"


@pytest.mark.parametrize("game", GAMES)
def test_it_plays_a_whole_game_and_is_never_refused(running, game):
    table, rng = Table(running().http, game), random.Random(1)
    address = running().url + table.path
    with (
        Terminal(address, table.tokens[0]) as a,
        Terminal(address, table.tokens[1]) as b,
        Terminal(address, table.tokens[2]) as c,
    ):
        while (state := table.state())["status"] != "finished":
            seat = rng.choice(state["waiting_for"] or [0])
            moves = sum(not move["table"] for move in ok(table.get(seat, "/prompt"))["moves"])
            terminal = (a, b, c)[seat]
            terminal.type("")
            terminal.type(str(rng.choice([1, rng.randint(1, moves)])))
            while MENU not in terminal.screen:
                terminal.type(answer(terminal.screen, rng))
            assert "\n! " not in f"\n{terminal.screen}"
        a.type("")
        assert "物語は完結しました。" in a.screen
        assert table.state()["seq"] > 60
