"""Firefox over Marionette, which is JSON on a socket.

Playwright's BiDi channel needs commands that Firefox ESR lacks, and Mozilla's own client leaves sockets unclosed.
"""

import json
import socket
import subprocess
from contextlib import contextmanager

from tests.support.server import eventually

ENTER = "\ue007"
PREFERENCES = {"marionette.port": 0, "intl.accept_languages": "ja", "network.dns.disabled": True}


class Firefox:
    def __init__(self, wire):
        self._wire = wire
        self._receive()
        self.call("NewSession", unhandledPromptBehavior="accept", timeouts={"implicit": 30_000})

    def _receive(self):
        length = b"".join(iter(lambda: self._wire.read(1).strip(b":"), b""))
        return json.loads(self._wire.read(int(length)))

    def call(self, command, **parameters):
        message = json.dumps([0, 0, f"WebDriver:{command}", parameters]).encode()
        self._wire.write(b"%d:%b" % (len(message), message))
        self._wire.flush()
        *_, error, result = self._receive()
        assert not error, f"{command} {parameters}: {error['error']}: {error['message']}"
        return result.get("value") if isinstance(result, dict) else result

    def find(self, selector):
        """Waits for the element."""
        return self.call("FindElement", using="css selector", value=selector)

    def press(self, selector, keys):
        (element,) = self.find(selector).values()
        self.call("ElementSendKeys", id=element, text=keys)

    def evaluate(self, function, *arguments):
        return self.call("ExecuteScript", script=f"return ({function})(...arguments)", args=arguments)


@contextmanager
def launched(executable, profile):
    lines = [f"user_pref({json.dumps(name)}, {json.dumps(value)});\n" for name, value in PREFERENCES.items()]
    (profile / "user.js").write_text("".join(lines))
    command = [executable, "--headless", "--marionette", "--no-remote", "--profile", profile]
    with subprocess.Popen(command, stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL) as process:
        try:
            announced = profile / "MarionetteActivePort"
            port = int(eventually(lambda: announced.exists() and announced.read_text(), 90))
            with socket.create_connection(("127.0.0.1", port), 90) as connection, connection.makefile("rwb") as wire:
                yield Firefox(wire)
        finally:
            process.terminate()
