"""Installed anywhere, and behind nginx."""

import re
import shutil
import subprocess
import sys
import venv
import zipfile
from contextlib import contextmanager

import pytest
from playwright.sync_api import expect

from tests.support import ROOT
from tests.support.server import Server, free_port, streamlit_run, wait_for

PAPER = "rgb(247, 246, 242)"


def run(*command):
    done = subprocess.run(command, capture_output=True, text=True)
    assert done.returncode == 0, done.stdout + done.stderr
    return done.stdout


def plays(viewer):
    page = viewer.open("/go_big?log=4")
    viewer.tap("6")
    viewer.hears("Bank $2,000")
    expect(page.locator(".stApp")).to_have_css("background-color", PAPER)


def test_streamlit_run_serves_the_app(visit):
    with streamlit_run(ROOT / "app.py") as server:
        plays(visit(server.url))


def test_a_wheel_and_a_git_install_serve_the_themed_app_from_anywhere(visit, tmp_path):
    run(sys.executable, "-m", "build", "--wheel", "--outdir", str(tmp_path), str(ROOT))
    (wheel,) = tmp_path.glob("*.whl")
    tops = {name.split("/")[0] for name in zipfile.ZipFile(wheel).namelist()}
    assert {top for top in tops if not top.endswith(".dist-info")} == {"gameshow_core"}

    venv.create(tmp_path / "fresh", with_pip=True)
    scripts = tmp_path / "fresh" / ("Scripts" if sys.platform == "win32" else "bin")
    elsewhere = tmp_path / "elsewhere"
    (elsewhere / "pages").mkdir(parents=True)
    (elsewhere / "pages/__init__.py").write_text("raise ImportError('the wrong pages')")
    for source in (str(wheel), f"git+{ROOT.as_uri()}"):
        run(scripts / "python", "-m", "pip", "install", "--no-compile", source)
        with Server([str(scripts / "gameshow"), "--port"], elsewhere) as server:
            plays(visit(server.url))
        run(scripts / "python", "-m", "pip", "uninstall", "--yes", "gameshow")


@pytest.fixture
def nginx(lacking, tmp_path):
    program = (
        shutil.which("nginx")
        or shutil.which("/usr/sbin/nginx")
        or lacking("nginx is not installed.")
    )

    @contextmanager
    def in_front_of(replicas):
        """The documented configuration, on ports that are free."""
        port, site = free_port(), (ROOT / "docs/nginx.conf").read_text()
        site = site.replace("listen 80;", f"listen 127.0.0.1:{port};")
        for documented, replica in zip((8501, 8502), replicas, strict=True):
            site = site.replace(f":{documented};", f":{replica.port};")
        kinds = ("client_body", "proxy", "fastcgi", "uwsgi", "scgi")
        folders = "".join(f"{kind}_temp_path {tmp_path}/{kind};" for kind in kinds)
        (tmp_path / "nginx.conf").write_text(
            f"daemon off; master_process off; pid {tmp_path}/pid; events {{}}\n"
            f"http {{ access_log off; {folders}\n{site} }}"
        )
        process = subprocess.Popen([program, "-e", "stderr", "-c", tmp_path / "nginx.conf"])
        try:
            wait_for(f"http://127.0.0.1:{port}/shows", process)
            yield f"http://127.0.0.1:{port}/shows"
        finally:
            process.kill()
            process.wait()

    return in_front_of


def test_a_game_goes_on_when_its_replica_is_killed(visit, nginx):
    with Server() as one, Server() as two, nginx([one, two]) as root:
        viewer = visit(root)
        html = viewer.page.request.get(f"{root}/go_big?log=4").text()
        assert f'"og:image" content="{root}/go_big.png?log=4"' in html
        script = re.search(r'href="(component/[^"]*/page.js)"', html)[1]
        for unused in (one, two):
            assert "export" in viewer.page.request.get(f"{unused.url}/{script}").text()
        page = viewer.open("/go_big/")
        assert page.url == f"{root}/go_big"
        viewer.tap("1 1")
        viewer.hears("Bank $750")
        max(one, two, key=Server.viewers).kill()
        viewer.tap("2")
        viewer.hears("Bank $1,750")
        viewer.tap("6")
        viewer.hears("Bank $2,750")
        viewer.press("Share")
        expect(page.get_by_label("Link", exact=True)).to_have_value(
            f"{root}/go_big?v=1&log=1-1-2-6"
        )
        viewer.press("Close")
        page.locator(".gs-menu summary").tap()
        page.get_by_role("link", name="Gameshow").tap()
        page.get_by_role("link", name="Open Contestant C").tap()
        viewer.hears("No prize")
        assert page.url.startswith(f"{root}/lucky13?")
