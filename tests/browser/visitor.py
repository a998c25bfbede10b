"""A person at a browser."""

import json
import re
import shutil

from playwright.sync_api import expect

from tests.support.server import eventually

PATIENCE = 30_000
TEXTS = ("text", "name", "identity", "attitude", "trait")
PHONE = {"width": 390, "height": 720}
MOMENT = 500  # for which a new control ignores taps
# From a move's form and its `entries`, each control to use in turn: `[selector, text]`, with null for a tap.
STEPS = """(form, entries) => {
    const within = `.moves [data-command='${form.dataset.command}']`;
    if (!form.elements) return [[`${within} button[value='${entries[0]?.[1] ?? null}']`, null]];
    const steps = [...form.elements].flatMap(({name, type, value, checked}) => {
        const given = entries.filter(entry => entry[0] === name).map(entry => entry[1]);
        const selector = `${within} [name='${name}']`;
        if (["text", "textarea"].includes(type)) return given.filter(Boolean).map(text => [selector, text]);
        return given.includes(value) && !checked ? [[`${selector}[value='${value}']`, null]] : [];
    });
    return [...steps, [`${within} button.primary`, null]];
}"""
# The key that takes the focus nearer to a control or, once it is there, uses it.
FOCUS = """selector => {
    const [wanted, focused] = [document.querySelector(selector), document.activeElement];
    if (wanted === focused) return wanted.tagName === "BUTTON" ? "Enter" : "Space";
    if (wanted.type === "radio" && wanted.name === focused.name && wanted.form === focused.form) return "ArrowDown";
    return focused.compareDocumentPosition(wanted) & Node.DOCUMENT_POSITION_FOLLOWING ? "Tab" : "Shift+Tab";
}"""
MIDDLE = """selector => {
    const control = document.querySelector(selector);
    control.scrollIntoView({block: "center"});
    const {x, y, width, height} = control.getBoundingClientRect();
    return [x + width / 2, y + height / 2];
}"""
# What Chromium has and Safari on iOS 16.0 does not.
WITHOUT_NEWER_SCRIPT = """
const iterators = Object.getPrototypeOf(Object.getPrototypeOf([].values()));
const lacking = [
    [window, "Iterator Notification CompressionStream DecompressionStream OffscreenCanvas requestIdleCallback"],
    [iterators, "map filter take drop flatMap reduce toArray forEach some every find"],
    [Set.prototype, "union intersection difference symmetricDifference isSubsetOf isSupersetOf isDisjointFrom"],
    [Map, "groupBy"], [Object, "groupBy"], [Array, "fromAsync"], [Promise, "withResolvers try"], [RegExp, "escape"],
    [String.prototype, "isWellFormed toWellFormed"], [AbortSignal, "any"], [URL, "canParse parse"], [Response, "json"],
    [URLSearchParams.prototype, "size"], [ReadableStream.prototype, "values"], [Element.prototype, "checkVisibility"],
    [HTMLElement.prototype, "popover showPopover hidePopover togglePopover"],
];
for (const [owner, names] of lacking) for (const name of names.split(" ")) delete owner[name];
delete ReadableStream.prototype[Symbol.asyncIterator];
"""
NEWER_STYLE = re.compile(r"\b(light-dark|color-mix|field-sizing|text-wrap|auto-phrase|subgrid|overflow-anchor)\b")


def find_chromium():
    """The shell comes first: it draws no windows, and so takes less of the processor."""
    return next(filter(None, map(shutil.which, ("chromium-headless-shell", "chromium", "chromium-browser"))), None)


def compact(value):
    return json.dumps(value, separators=(",", ":"))


class Held:
    """The answer to a page's next such request. The server gives it at once, and the page gets it when released."""

    def __init__(self, page, url):
        self._page, self._answers = page, []
        page.route(url, lambda route: self._answers.append((route, route.fetch())), times=1)

    def wait(self):
        eventually(lambda: self._page.evaluate("true") and self._answers)

    def release(self):
        ((route, answer),) = self._answers
        route.fulfill(response=answer)


class Visitor:
    def __init__(self, context):
        context.set_default_timeout(PATIENCE)
        self.context, self.page, self.errors, self._expected = context, context.new_page(), [], []
        self.questions, self.agrees, self._has_clock = [], True, False
        self.page.on("console", lambda message: message.type in ("error", "warning") and self._note(message))
        self.page.on("pageerror", lambda error: self.errors.append(error.stack))
        self.page.on("dialog", self._answer)
        self.line = self.page.locator(".composer textarea")
        self.story = self.page.get_by_role("log")

    def _note(self, message):
        # Being refused is how a page learns that a server has no webhooks.
        asked_for_hooks = message.location["url"].partition("?")[0].endswith("/hooks")
        if not asked_for_hooks and not any(expected in message.text for expected in self._expected):
            self.errors.append(message.text)

    def _answer(self, dialog):
        self.questions.append(dialog.message)
        return dialog.accept() if self.agrees else dialog.dismiss()

    def with_clock(self):
        """Before any page is opened. Time still passes, but `tap` no longer has to wait for it."""
        self.context.clock.install()
        self._has_clock = True
        return self

    def as_on_ios_16(self):
        """Before the page is opened."""

        def without_newer_style(route):
            route.fulfill(content_type="text/css", body=NEWER_STYLE.sub(r"unknown-\1", route.fetch().text()))

        self.page.add_init_script(f"{{{WITHOUT_NEWER_SCRIPT}}}")
        self.page.route("**/styles.css", without_newer_style)
        return self

    def tap(self, control):
        if self._has_clock:
            control.wait_for()
            self.context.clock.run_for(MOMENT)
        control.click()

    def touch(self, selector):
        """Unlike Playwright's click, a finger does not wait for the control to be ready, nor for frames to be drawn."""
        self.page.mouse.click(*self.page.evaluate(MIDDLE, selector))

    def oversleep(self):
        """An hour passes, so the page gives its stream up for dead."""
        self.page.evaluate("() => { const now = Date.now; Date.now = () => now() + 3_600_000; }")

    def expects_failed(self, *requests):
        """Chromium logs each refused or broken request, by its status or its `net::` code."""
        self._expected += [f"status of {each}" if isinstance(each, int) else each for each in requests]
        return self

    def hold(self, url):
        return Held(self.page, url)

    def open(self, path):
        self.page.goto(path)
        return self

    def sit(self, table, seat):
        self.open(f"/s/{table.id}#seat={table.tokens[seat]}")
        expect(self.line).to_be_visible()
        return self

    def reach(self, seq):
        self.page.wait_for_selector(f"main[data-seq='{seq}']:not(:has(.sending))", state="attached")

    def reach_while_sending(self, seq):
        self.page.wait_for_selector(f"main[data-seq='{seq}']:has(.sending)", state="attached")

    def entry(self, seq):
        return self.page.locator(f".entry[data-event='{seq}']")

    def token(self, session_id):
        return self.page.evaluate("id => JSON.parse(localStorage[`kataribe/seat/${id}`]).token", session_id)

    def stored(self):
        return self.page.evaluate("JSON.stringify(localStorage)")

    def button(self, name, within=None):
        return (within or self.page).get_by_role("button", name=name, exact=True)

    def option(self, name, value, within=None):
        return (within or self.page).locator(f"input[name='{name}'][value='{compact(value)}']")

    def form(self, command):
        form = self.page.locator(f".moves [data-command='{command}']:not(.held)")
        if not form.count():
            self.page.locator(f"[data-tab='{command}']").click()
        return form

    def move(self, command, body):
        """Makes the move with the page's own controls. It needs `with_clock`."""
        form = self.form(command)
        for selector, text in form.evaluate(STEPS, entries(command, body)):
            if text is None:
                self.context.clock.run_for(MOMENT)
                self.touch(selector)
            else:
                self.page.locator(selector).fill(text)

    def move_by_keys(self, command, body):
        """The same with Tab, the arrows, Space and Enter alone."""
        form = self.page.locator(f".moves [data-command='{command}']:not(.held)")
        if not form.count():
            self._use(f"[data-tab='{command}']")
        for step in form.evaluate(STEPS, entries(command, body)):
            self._use(*step)

    def _use(self, selector, text=None):
        for _ in range(60):
            if (key := self.page.evaluate(FOCUS, selector)) in ("Enter", "Space"):
                return self.page.keyboard.insert_text(text) if text else self.page.keyboard.press(key)
            self.page.keyboard.press(key)
        raise AssertionError(f"The keyboard does not reach {selector}")

    def say(self, text, channel="story"):
        self.option("channel", channel).check()
        self.line.fill(text)
        self.line.press("Enter")

    def give_key(self, key):
        self.page.get_by_role("dialog").locator("input").fill(key)
        self.page.keyboard.press("Enter")

    def unfold(self, name):
        self.page.locator(f"#{name} > summary").click()
        return self.page.locator(f"#{name}")


def entries(command, body):
    """The name of each control that a body speaks of, with its text or its value as JSON."""
    found = []
    for name, value in ({"card": None} | body if command == "commit_card" else body).items():
        if name == "ability":
            found += [(f"{name}.{member}", text or "") for member, text in value.items()]
        elif name in TEXTS:
            found.append((name, value or ""))
        else:
            found += [(name, compact(each)) for each in (value if isinstance(value, list) else [value])]
    return found
