"""Writes docs/samples/ and docs/theatre.jpg: `python -m tests.service.narrative.evenings.samples`."""

from io import BytesIO
from shutil import which
from tempfile import TemporaryDirectory

from PIL import Image
from playwright.sync_api import sync_playwright

from tests.service.narrative.evenings import art, bell, finale
from tests.support.client import ok
from tests.support.pictures import set_picture
from tests.support.server import ROOT, Server

NOTE = "A generated sample: a script played this game and then edited it, with words that a model wrote."
STYLE = {"tidy": True, "quotes": "add", "tz": "Asia/Tokyo"}


def seqs(table, kind):
    return [event["seq"] for event in table.events() if event["type"] == kind]


def illustrate(table, cover, portraits, scenes):
    credit = "図形から自動生成"
    set_picture(table, 0, "cover", cover, credit=credit)
    for who, file in portraits.items():
        set_picture(table, 0, "portrait", file, **{"target" if isinstance(who, int) else "speaker": who})
    for event, alt, file in scenes:
        set_picture(table, 0, "scene", file, event=event, alt=alt, credit=credit)


def finish_finale(table):
    phases, red = seqs(table, "phase_started"), art.signal("#ff4a3d")
    portraits = {
        0: art.person("#33304a", "#f2f1f7", long=True),
        1: art.person("#b9b9c2", "#5f7566", cap="#e5c453"),
        2: art.dog(),
        "警備員": art.person("#4a3a30", "#31457d", cap="#31457d"),
    }
    scenes = [(phases[0], "夜の無人のホーム", art.station()), (phases[4], "峠の赤信号", red)]
    illustrate(table, art.signal("#ff4a3d", 640, 1024), portraits, scenes)
    table.do(0, "reword", event=phases[1], text="ホームに残っていたのは、二人と一匹だった。")
    table.do(0, "set_style", **STYLE)


def finish_bell(table):
    phases, night = seqs(table, "phase_started"), ("#0e1440", "#6c5a92")
    portraits = {
        0: art.person("#2f2a2a", "#7b6a55", cap="#55504a"),
        1: art.person("#27405e", "#3d6f8e", long=True),
        2: art.person("#7a4a2b", "#d9534f", long=True, cap="#f0c93f"),
    }
    scenes = [
        (phases[0], "雪の降る夜の街", art.city(night)),
        (phases[4], "夜明けの街", art.city(("#5a78b8", "#ffd0a0"))),
    ]
    illustrate(table, art.city(night, 640, 1024), portraits, scenes)
    table.do(0, "reword", event=seqs(table, "fighter_died")[0], text="{name}は、眠るように目を閉じた。")
    table.do(0, "set_style", **STYLE, mechanics=False)


def photograph_the_theatre(address):
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=which("chromium"))
        page = browser.new_page(viewport={"width": 960, "height": 540}, locale="ja", reduced_motion="reduce")
        page.goto(address)
        page.wait_for_selector("main.theatre[aria-busy=false]")
        page.wait_for_load_state("networkidle")
        Image.open(BytesIO(page.screenshot())).convert("RGB").save(ROOT / "docs/theatre.jpg", quality=88)


if __name__ == "__main__":
    with TemporaryDirectory() as folder, Server(f"sqlite:///{folder}/samples.db") as server:
        for name, play, finish in (("bell", bell.play, finish_bell), ("finale", finale.play, finish_finale)):
            evening = play(server.http)
            evening.edit()
            finish(table := evening.table)
            text, page = (ok(table.get(None, f"/export/{format}")).text for format in ("md", "html"))
            (ROOT / f"docs/samples/{name}.md").write_text(f"*{NOTE}*\n\n{text}", encoding="utf-8")
            page = page.replace("<body>", f'<body>\n<p class="notice" lang="en">{NOTE}</p>')
            (ROOT / f"docs/samples/{name}.html").write_text(page, encoding="utf-8")
        photograph_the_theatre(f"{server.url}/stories/{table.id}/watch#at={seqs(table, 'character_created')[0]}-speech")
