"""A person at the story editor."""


class Editor:
    def __init__(self, visitor, table, seat):
        self.visitor, self.table, self.page = visitor.sit(table, seat), table, visitor.page
        self.page.get_by_role("link", name="物語を編集する").click()
        self.settle()

    def settle(self):
        """Until the page has sent everything, and shows the log's head."""
        self.page.wait_for_selector("main.editor[aria-busy=false]")
        self.page.wait_for_selector(f"main.editor[data-seq='{self.table.state()['seq']}']")

    def row(self, text):
        return self.page.locator(".manuscript .passage-row").filter(has=self.page.locator(".told", has_text=text)).first

    def tools(self, text):
        self.row(text).locator(".handle").click()
        self.page.wait_for_selector(".menu")
        offered = self.page.locator(".menu button").evaluate_all("buttons => buttons.map(button => button.value)")
        self.row(text).locator(".handle").click()
        return set(offered)

    def use(self, text, tool):
        self.row(text).locator(".handle").click()
        self.page.locator(f".menu [value={tool}]").click()
        return self

    def type(self, voice=None, **texts):
        if voice:
            self.visitor.option("voice", voice).check()
        for name, text in texts.items():
            self.page.locator(f".tool [name={name}]").fill(text)
        return self

    def save(self):
        self.page.locator(".tool .primary").click()
        return self

    def move(self, text, after):
        self.use(text, "move").row(after).locator(".place").click()
        self.settle()
