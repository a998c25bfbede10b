"""The wheel works away from the checkout."""

import re
import subprocess
import sys
import sysconfig
import zipfile

from service.narrative.export import FORMATS
from tests.support.client import Table, ok
from tests.support.server import ROOT, Server


def test_the_wheel_holds_its_migrations_templates_wording_and_pages(tmp_path):
    build = [sys.executable, "-m", "build", "--wheel", "--no-isolation", "--outdir", tmp_path, ROOT]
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
