"""Writes docs/samples/: `python -m tests.service.narrative.evenings.samples`."""

from tempfile import TemporaryDirectory

from tests.service.narrative.evenings import bell, finale
from tests.support.client import ok
from tests.support.server import ROOT, Server

NOTE = "*A generated sample: a script played this game and then edited it, with words that a model wrote.*\n\n"

if __name__ == "__main__":
    with TemporaryDirectory() as folder, Server(f"sqlite:///{folder}/samples.db") as server:
        for name, play in (("finale", finale.play), ("bell", bell.play)):
            evening = play(server.http)
            evening.edit()
            story = ok(evening.table.get(None, "/export/md", tz="Asia/Tokyo")).text
            (ROOT / f"docs/samples/{name}.md").write_text(NOTE + story, encoding="utf-8")
