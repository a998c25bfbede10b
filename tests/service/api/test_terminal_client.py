"""The clients in docs/prompt.md, run as they stand: the script by itself, and the other by what it prints."""

import random
import re
import subprocess
import sys
from functools import partial

import pytest

from service.games.registry import GAMES
from tests.support.client import Table, at_once, ok
from tests.support.server import ROOT

PAGE = (ROOT / "docs/prompt.md").read_text("utf-8")
SCRIPT, SOURCE = re.findall(r"^```python\n(.*?)^```", PAGE, re.MULTILINE | re.DOTALL)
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
@pytest.mark.thorough("bell")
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


def test_it_talks_and_corrects_a_slip(running):
    table = Table(running().http, language="en")
    with Terminal(running().url + table.path, table.tokens[1]) as terminal:

        def enter(*steps):
            """A word that is on the menu is chosen by its number."""
            for step in steps:
                listed = re.search(rf"^  (\d+)\. {step}", terminal.screen, re.MULTILINE) if step else None
                terminal.type(listed[1] if listed else step)
            assert MENU in terminal.screen and "! " not in terminal.screen

        enter("Say", "Hlat", "Story", "Someone else", "Guard")
        enter("Say", "brb", "Chatter")
        enter("Say", "Hello", "")
        enter("Amend", "Line: Hlat", "Halt")
    lines = ok(table.get(1, "/transcript", after=4))["entries"]
    assert [(each["voice"], each["npc"], each["texts"][0]["text"]) for each in lines] == [
        ("npc", "Guard", "Halt"),
        ("player", None, "brb"),
        ("character", None, "Hello"),
    ]


@pytest.mark.parametrize("game", GAMES)
def test_three_scripts_finish_a_game_and_read_each_entry_once(running, game):
    table = Table(running().http, game)
    if game == "bell":  # whose first rounds can take a thousand moves at random
        table.play(until=lambda state: state["phase"] == "climax")

    def run(seat):
        source = f"import random; random.seed({seat})\n{SCRIPT}"
        command = [sys.executable, "-IX", "utf8", "-c", source, running().url + table.path, table.tokens[seat]]
        return subprocess.run(command, capture_output=True, encoding="utf-8", env={}, timeout=120, check=True)

    for seat, result in enumerate(at_once(*(partial(run, seat) for seat in range(3)))):
        entries = []
        while page := ok(table.get(seat, "/transcript", after=entries[-1]["seq"] if entries else 0))["entries"]:
            entries += page
        assert len(result.stdout.splitlines()) == len(entries) > 50
        assert result.stdout.splitlines()[-1] == entries[-1]["caption"]
        assert all(line.startswith("! 409 ") for line in result.stderr.splitlines())
    assert table.state()["status"] == "finished"
