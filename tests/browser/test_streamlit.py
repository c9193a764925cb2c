"""What pages/widgets/host/, streamlit.js and streamlit.css take for granted about Streamlit."""

import re
from base64 import b64decode
from urllib.request import ProxyHandler, build_opener

from playwright.sync_api import expect
from streamlit.proto.ForwardMsg_pb2 import ForwardMsg
from streamlit.proto.NewSession_pb2 import CustomThemeConfig
from streamlit.testing.v1 import AppTest

from gameshow_core.rooms.database import Database
from gameshow_core.rooms.keys import id_of
from gameshow_core.rooms.room import Change
from gameshow_core.rooms.store import Store
from pages.widgets import host
from pages.widgets.host import STATIC
from tests.browser.conftest import SCRIPT
from tests.support.server import ROOT, Server, streamlit_run

ADAPTERS = {"streamlit.js", "streamlit.css", "first-paint.css", "loader.js"}
INSIDES = (
    r"\.st[A-Z]|\.st-key|data-test|ScriptRunner|streamlit\.runtime|components\.v|pushState"
    r"|/~/\+|gc\.get_obj"
)

NAGLE = """
import gc, socket
import streamlit as st
from starlette.responses import JSONResponse
from starlette.routing import Route
from pages.widgets.host import lifespan

def delays(request):
    mine = [each for each in gc.get_objects() if type(each) is socket.socket and each.fileno() > 0]
    tcp = [each for each in mine if each.family == socket.AF_INET]
    return JSONResponse([each.getsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY) for each in tcp])

app = st.App(lambda: None, lifespan=lifespan, routes=[Route("/delays", delays)])
"""


def test_nothing_else_reaches_into_streamlit():
    files = [path for path in (ROOT / "pages").rglob("*") if path.suffix in (".py", ".js", ".css")]
    reaching = [path for path in files if re.search(INSIDES, path.read_text("utf-8"))]
    assert {path.parent.name for path in reaching if path.name not in ADAPTERS} == {"host"}


def test_every_class_that_we_name_is_on_the_page(desk):
    sources = "".join(
        path.read_text("utf-8") for path in STATIC.rglob("*") if path.name in ADAPTERS
    )
    named = set(re.findall(r"\.st(?:[A-Z]\w+|-key-[\w-]+)", sources))
    for link in ("/", "/go_big?share=here", "/go_big?view=strategy"):
        page = desk.open(link)
        named -= {name for name in named if page.locator(name).count()}
    assert named == {".stDialog", ".stProgress"}  # which the last test meets


def test_a_history_event_runs_the_page_again_and_adds_no_entry(phone):
    page = phone.open("/go_big")
    entries = page.evaluate("history.length")
    page.evaluate("history.replaceState({}, '', '?log=4')")
    page.evaluate_handle(SCRIPT, "streamlit.js").evaluate("host => host.rerun()")
    phone.hears("Bank $1,000")
    assert page.evaluate("history.length") == entries


def test_our_scripts_are_served_as_a_component_and_kept_for_good(phone):
    sheet = phone.open("/go_big").locator('[href$="theme.css"]').evaluate("sheet => sheet.href")
    assert "immutable" in phone.page.request.get(sheet).headers["cache-control"]


def test_the_remembered_theme_is_the_one_that_streamlit_would_read():
    ours, theirs = CustomThemeConfig(), CustomThemeConfig()
    for theme, fill in ((ours, host._copy_theme), (theirs, host._read_theme)):
        fill(theme)
        for part in ("light", "dark", "sidebar"):
            fill(getattr(theme, part), f"theme.{part}")
    assert ours == theirs and ours.dark.primary_color and not ours.HasField("sidebar")


def test_a_page_being_drawn_is_counted():
    script = "import streamlit as st, pages.widgets.host.sessions as h; st.text(len(h._drawing()))"
    assert int(AppTest.from_string(script, default_timeout=60).run().text[0].value) >= 1


def test_the_server_redraws_one_page_and_another_takes_a_copy_with_no_run(server, phone, desk):
    store, key = Store(Database(f"sqlite:///{server.rooms_file}")), "5" * 32
    store.publish(id_of(key), key, [Change(1, "a", "/go_big?log=4")])
    runs, watchers = [], []
    for viewer in (phone, desk):
        viewer.open(f"/?room={id_of(key)}")
        viewer.hears("Bank $1,000")
        watchers.append(viewer.page.context.new_cdp_session(viewer.page))
    for watcher in watchers:
        watcher.send("Network.enable")
        watcher.on(
            "Network.webSocketFrameReceived",
            lambda frame: runs.append(
                ForwardMsg.FromString(b64decode(frame["response"]["payloadData"])).HasField(
                    "new_session"
                )
            ),
        )
    store.publish(id_of(key), key, [Change(2, "a", "/go_big?log=4-6")])
    for viewer, watcher in zip((phone, desk), watchers, strict=True):
        viewer.hears("Bank $2,000")
        watcher.detach()
        viewer.open("/go_big")
    assert sum(runs) == 1


def test_a_session_is_run_only_for_what_its_components_cannot_show(visit):
    viewer, kinds = visit(), []
    page = viewer.page

    def listen(socket):
        socket.on(
            "framereceived", lambda x: kinds.append(ForwardMsg.FromString(x).WhichOneof("type"))
        )

    def runs_for(act, *arguments):
        kinds.clear()
        act(*arguments)
        viewer.catch_up()
        while "script_finished" not in kinds:
            page.wait_for_timeout(20)
        return kinds.count("new_session")

    page.on("websocket", listen)
    viewer.load("/go_big?log=4")
    assert runs_for(viewer.tap, "6") == 0
    expect(page.locator("[data-log]")).to_have_attribute("data-log", "4-6")
    assert runs_for(viewer.press, "Review") == 1
    assert runs_for(viewer.press, "Review") == 1  # to take it away
    assert runs_for(viewer.tap, "undo") == 0
    expect(page.locator(".gs-moves li")).to_have_count(1)
    assert runs_for(viewer.menu, "Lucky 13") == 1
    assert runs_for(viewer.back) == 1
    viewer.hears("Bank $1,000")


def test_the_browser_caches_no_message_that_quick_taps_could_make_it_miss(visit):
    viewer, frames = visit(), []
    viewer.page.on("websocket", lambda socket: socket.on("framereceived", frames.append))
    viewer.load("/go_big?log=4&panel=rules")
    assert max(map(len, frames)) > 10_000  # from which Streamlit would cache
    assert not any(ForwardMsg.FromString(frame).metadata.cacheable for frame in frames)


def test_connections_inherit_no_delay(tmp_path, monkeypatch):
    monkeypatch.setenv("PYTHONPATH", str(ROOT))
    (tmp_path / "app.py").write_text(NAGLE)
    with streamlit_run(tmp_path / "app.py") as server:
        assert build_opener(ProxyHandler({})).open(f"{server.url}/delays").read() == b"[1]"


def test_progress_floats_and_the_lost_connection_dialog_is_closed(visit):
    with Server() as server:
        viewer = visit(server.url, color_scheme="dark")
        page = viewer.open("/go_big")
        assert page.evaluate("document.documentElement.dataset.theme") == "dark"
        page.evaluate("""() => new MutationObserver(() => {
            const bar = document.querySelector('.stProgress');
            if (bar) window.bar = getComputedStyle(bar.parentNode).position;
            window.dialog ||= Boolean(document.querySelector('.stDialog'));
        }).observe(document.body, { childList: true, subtree: true })""")
        viewer.move("/higher_lower?calls=12")
        assert page.evaluate("bar") == "fixed"
        server.kill()
        expect(page.locator(".stApp")).not_to_have_attribute(
            "data-test-connection-state", "CONNECTED"
        )
        page.wait_for_function("dialog && !document.querySelector('.stDialog')")
        viewer.tap("7")
        assert viewer.query["log"] == "7"
