"""The real `kataribe` command, in processes of its own."""

import os
import signal
import socket
import subprocess
import sys
import tempfile
import time
from contextlib import suppress
from pathlib import Path

import httpx
import psutil
from click.testing import CliRunner

from service.cli import main
from tests.support.forking import Forked

KATARIBE = [sys.executable, "-m", "service.cli"]
SERVE = (*KATARIBE, "serve")
ROOT = Path(__file__).parents[2]


def environment(**settings):
    inherited = {name: value for name, value in os.environ.items() if not name.startswith("KATARIBE_")}
    inherited["PYTHONPATH"] = str(ROOT)
    return inherited | {f"KATARIBE_{name.upper()}": str(value) for name, value in settings.items()}


def kataribe(*arguments, **settings):
    command = [*KATARIBE, *map(str, arguments)]
    return subprocess.run(command, env=environment(**settings), capture_output=True, encoding="utf-8", timeout=120)


def in_process(*arguments, **settings):
    """The same command without the seconds that a new interpreter takes. A traceback fails the test."""
    variables = {name: None for name in os.environ if name.startswith("KATARIBE_")} | environment(**settings)
    return CliRunner().invoke(main, list(map(str, arguments)), env=variables, catch_exceptions=False)


def succeeds(*arguments, **settings):
    result = in_process(*arguments, **settings)
    assert result.exit_code == 0, result.stderr
    return result.stdout


def fails(*arguments, **settings):
    result = in_process(*arguments, **settings)
    assert (result.exit_code, "Traceback" in result.stderr) == (1, False), result.stderr
    return result.stderr


class Server:
    """Settings are given as keywords: `Server(url, workers=2)`. Rate limits are off unless asked for."""

    # The tests turn this on, and it applies to a server with no `command` or `popen` of its own. The benchmarks leave
    # it off, because a fork shares its memory.
    forks = False

    def __init__(self, database, *, command=SERVE, wait=True, popen=None, **settings):
        self.database, self._command, self._popen = database, command, popen or {}
        self._settings = {"database": database, "port": 0, "rate_limits": "off", "bot_delay": 0, **settings}
        self._log = tempfile.TemporaryFile("a+", encoding="utf-8")  # noqa: SIM115
        self.http, self._is_up = None, False
        try:
            self.start(wait)
        except BaseException:
            self.__exit__()
            raise

    def start(self, wait=True):
        """Again on the same port, if it has run before."""
        env = environment(**self._settings)
        if self.forks and self._command is SERVE and not self._popen:
            self.process = Forked(["serve"], env, self._log)
        else:
            output = {"stdout": subprocess.PIPE, "stderr": self._log, "encoding": "utf-8"}
            self.process = subprocess.Popen(self._command, env=env, start_new_session=True, **output, **self._popen)
        self._is_up = True
        if wait:
            self.wait()

    def wait(self):
        self.greeting = "".join(self.process.stdout.readline() for _ in range(3))
        assert self.greeting.startswith("Play: "), self.log
        self.url = self.greeting.split()[1].rstrip("/")
        self.port = self._settings["port"] = int(self.url.rpartition(":")[2])
        limits = httpx.Limits(max_connections=None)
        self.http = self.http or httpx.Client(
            base_url=self.url, timeout=30, limits=limits, trust_env=False, verify=False
        )
        assert httpx.get(f"{self.url}/health", timeout=60, trust_env=False, verify=False).status_code == 200, self.log

    @property
    def log(self):
        self._log.seek(0)
        return self._log.read()

    @property
    def memory(self):
        return psutil.Process(self.process.pid).memory_info().rss

    def stop(self):
        """SIGTERM. Returns the exit code."""
        self.process.terminate()
        try:
            return self.process.wait(15)
        finally:
            self.kill()

    def kill(self):
        """The whole group, since workers can outlive a parent that has already gone."""
        if self._is_up:
            self._is_up = False
            with suppress(ProcessLookupError):
                os.killpg(self.process.pid, signal.SIGKILL)
        self.process.wait()
        self.process.stdout.close()

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self.kill()
        if self.http:
            self.http.close()
        self._log.close()


def listens(port):
    with socket.socket() as probe:
        return probe.connect_ex(("127.0.0.1", port)) == 0


def eventually(condition, seconds=20):
    deadline, pause = time.monotonic() + seconds, 0.005
    while not (result := condition()):
        assert time.monotonic() < deadline, "it never came true"
        time.sleep(pause)
        pause = min(2 * pause, 0.05)
    return result
