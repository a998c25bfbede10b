"""What the docs say to type is what these tests run."""

import os
import re
import shutil
import subprocess
import tempfile
import time
from contextlib import contextmanager
from pathlib import Path

import httpx
import pytest

from service.api.server.limits import LIMITS
from service.cli import main
from tests.support.client import Table
from tests.support.postgres import free_port, unprivileged
from tests.support.server import ROOT, Server, eventually, kataribe, listens

PAGES = [*ROOT.glob("README*.md"), *ROOT.glob("docs/*.md")]


def page(name):
    return (ROOT / "docs" / name).read_text(encoding="utf-8")


def blocks(name, language):
    return re.findall(rf"^```{language}\n(.*?)^```", page(name), re.MULTILINE | re.DOTALL)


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


def test_the_curl_walkthrough_plays_a_whole_game(running, tmp_path):
    program("curl"), program("jq")
    script = "\n".join(["set -eo pipefail", *blocks("walkthrough.md", "bash")])
    environment = os.environ | {"BASE": running().url, "no_proxy": "127.0.0.1"}
    result = subprocess.run([program("bash"), "-c", script], cwd=tmp_path, env=environment, capture_output=True)
    output = result.stdout.decode()
    assert (result.returncode, result.stderr) == (0, b""), output
    assert '"code": "wrong_step"' in output
    assert re.search(r'"status": "finished".*\[\n  "\w+",\n  "\w+"\n]', output, re.DOTALL)
    assert output.endswith("The Dark Lighthouse\n")
    assert "One by one, the boats answer our lights." in (tmp_path / "story.md").read_text(encoding="utf-8")
    assert kataribe("verify", tmp_path / "story.jsonl").returncode == 0


def test_an_idle_stream_outlives_nginxs_timeout(running, tmp_path):
    (site,), port = blocks("deployment.md", "nginx"), free_port()
    timeout = int(re.search(r"proxy_read_timeout (\d+)s", site).group(1))
    site = site.replace(":8000", f":{running().port}").replace("listen 80", f"listen 127.0.0.1:{port}")
    temporary = "".join(f"{kind}_temp_path {kind};" for kind in ("client_body", "proxy", "fastcgi", "uwsgi", "scgi"))
    site = site.replace("/var/log/nginx", str(tmp_path))
    (tmp_path / "conf").write_text(
        f"daemon off; master_process off; pid pid; events {{}} http {{ {temporary}\n{site} }}"
    )
    with (
        daemon(port, program("nginx"), "-p", tmp_path, "-c", "conf", "-e", "stderr"),
        httpx.Client(base_url=f"http://127.0.0.1:{port}", timeout=20, trust_env=False) as http,
    ):
        table = Table(http)
        with table.stream(None, access_token=table.tokens[0]) as listener:
            listener.until(4)
            time.sleep(timeout + 2)
            table.do(1, "say", text="まだいる？")
            assert listener.message()["id"] == "5"
        eventually(lambda: "/stream" in (tmp_path / "kataribe.log").read_text())
    assert table.tokens[0] not in (tmp_path / "kataribe.log").read_text()


def test_servers_behind_pgbouncer_play_and_hear_each_other(postgres):
    direct, port = postgres.new_database(), free_port()
    (config,) = blocks("deployment.md", "ini")
    config = config.replace("port=5432", f"port={postgres.port} dbname={direct.rpartition('/')[2]} user=kataribe")
    pooled = f"postgresql://kataribe@127.0.0.1:{port}/kataribe"
    with tempfile.TemporaryDirectory() as folder:
        Path(folder).chmod(0o755)
        path = Path(folder, "pgbouncer.ini")
        path.write_text(config.replace("6432", str(port)) + "auth_type = any\nunix_socket_dir =\n")
        with (
            daemon(port, program("pgbouncer"), "--quiet", path, **unprivileged()),
            Server(pooled, direct_database=direct) as one,
            Server(pooled, direct_database=direct) as other,
        ):
            table = Table(one.http, visibility="public")
            with table.via(other.http).stream(0) as listener:
                events = table.play().events()
                assert listener.until(len(events)) == events
            assert table.id in other.http.get("/v1/stories?q=あおい").text
            assert kataribe("check", database=pooled).returncode == 0


def test_a_postgresql_dump_is_restored_whole(postgres, tmp_path):
    source, target = postgres.new_database(), postgres.new_database()
    kataribe("demo", database=source)
    (script,) = (block for block in blocks("deployment.md", "sh") if "pg_dump" in block)
    environment = {"FROM": source, "TO": target, "PATH": str(postgres.binaries)}
    subprocess.run([program("bash"), "-ec", script], cwd=tmp_path, env=environment, check=True)
    assert kataribe("check", database=target).stdout == "Sessions checked: 1. Faulty: 0.\n"


def test_every_setting_limit_and_command_is_documented():
    manual = "".join(path.read_text(encoding="utf-8") for path in PAGES)
    names = [f"`{option.opts[0]}`" for option in main.commands["serve"].params]
    names += [f"`{name}`" for name in LIMITS] + [f"kataribe {name}" for name in main.commands]
    assert [name for name in names if name not in manual] == []


@pytest.mark.parametrize("path", PAGES, ids=lambda path: path.name)
def test_every_link_leads_somewhere(path):
    targets = re.findall(r"]\((?!http)([^)#]+)", path.read_text(encoding="utf-8"))
    assert [target for target in targets if not (path.parent / target).exists()] == []
