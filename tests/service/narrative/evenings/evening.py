"""A game typed as people type, over HTTP, with a record of what its story should and should not say."""

from tests.support.client import Table, ok
from tests.support.server import eventually

_TOLD = ("text", "identity", "attitude", "trait", "summary", "foreword", "afterword", "credits")


class Evening:
    def __init__(self, http, game, title, names):
        self.table = Table(http, game, len(names), names, title=title, visibility="public")
        self.kept = {}  # by seq, the texts that a spectator should be told
        self.gone = []
        self.edits = []  # made once the game is over
        self._undoing = []

    def do(self, seat, command, **body):
        seq = self.table.do(seat, command, **body)["events"][0]["seq"]
        self.kept[seq] = [body[field] for field in _TOLD if field in body]
        return seq

    def say(self, seat, text, voice=None, speaker=None):
        return self.do(seat, "say", text=text, voice=voice, speaker=speaker)

    def chat(self, seat, text):
        self.drop(self.do(seat, "say", text=text, channel="table"))

    def drop(self, seq):
        self.gone += self.kept.pop(seq)

    def retract(self, seat, seq):
        self.do(seat, "retract", event=seq)
        self.drop(seq)

    def take_back(self, seat, seq):
        self.do(seat, "take_back")
        self.drop(seq)

    def correct(self, seat, seq, typo, mended):
        (text,) = self.kept[seq]
        self.table.do(seat, "amend", event=seq, field="text", text=text.replace(typo, mended), erase=True)
        self.kept[seq] = [text.replace(typo, mended)]
        self.gone.append(typo)

    def substitute(self, seat, name):
        self.table.tokens[seat] = ok(self.table.request("POST", 0, f"/seats/{seat}/token", json={"name": name}))[
            "token"
        ]

    def wait_for(self, seat):
        """While a bot moves."""
        eventually(lambda: seat in self.table.state()["waiting_for"])

    def wait_for_the_end(self):
        eventually(lambda: self.table.state()["status"] == "finished")

    def later(self, edit, *arguments, **options):
        self.edits.append(lambda: edit(*arguments, **options))

    def omit(self, seq):
        self.do(0, "omit", event=seq)
        self.drop(seq)
        self._undoing.append(("omit", {"event": seq, "omitted": False}))

    def revoice(self, seq, voice, speaker=None):
        self.do(0, "revoice", event=seq, voice=voice, speaker=speaker)
        self._undoing.append(("revoice", {"event": seq, "voice": "character"}))

    def move(self, seq, after):
        self.do(0, "move_line", event=seq, after=after)
        self._undoing.append(("move_line", {"event": seq, "after": seq}))

    def insert(self, seat, after, text, voice):
        seq = self.say(seat, text, voice)
        self.do(seat, "move_line", event=seq, after=after)
        self._undoing.append(("retract", {"event": seq}))

    def head(self, seq, text):
        self.do(0, "set_heading", event=seq, text=text)
        self._undoing.append(("set_heading", {"event": seq}))

    def describe(self, **matter):
        self.do(0, "describe_story", **matter)
        self._undoing.append(("describe_story", {}))

    def edit(self):
        for edit in self.edits:
            edit()
        self.do(0, "lock_story", locked=True)

    def undo(self):
        self.table.do(0, "lock_story", locked=False)
        for command, body in self._undoing:
            self.table.do(0, command, **body)
