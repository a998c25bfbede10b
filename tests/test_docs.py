"""What the docs say to type is what these tests run."""

import os
import re
import subprocess
import sys
import tempfile
import time
from pathlib import Path

import httpx
import pytest

from service.api.server import streams
from service.api.server.limits import LIMITS
from service.cli import main
from tests.support.client import Table
from tests.support.daemons import daemon, nginx, program
from tests.support.postgres import free_port, unprivileged
from tests.support.server import ROOT, Server, eventually, in_process

PAGES = [*ROOT.glob("README*.md"), *ROOT.glob("docs/*.md")]


def page(name):
    return (ROOT / "docs" / name).read_text(encoding="utf-8")


def blocks(name, language):
    return re.findall(rf"^```{language}\n(.*?)^```", page(name), re.MULTILINE | re.DOTALL)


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
    assert in_process("verify", tmp_path / "story.jsonl").exit_code == 0


def client(url):
    return httpx.Client(base_url=url, timeout=20, trust_env=False)


def test_an_idle_stream_outlives_nginxs_timeout(new_database, tmp_path):
    """With the heartbeat and the timeout both shortened."""
    site, timeout = blocks("deployment.md", "nginx")[0], 3
    assert int(re.search(r"proxy_read_timeout (\d+)s", site)[1]) > streams.HEARTBEAT
    site = re.sub(r"proxy_read_timeout \d+", f"proxy_read_timeout {timeout}", site)
    hurried = f"import service.cli, {streams.__name__} as streams; streams.HEARTBEAT = 0.25; service.cli.main()"
    with (
        Server(new_database(), command=(sys.executable, "-c", hurried, "serve")) as server,
        nginx(site.replace(":8000", f":{server.port}"), tmp_path) as url,
        client(url) as http,
    ):
        table = Table(server.http).via(http)
        with table.stream(None, access_token=table.tokens[0]) as listener:
            listener.until(4)
            time.sleep(timeout + 0.5)
            table.do(1, "say", text="まだいる？")
            assert listener.message()["id"] == "5"
        eventually(lambda: "/stream" in (tmp_path / "kataribe.log").read_text())
    assert table.tokens[0] not in (tmp_path / "kataribe.log").read_text()


def test_nginx_serves_the_site_under_a_path(new_database, tmp_path):
    (site, locations), port = blocks("deployment.md", "nginx"), free_port()
    site, public = re.sub(r"(    location .*\n)+", locations, site), f"http://127.0.0.1:{port}/kataribe"
    with (
        Server(new_database(), public_url=public, metrics=True) as server,
        nginx(site.replace(":8000", f":{server.port}"), tmp_path, port),
        client(public) as http,
    ):
        assert Table(http).state()["seq"] == 4
        assert public in http.get("/openapi.yaml").text
        assert [http.get(path).status_code for path in ("/", "/metrics")] == [200, 404]


@pytest.mark.parametrize("mode", ["transaction", "session"])
def test_servers_behind_pgbouncer_play_and_hear_each_other(postgres, mode):
    direct, port = postgres.new_database(), free_port()
    (config,) = blocks("databases.md", "ini")
    config = config.replace("= transaction", f"= {mode}\ndefault_pool_size = 40")
    config = config.replace("port=5432", f"port={postgres.port} dbname={direct.rpartition('/')[2]} user=kataribe")
    pooled = f"postgresql://kataribe@127.0.0.1:{port}/kataribe"
    with tempfile.TemporaryDirectory() as folder:
        Path(folder).chmod(0o755)
        path = Path(folder, "pgbouncer.ini")
        path.write_text(config.replace("6432", str(port)) + "auth_type = any\nunix_socket_dir =\n")
        with (
            daemon(port, program("pgbouncer"), "--quiet", path, **unprivileged()),
            Server(pooled, direct_database=direct) as one,
            Server(pooled) as other,
        ):
            table = Table(one.http, visibility="public")
            with table.via(other.http).stream(0) as listener:
                events = table.play().events()
                assert listener.until(len(events)) == events
            assert table.id in other.http.get("/v1/stories?q=あおい").text
            assert in_process("check", database=pooled).exit_code == 0


def test_a_postgresql_dump_is_restored_whole(postgres, tmp_path):
    source, target = postgres.new_database(), postgres.new_database()
    in_process("demo", database=source)
    (script,) = (block for block in blocks("operations.md", "sh") if "pg_dump" in block)
    environment = {"FROM": source, "TO": target, "PATH": str(postgres.binaries)}
    subprocess.run([program("bash"), "-ec", script], cwd=tmp_path, env=environment, check=True)
    assert in_process("check", database=target).stdout == "Sessions checked: 1. Faulty: 0.\n"


def test_every_setting_limit_and_command_is_documented():
    manual = "".join(path.read_text(encoding="utf-8") for path in PAGES)
    names = [f"`{option.opts[0]}`" for option in main.commands["serve"].params]
    names += [f"`{name}`" for name in LIMITS] + [f"kataribe {name}" for name in main.commands]
    assert [name for name in names if name not in manual] == []


def links(path):
    """Each as the file that it leads to, and its anchor."""
    found = re.findall(r"]\((?!http)([^)#]*)#?([^)]*)\)", path.read_text(encoding="utf-8"))
    return [((path.parent / name).resolve() if name else path, anchor) for name, anchor in found]


def anchors(path):
    """Those that GitHub gives its headings."""
    prose = re.sub(r"^```.*?^```", "", path.read_text(encoding="utf-8"), flags=re.MULTILINE | re.DOTALL)
    headings = re.findall(r"^#+ (.*)", prose, re.MULTILINE)
    return {re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-") for heading in headings}


@pytest.mark.parametrize("path", PAGES, ids=lambda path: path.name)
def test_every_link_leads_somewhere(path):
    assert [file for file, _ in links(path) if not file.exists()] == []
    assert [(file.name, anchor) for file, anchor in links(path) if anchor and anchor not in anchors(file)] == []


def test_both_readmes_lead_to_every_page_in_the_same_order():
    english, japanese = (
        [file for file, _ in links(ROOT / name) if file.parent.name == "docs"] for name in ("README.md", "README.ja.md")
    )
    assert english == japanese
    assert set(ROOT.glob("docs/*.md")) <= set(english)
