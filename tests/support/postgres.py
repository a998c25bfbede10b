"""A PostgreSQL server of the tests' own, from the system's binaries."""

import os
import secrets
import shutil
import signal
import socket
import subprocess
import tempfile
from contextlib import contextmanager, suppress
from pathlib import Path

import psutil
import psycopg


def free_port():
    with socket.create_server(("127.0.0.1", 0)) as probe:
        return probe.getsockname()[1]


def find_binaries():
    """Those on the path, which is how to try another version, or else Debian's."""
    found = shutil.which("initdb") or max(Path("/usr/lib/postgresql").glob("*/bin/initdb"), default=None)
    return Path(found).resolve().parent if found else None


def unprivileged():
    """Arguments for `subprocess`: PostgreSQL and pgbouncer refuse to run as root."""
    is_root = hasattr(os, "geteuid") and os.geteuid() == 0
    return {"user": "nobody", "group": "nogroup", "extra_groups": [], "cwd": "/"} if is_root else {}


def _signal_each(processes, number):
    for process in processes:
        with suppress(psutil.NoSuchProcess):
            process.send_signal(number)


class Postgres:
    def __init__(self, durable=True, replica_of=None):
        self.binaries, self.port, self._durable = find_binaries(), free_port(), durable
        self.folder = Path(tempfile.mkdtemp(prefix="kataribe-pg-"))
        if unprivileged():
            shutil.chown(self.folder, "nobody", "nogroup")
        data = ("-D", self.folder / "data", "--no-sync")
        try:
            if replica_of:
                self._run("pg_basebackup", *data, "-d", replica_of.url(), "--write-recovery-conf", "--checkpoint=fast")
            else:
                self._run("initdb", *data, "-E", "UTF8", "--locale=C", "-U", "kataribe")
            self.start()
        except BaseException:
            self.close()
            raise

    def start(self):
        options = f"-p {self.port} -k {self.folder} -h 127.0.0.1 -c fsync={'on' if self._durable else 'off'}"
        self._run("pg_ctl", "-D", self.folder / "data", "-l", self.folder / "log", "-o", options, "-w", "start")

    def stop(self, mode="fast"):
        self._run("pg_ctl", "-D", self.folder / "data", "-m", mode, "-w", "stop")

    def promote(self):
        self._run("pg_ctl", "-D", self.folder / "data", "-w", "promote")

    @contextmanager
    def frozen(self):
        """SIGSTOP for each of its processes. Their sockets stay open, and the kernel still accepts new ones."""
        postmaster = psutil.Process(int((self.folder / "data/postmaster.pid").read_text().split()[0]))
        postmaster.suspend()
        processes = [postmaster, *postmaster.children()]
        try:
            _signal_each(processes, signal.SIGSTOP)
            yield
        finally:
            _signal_each(processes, signal.SIGCONT)

    @property
    def socket(self):
        return self.folder / f".s.PGSQL.{self.port}"

    def close(self):
        if (self.folder / "data/postmaster.pid").exists():
            self.stop("immediate")
        shutil.rmtree(self.folder)

    def url(self, name="postgres"):
        return f"postgresql://kataribe@127.0.0.1:{self.port}/{name}"

    def new_database(self, options=""):
        name = f"test_{secrets.token_hex(6)}"
        with psycopg.connect(self.url(), autocommit=True) as connection:
            connection.execute(f"CREATE DATABASE {name} {options}")
        return self.url(name)

    def _run(self, program, *arguments):
        subprocess.run([self.binaries / program, *arguments], check=True, capture_output=True, **unprivileged())
