"""Real programs that stand beside the server."""

import os
import shutil
import subprocess
from contextlib import contextmanager

import pytest

from tests.support.postgres import free_port
from tests.support.server import eventually, listens


def program(name):
    return shutil.which(name, path=f"{os.environ['PATH']}{os.pathsep}/usr/sbin") or pytest.skip(f"needs {name}")


@contextmanager
def daemon(port, *command, **options):
    with subprocess.Popen(command, **options) as process:
        try:
            eventually(lambda: listens(port))
            yield
        finally:
            process.terminate()


@contextmanager
def nginx(site, folder, port=None):
    """Runs a site's configuration on loopback in place of port 80, with its logs in the folder. Gives its URL."""
    port = port or free_port()
    site = site.replace("listen 80", f"listen 127.0.0.1:{port}").replace("/var/log/nginx", str(folder))
    temporary = "".join(f"{kind}_temp_path {kind};" for kind in ("client_body", "proxy", "fastcgi", "uwsgi", "scgi"))
    (folder / "conf").write_text(f"daemon off; master_process off; pid pid; events {{}} http {{ {temporary}\n{site} }}")
    with daemon(port, program("nginx"), "-p", folder, "-c", "conf", "-e", "stderr"):
        yield f"http://127.0.0.1:{port}"
