"""Installed anywhere, and behind nginx."""

import re
import subprocess
import sys
import sysconfig
import venv
import zipfile
from pathlib import Path

from playwright.sync_api import expect

from tests.support import ROOT
from tests.support.server import Server, streamlit_run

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


def test_a_wheel_built_from_git_serves_the_themed_app_from_anywhere(visit, tmp_path):
    pip = (sys.executable, "-m", "pip", "--disable-pip-version-check")
    run(*pip, "wheel", "--no-deps", "--no-build-isolation", "-w", tmp_path, f"git+{ROOT.as_uri()}")
    (wheel,) = tmp_path.glob("*.whl")
    tops = {name.split("/")[0] for name in zipfile.ZipFile(wheel).namelist()}
    assert {top for top in tops if not top.endswith(".dist-info")} == {"gameshow_core"}

    # It borrows our packages, which tests/pages/test_hosts.py holds against the requirements.
    venv.create(fresh := tmp_path / "fresh")
    paths = sysconfig.get_paths("venv", {"base": fresh, "platbase": fresh})
    Path(paths["purelib"], "borrowed.pth").write_text(sysconfig.get_path("purelib"))
    run(*pip, "--python", fresh, "install", "--no-index", "--no-compile", wheel)
    elsewhere = tmp_path / "elsewhere"
    (elsewhere / "pages").mkdir(parents=True)
    (elsewhere / "pages/__init__.py").write_text("raise ImportError('the wrong pages')")
    with Server([str(Path(paths["scripts"], "gameshow")), "--port"], elsewhere) as server:
        plays(visit(server.url))


def in_front_of(nginx, *replicas):
    """The documented configuration, on ports that are free."""
    site = (ROOT / "docs/nginx.conf").read_text()
    for documented, replica in zip((8501, 8502), replicas, strict=True):
        site = site.replace(f":{documented};", f":{replica.port};")
    return nginx(site, "/shows") + "/shows"


def test_a_game_goes_on_when_its_replica_is_killed(visit, nginx):
    with Server() as one, Server() as two:
        root = in_front_of(nginx, one, two)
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
