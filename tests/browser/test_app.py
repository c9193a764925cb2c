"""An app on a phone: installed, awake, with no connection, and on any keyboard."""

import os
import re
import shutil
import socket
import sys
from io import BytesIO
from urllib.parse import urljoin

import pytest
from PIL import Image
from playwright.sync_api import expect

from gameshow_core import ports
from gameshow_core.cli import main
from pages.widgets.site import titles
from tests.browser.conftest import Viewer
from tests.support import ROOT
from tests.support.server import Server

# A headless browser has no screen to keep on, so this stands in, as its specification has it.
WAKE_LOCK = """window.locks = new Set();
    const request = async () => {
        const lock = Object.assign(new EventTarget(), {
            release: () => locks.delete(lock) && lock.dispatchEvent(new Event('release')),
        });
        return locks.add(lock) && lock;
    };
    Object.defineProperty(navigator, 'wakeLock', { value: { request } });
    window.hide = (hidden) => {
        Object.defineProperty(document, 'hidden', { value: hidden, configurable: true });
        if (hidden) locks.forEach((lock) => lock.release());
        document.dispatchEvent(new Event('visibilitychange'));
    };"""
CACHED = """async () => {
    const all = await Promise.all((await caches.keys()).map((name) => caches.open(name)));
    return (await Promise.all(all.map((each) => each.keys()))).flat().map(({ url }) => url);
}"""
IS_CUT = (
    "(title) => title.scrollWidth > title.clientWidth || title.scrollHeight > title.clientHeight"
)


def is_awake(viewer, wanted):
    viewer.page.wait_for_function(f"locks.size === {int(wanted)}", polling=20)


@pytest.fixture
def release(tmp_path, monkeypatch):
    """A server under a sub-path, whose scripts a test may change. It found the usual port taken."""
    shutil.copytree(ROOT / "pages", tmp_path / "pages")
    shutil.copy(ROOT / "app.py", tmp_path)
    for name in ("gameshow_core", ".streamlit"):
        (tmp_path / name).symlink_to(ROOT / name)
    monkeypatch.setattr(os, "environ", {**os.environ, "STREAMLIT_SERVER_BASE_URL_PATH": "shows"})
    monkeypatch.setattr(os, "execv", lambda *_: None)
    with socket.create_server(("127.0.0.1", 0)) as other, monkeypatch.context() as patch:
        patch.setattr(ports, "USUAL", other.getsockname()[1])
        main([])
    command = [sys.executable, "-m", "streamlit", "run", "app.py", "--server.address", "127.0.0.1"]
    server = Server([*command, "--server.port"], tmp_path)
    server.url += "/shows"
    with server:
        yield server


def test_it_installs_opens_with_no_server_and_never_runs_old_scripts_on_a_new_one(
    capsys, release, visit, tmp_path
):
    root = f"{release.url}/"
    viewer = visit(release.url, is_lean=True)
    page = viewer.page
    page.add_init_script("window.isInstalling = true")
    viewer.load("/lucky13?q=SSSUUUUUUUU")
    found = page.context.new_cdp_session(page).send("Page.getAppManifest")
    manifest = page.request.get(found["url"]).json()
    assert not found["errors"] and manifest["display"] == "standalone"
    assert {urljoin(found["url"], manifest[each]) for each in ("start_url", "scope")} == {root}
    for icon in manifest["icons"]:
        picture = Image.open(BytesIO(page.request.get(urljoin(found["url"], icon["src"])).body()))
        assert "{}x{}".format(*picture.size) == icon["sizes"]
    viewer.tap("G")
    viewer.catch_up()
    page.wait_for_function("navigator.serviceWorker.controller")
    cached, build = page.evaluate(CACHED), page.evaluate("gameshow.build")
    assert cached and all(re.search(r"-[0-9a-f]{10}(/|\.html$)", each) for each in cached)
    left_open = Viewer(page.context, release.url, is_lean=True)
    left_open.load("/go_big?log=4")

    page.goto("about:blank")
    release.kill()
    page.context.new_cdp_session(page).send("Network.clearBrowserCache")
    viewer.load("/")
    viewer.hears("No connection, so no verdict")
    page.get_by_role("link", name="Open").click()
    viewer.tap("G bet11 yS nU undo yU")
    viewer.type("The offer", "40k")
    viewer.sees("4 events are recorded")
    assert viewer.saved == ["/lucky13?v=1&q=SSSUUUUUUUUGG&log=bet11-yS-yU-offer40000"]
    viewer.menu("Deal or No Deal")
    viewer.sees("Its keys need a connection")
    viewer.back()

    with (tmp_path / "pages/widgets/static/page.js").open("a") as script:
        script.write("window.isUpgraded = true;")
    release.start()
    viewer.hears("$40,000")
    page.wait_for_function("window.isUpgraded")
    assert page.evaluate("gameshow.build") != build
    left_open.tap("6")
    left_open.page.wait_for_function("window.isUpgraded")
    left_open.hears("Bank $2,000")
    (old,) = (each for each in cached if each.endswith(".html"))
    page.evaluate("navigator.serviceWorker.ready.then((worker) => worker.update())")
    while old in (now := page.evaluate(CACHED)):
        page.wait_for_timeout(50)
    assert len(now) == len(cached) and page.request.get(old).status == 404

    assert "Port 8501 was in use" in capsys.readouterr().err
    home = visit(release.url)
    home.load("/")
    home.sees("Port 8501 was in use")
    way = home.page.get_by_role("link", name="Open port 8501")
    expect(way).to_have_attribute("href", "http://127.0.0.1:8501/shows/")


def test_the_screen_stays_awake_from_the_first_event_to_the_last(visit):
    viewer = visit(is_lean=True)
    viewer.page.add_init_script(WAKE_LOCK)
    page = viewer.load("/go_big")
    is_awake(viewer, False)
    viewer.tap("4")
    is_awake(viewer, True)
    page.evaluate("hide(true)")
    page.evaluate("hide(false)")
    is_awake(viewer, True)
    viewer.tap("stop")
    is_awake(viewer, False)
    viewer.tap("undo")
    is_awake(viewer, True)
    viewer.menu("Higher or Lower")
    is_awake(viewer, False)


def test_shortcuts_go_by_the_character_or_else_by_the_keys_place(visit):
    viewer = visit(is_lean=True)
    page = viewer.load("/lucky13?q=SSSUUUUUUU")
    keyboard = page.context.new_cdp_session(page)

    def press(key, code, shift=False):
        viewer.catch_up()
        keyboard.send(
            "Input.dispatchKeyEvent",
            {"type": "keyDown", "key": key, "code": code, "modifiers": 8 * shift},
        )

    press("\u044b", "KeyS")  # Russian
    press("u", "KeyF")  # Dvorak
    press("\uff47", "KeyG")  # full-width
    press("a", "KeyQ")  # French: not the 11 that is on an American Q
    press("'", "Digit4")  # French
    press("\u042b", "KeyS", shift=True)
    viewer.catch_up()
    viewer.type("The offer", "\uff11\uff0c\uff12\uff10\uff10")
    assert (viewer.query["q"], viewer.query["log"]) == ("SSSUUUUUUUSUG", "bet4-nS-offer1200")


def test_a_small_notched_phone_shows_every_title_and_keeps_its_keys_still(visit):
    viewer = visit(viewport={"width": 320, "height": 700})
    page = viewer.page
    insets = {"insets": {"top": 47, "bottom": 34}}
    page.context.new_cdp_session(page).send("Emulation.setSafeAreaInsetsOverride", insets)
    viewer.load("/go_big?log=4")
    bar, pad, line = (page.locator(each) for each in (".gs-bar", ".gs-pad", ".gs-standing"))
    keys = pad.bounding_box()
    assert bar.bounding_box()["y"] == 47 and keys["y"] + keys["height"] <= 700 - 34

    page.context.set_offline(True)
    expect(line).to_be_visible()
    said = line.bounding_box()
    assert said["y"] >= 47 and said["y"] + said["height"] <= bar.bounding_box()["y"]
    assert pad.bounding_box() == keys
    page.context.set_offline(False)

    viewer.press("Strategy")
    viewer.back()
    viewer.hears("Bank $1,000")

    for name in ("lucky13", "higher_lower", "go_big", "deal"):
        viewer.move(f"/{name}")
        title = page.locator(".gs-menu summary")
        expect(title).to_have_text(titles()[name])
        assert not title.evaluate(IS_CUT) and not bar.evaluate("x => x.scrollWidth > x.clientWidth")
