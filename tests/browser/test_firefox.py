"""A whole game from one seat in Firefox, without a pointer. The other seats move through the API."""

import shutil

import pytest

from service.operating.demo import Bots
from tests.browser import firefox
from tests.browser.visitor import STEPS, entries
from tests.support.client import Table, ok
from tests.support.server import eventually

ME = 1


def my_moves(table, seed):
    """Yields each of my moves with the seq that it follows, and waits for it to be made."""
    bots = Bots(table.state()["game"], len(table.tokens), seed)
    while move := bots.next_move(table.state):
        if move[0] != ME or move[1] == "say":
            ok(table.send(*move))
            continue
        seq = table.state()["seq"]
        yield seq, *move[1:]
        assert eventually(lambda seq=seq: ok(table.get(ME, "/events", after=seq))["events"])[0]["seat"] == ME, move


def test_bell_is_played_in_firefox(running, http, tmp_path):
    executable = shutil.which("firefox-esr") or shutil.which("firefox")
    if not executable:
        pytest.skip("Firefox is not on PATH (Debian's package is `firefox-esr`)")
    table = Table(http, "bell")
    with firefox.launched(executable, tmp_path) as browser:
        browser.call("Navigate", url=f"{running().url}/s/{table.id}#seat={table.tokens[ME]}")

        for seq, command, body in my_moves(table, 3):
            browser.find(f"main[data-seq='{seq}']:not(:has(.sending))")
            if browser.evaluate("tab => !!document.querySelector(tab)", tab := f"[data-tab='{command}']"):
                browser.press(tab, firefox.ENTER)
            form = browser.find(f".moves [data-command='{command}']")
            for selector, text in browser.evaluate(STEPS, form, entries(command, body)):
                browser.press(selector, text or (firefox.ENTER if " button" in selector else " "))
            # Marionette answers a confirmation only on its way to the next command.
            browser.find(f"main[data-seq]:not([data-seq='{seq}'])")

        browser.find(".proof[data-result='sound']")
        assert "ｺﾞｫ-ﾝ" in browser.evaluate("() => document.querySelector('.entries').textContent")
    assert table.state()["status"] == "finished"
