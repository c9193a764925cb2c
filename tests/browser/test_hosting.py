"""Installed anywhere, and behind nginx."""

import json
import os
import re
import shutil
import subprocess
import sys
import sysconfig
import tarfile
import venv
import zipfile
from pathlib import Path

from playwright.sync_api import expect

from gameshow_core.rooms.database import Database
from gameshow_core.rooms.store import Store
from tests.rooms.conftest import KEY, ROOM, change, until
from tests.support import ROOT
from tests.support.server import Server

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


def test_no_package_or_image_holds_the_secrets(tmp_path):
    for name in ("pyproject.toml", "requirements.txt", "README.md", "app.py"):
        shutil.copy(ROOT / name, tmp_path)
    for name in (
        ".streamlit/config.toml",
        ".streamlit/secrets.toml",
        "pages/a.py",
        "gameshow_core/a.py",
    ):
        (tmp_path / name).parent.mkdir(exist_ok=True)
        (tmp_path / name).touch()
    subprocess.run([sys.executable, "-m", "hatchling", "build"], cwd=tmp_path, check=True)
    [wheel], [sources] = (tmp_path.glob(f"dist/*.{kind}") for kind in ("whl", "gz"))
    with zipfile.ZipFile(wheel) as one, tarfile.open(sources) as other:
        for names in (one.namelist(), other.getnames()):
            assert [Path(each).name for each in names if ".streamlit/" in each] == ["config.toml"]
    assert "**/secrets.toml" in (ROOT / ".dockerignore").read_text().split()
    assert run("git", "-C", ROOT, "check-ignore", ".streamlit/secrets.toml")


def test_under_a_sub_path_the_image_is_healthy_and_idle_rooms_go_with_no_visitor(monkeypatch):
    monkeypatch.setenv("STREAMLIT_SERVER_BASE_URL_PATH", "shows")
    server = Server()
    server.url += "/shows"
    Store(Database(f"sqlite:///{server.rooms_file}"), lambda: 0.0).publish(ROOM, KEY, [change(1)])
    image = (ROOT / "Dockerfile").read_text().replace("\\\n", "").replace("8501", str(server.port))
    _, *arguments = json.loads(re.search(r"HEALTHCHECK .*? CMD (.*)", image)[1])

    def is_healthy():
        return not subprocess.run([sys.executable, *arguments], capture_output=True).returncode

    with server:
        assert is_healthy()
        until(lambda: ROOM.encode() not in server.rooms_file.read_bytes())
    assert not is_healthy()


def in_front_of(nginx, *replicas, log=os.devnull):
    """The documented configuration, on ports that are free."""
    site = (ROOT / "docs/nginx.conf").read_text()
    for documented, replica in zip((8501, 8502), replicas, strict=True):
        site = site.replace(f":{documented};", f":{replica.port};")
    return nginx(site, "/shows", log) + "/shows"


def test_a_game_goes_on_when_its_replica_is_killed_and_no_log_holds_its_link(
    visit, nginx, tmp_path
):
    with Server() as one, Server() as two:
        root = in_front_of(nginx, one, two, log=tmp_path / "log")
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
        page.request.get(f"{root}/?room={ROOM}")
        logs = (tmp_path / "log").read_text() if (tmp_path / "log").exists() else ""
        assert not logs and not re.search(f"log=|{ROOM}", one.output() + two.output())
