"""A person at a browser."""

import json

from playwright.sync_api import expect

PATIENCE = 30_000
TEXTS = ("text", "name", "identity", "attitude", "trait")
PHONE = {"width": 375, "height": 720}


def compact(value):
    return json.dumps(value, separators=(",", ":"))


class Visitor:
    def __init__(self, context):
        context.set_default_timeout(PATIENCE)
        self.context, self.page, self.errors, self._expected = context, context.new_page(), [], []
        self.page.on("console", lambda message: message.type in ("error", "warning") and self._note(message.text))
        self.page.on("pageerror", lambda error: self.errors.append(error.stack))
        self.page.on("dialog", lambda dialog: dialog.accept())
        self.line = self.page.locator(".composer textarea")
        self.story = self.page.get_by_role("log")

    def _note(self, text):
        if not any(expected in text for expected in self._expected):
            self.errors.append(text)

    def expects_failed(self, *requests):
        """Chromium logs each refused or broken request, by its status or its `net::` code."""
        self._expected += [f"status of {each}" if isinstance(each, int) else each for each in requests]
        return self

    def open(self, path):
        self.page.goto(path)
        return self

    def sit(self, table, seat):
        self.open(f"/s/{table.id}#seat={table.tokens[seat]}")
        expect(self.line).to_be_visible()
        return self

    def reach(self, seq):
        self.page.wait_for_selector(f"main[data-seq='{seq}']:not(:has(.sending))", state="attached")

    def token(self, session_id):
        return self.page.evaluate("id => JSON.parse(localStorage[`kataribe/seat/${id}`]).token", session_id)

    def option(self, name, value, within=None):
        return (within or self.page).locator(f"input[name='{name}'][value='{compact(value)}']")

    def form(self, command):
        form = self.page.locator(f".moves [data-command='{command}']:not(.held)")
        if not form.count():
            self.page.locator(f"[data-tab='{command}']").click()
        return form

    def move(self, command, body):
        """Makes the move with the page's own controls."""
        form = self.form(command)
        controls = form.evaluate("form => form.elements && [...form.elements].map(e => [e.name, e.value, e.checked])")
        if controls is None:
            form.locator(f"button[value='{compact(next(iter(body.values()), None))}']").click()
            return
        for name, value in _flat(command, body):
            if name in TEXTS or "." in name:
                form.locator(f"[name='{name}']").fill(value or "")
            elif [name, compact(value), False] in controls:
                self.option(name, value, form).check()
        form.locator("button.primary").click()

    def say(self, text, channel="story"):
        self.option("channel", channel).check()
        self.line.fill(text)
        self.line.press("Enter")

    def unfold(self, name):
        self.page.locator(f"#{name} > summary").click()
        return self.page.locator(f"#{name}")


def _flat(command, body):
    """Each control's name and value."""
    for name, value in ({"card": None} | body if command == "commit_card" else body).items():
        if name == "ability":
            yield from ((f"{name}.{member}", text) for member, text in value.items())
        else:
            yield from ((name, each) for each in (value if isinstance(value, list) else [value]))
