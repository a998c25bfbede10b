"""A PostgreSQL server of the tests' own, from the system's binaries."""

import os
import secrets
import shutil
import socket
import subprocess
import tempfile
from pathlib import Path

import psycopg


def free_port():
    with socket.create_server(("127.0.0.1", 0)) as probe:
        return probe.getsockname()[1]


def find_binaries():
    on_path = shutil.which("initdb")
    debian = sorted(Path("/usr/lib/postgresql").glob("*/bin/initdb"))
    return Path(debian[-1] if debian else on_path).resolve().parent if debian or on_path else None


def unprivileged():
    """Arguments for `subprocess`: PostgreSQL and pgbouncer refuse to run as root."""
    is_root = hasattr(os, "geteuid") and os.geteuid() == 0
    return {"user": "nobody", "group": "nogroup", "extra_groups": [], "cwd": "/"} if is_root else {}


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
