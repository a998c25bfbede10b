"""The `kataribe` command, forked from a process that has already imported it.

Importing takes nine tenths of a server's start. The fork is otherwise an ordinary run of the command: it has
its own session, environment and output, and it exits through the interpreter.
"""

import atexit
import gc
import json
import os
import select
import signal
import socket
import subprocess
import sys
from contextlib import suppress
from functools import cache
from importlib import import_module

from service.cli import main


class Forked:
    """As much of `subprocess.Popen` as the tests need."""

    def __init__(self, arguments, env, stderr):
        self.args, self.returncode = arguments, None
        self._channel, theirs = socket.socketpair()
        reading, writing = os.pipe()
        with theirs:
            socket.send_fds(_template(env["PYTHONPATH"]), [b"."], [theirs.fileno(), writing, stderr.fileno()])
        os.close(writing)
        self.stdout = os.fdopen(reading, encoding="utf-8")
        self._channel.sendall(json.dumps([arguments, env, os.path.realpath(".")]).encode() + b"\n")
        self.pid = self._number()

    def poll(self, timeout=0):
        if self.returncode is None and select.select([self._channel], [], [], timeout)[0]:
            with self._channel:
                self.returncode = self._number()
        return self.returncode

    def wait(self, timeout=None):
        if self.poll(timeout) is None:
            raise subprocess.TimeoutExpired(self.args, timeout)
        return self.returncode

    def send_signal(self, number):
        if self.poll() is None:
            with suppress(ProcessLookupError):
                os.kill(self.pid, number)

    def terminate(self):
        self.send_signal(signal.SIGTERM)

    def kill(self):
        self.send_signal(signal.SIGKILL)

    def _number(self):
        return int(self._channel.recv(12, socket.MSG_WAITALL))


@cache
def _template(root):
    """Starts the process that is forked, and gives the socket that it listens on. It ends when that is closed."""
    ours, theirs = socket.socketpair()
    command = [sys.executable, "-c", f"import {__name__} as forking; forking.run_when_asked()"]
    with theirs:
        process = subprocess.Popen(command, stdin=theirs, stdout=subprocess.PIPE, cwd=root)
    atexit.register(lambda: (ours.close(), process.stdout.close(), process.wait()))
    return ours


def run_when_asked():
    for module in ("service.api.serving", "service.log.migrate", "service.operating.upkeep", "rich.progress"):
        import_module(module)  # which `serve` would import as it runs
    gc.freeze()  # or each fork's first collection would copy every page of the imports
    signal.signal(signal.SIGCHLD, lambda *_: os.waitpid(-1, os.WNOHANG))  # so that `time` counts the servers
    with socket.socket(fileno=os.dup(0)) as requests:
        while True:
            _, descriptors, *_ = socket.recv_fds(requests, 1, 3)
            if not descriptors:
                return
            if os.fork() == 0:
                break
            for each in descriptors:
                os.close(each)
    _run(*descriptors)


def _run(channel, stdout, stderr):
    """Only a parent can learn an exit code, so this forks again. The channel is sent the pid, and later the code."""
    signal.signal(signal.SIGCHLD, signal.SIG_DFL)
    with os.fdopen(channel, "rb") as request:
        arguments, env, folder = json.loads(request.readline())
        if pid := os.fork():
            os.close(stdout)
            os.write(channel, b"%12d" % os.waitstatus_to_exitcode(os.waitpid(pid, 0)[1]))
            os._exit(0)
        os.setsid()
        os.write(channel, b"%12d" % os.getpid())  # only now does it have a group to be killed by
    for target, source in enumerate((os.open(os.devnull, os.O_RDONLY), stdout, stderr)):
        os.dup2(source, target)
        os.close(source)
    os.chdir(folder)
    os.environ.clear()
    os.environ.update(env)
    main(arguments, prog_name="kataribe")
