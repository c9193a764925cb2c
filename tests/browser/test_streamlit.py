"""What streamlit.js and streamlit.css take for granted about Streamlit's page."""

import re

from playwright.sync_api import expect

from pages.widgets.component import STATIC
from tests.browser.conftest import MOVE, SCRIPT
from tests.support.server import ROOT, Server

ADAPTERS = {"streamlit.js", "streamlit.css", "first-paint.css", "loader.js", "early.js"}
INSIDES = r"\.st[A-Z]|\.st-key|data-test|pushState|__streamlit"


def test_nothing_else_reaches_into_its_page():
    files = [path for path in (ROOT / "pages").rglob("*") if path.suffix in (".py", ".js", ".css")]
    reaching = {path.name for path in files if re.search(INSIDES, path.read_text("utf-8"))}
    assert reaching - ADAPTERS == set()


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


def test_the_page_is_run_only_for_what_streamlit_alone_draws(visit):
    viewer, asked = visit(), []

    def is_run(act, *arguments):
        asked.clear()
        act(*arguments)
        viewer.catch_up()
        return bool(asked)

    viewer.page.on("websocket", lambda socket: socket.on("framesent", asked.append))
    page = viewer.load("/go_big?log=4")
    assert not is_run(viewer.tap, "6")
    expect(page.locator("[data-log]")).to_have_attribute("data-log", "4-6")
    assert is_run(viewer.press, "Review")
    assert is_run(viewer.press, "Review")  # to take it away
    assert not is_run(viewer.tap, "undo")
    expect(page.locator(".gs-moves li")).to_have_count(1)
    assert is_run(viewer.menu, "Lucky 13") and is_run(viewer.back)
    viewer.hears("Bank $1,000")


def test_progress_floats_and_the_lost_connection_dialog_is_closed(visit):
    with Server() as server:
        viewer = visit(server.url, color_scheme="dark")
        page = viewer.open("/higher_lower")
        assert page.evaluate("document.documentElement.dataset.theme") == "dark"
        page.evaluate("""() => new MutationObserver(() => {
            const bar = document.querySelector('.stProgress');
            if (bar) window.bar = getComputedStyle(bar.parentNode).position;
            window.dialog ||= Boolean(document.querySelector('.stDialog'));
        }).observe(document.body, { childList: true, subtree: true })""")
        page.evaluate(MOVE, "?calls=12&view=strategy")
        assert page.wait_for_function("window.bar").json_value() == "fixed"
        page.get_by_role("button", name="Live", exact=True).click()
        server.kill()
        expect(page.locator(".stApp")).not_to_have_attribute(
            "data-test-connection-state", "CONNECTED"
        )
        page.wait_for_function("dialog && !document.querySelector('.stDialog')")
        viewer.tap("7")
        assert viewer.query["log"] == "7"
