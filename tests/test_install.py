"""The wheel works away from the checkout, and so do the container's commands, outside a container."""

import json
import re
import shutil
import subprocess
import sys
import sysconfig
import zipfile
from pathlib import Path

import pytest
import yaml

from service.narrative.export import FORMATS
from tests.support.client import Table, ok
from tests.support.postgres import free_port
from tests.support.server import ROOT, Server, environment

COMPOSE = yaml.safe_load((ROOT / "compose.yaml").read_text())["services"]


def instructions(name):
    return re.findall(rf"^{name} (.*)", (ROOT / "Dockerfile").read_text(), re.MULTILINE)


def copied_as_for_the_image(folder):
    folder.mkdir()
    for *sources, target in map(str.split, instructions("COPY")):
        for source in sources:
            assert f"!{source}" in (ROOT / ".dockerignore").read_text().split()
            (shutil.copytree if (ROOT / source).is_dir() else shutil.copy)(ROOT / source, folder / target)
    return folder


def test_the_wheel_holds_its_migrations_templates_wording_and_pages(tmp_path):
    source = copied_as_for_the_image(tmp_path / "src")
    build = [sys.executable, "-m", "build", "--wheel", "--no-isolation", "--outdir", tmp_path, source]
    subprocess.run(build, check=True, capture_output=True)
    with zipfile.ZipFile(next(tmp_path.glob("*.whl"))) as wheel:
        wheel.extractall(tmp_path / "site")
    # -S skips the .pth file through which the checkout is installed, and leaves its libraries in reach.
    paths = [str(tmp_path / "site"), sysconfig.get_path("purelib"), sysconfig.get_path("platlib")]
    start = f"import sys; sys.path[:1] = {paths}; from service.cli import main; main()"
    with Server("kataribe.db", command=[sys.executable, "-S", "-c", start, "serve"], popen={"cwd": tmp_path}) as server:
        assert f"Data: {tmp_path.resolve() / 'kataribe.db'}" in server.greeting
        table = Table(server.http, "bell").play()
        for name in FORMATS:
            ok(table.get(0, f"/export/{name}"))
        for page in ("/", "/docs"):
            links = re.findall(r'(?:src|href)="([^"#]+)"', ok(server.http.get(page)).text)
            assert len(links) > 1
            assert {(link[0], server.http.get(link).status_code) for link in links} == {("/", 200)}


@pytest.mark.parametrize("composed", [False, True])
def test_the_images_command_serves_and_its_health_check_says_whether_it_does(postgres, tmp_path, composed):
    variables = dict(pair.split("=") for pair in instructions("ENV")[0].replace("/data", str(tmp_path)).split())
    if composed:
        variables |= COMPOSE["kataribe"]["environment"] | {"KATARIBE_DATABASE": postgres.new_database()}
        _, ready, *options = COMPOSE["database"]["healthcheck"]["test"]
        subprocess.run([postgres.binaries / ready, *options, "--port", str(postgres.port)], check=True)
    settings = {
        name.removeprefix("KATARIBE_").lower(): value for name, value in variables.items() if "KATARIBE" in name
    }
    assert (settings["host"], settings["port"]) == ("0.0.0.0", *instructions("EXPOSE"))
    settings |= {"host": "127.0.0.1", "port": free_port()}

    def installed(command):
        program, *arguments = json.loads(command)
        return [Path(sys.executable).with_name(program), *arguments]

    def health():
        command = installed(instructions("HEALTHCHECK")[0].partition("CMD ")[2])
        return subprocess.run(command, env=environment(**settings), capture_output=True).returncode

    with Server(command=installed(instructions("CMD")[0]), **settings) as server:
        assert (health(), Table(server.http).state()["seq"], server.stop(), health()) == (0, 4, 0, 1)
    assert (tmp_path / "kataribe.db").exists() != composed
