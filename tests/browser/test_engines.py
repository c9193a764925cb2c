"""A game of each show in Firefox and in WebKit, and what only Safari's engine does."""

from contextlib import ExitStack

import pytest
from selenium.common import WebDriverException
from selenium.webdriver.common.keys import Keys
from selenium.webdriver.support.wait import WebDriverWait

from gameshow_core.shows import SHOWS
from tests.browser.conftest import DRAWN, PREPARED, SAVED
from tests.support import engines

GAMES = {
    "lucky13": (
        "q=SSSUUUUUUUUGG",
        "bet11 yS yS yS yU yU nU undo yU =40k take",
        "Took the offer: $40,000",
        "bet11-yS-yS-yS-yU-yU-yU-offer40000-take",
    ),
    "higher_lower": ("calls=2", "7 swap K lower 9 lower 4", "Won £500", "7-swap-K-lower-9-lower-4"),
    "go_big": ("prize=10000", "4 6 1 5 undo 4 stop", "Stopped with $4,000", "4-6-1-4-stop"),
    "deal": (
        "cases=1-10-100-1000&rounds=1-1&banker=50-90",
        "10 =200 refuse 1 =500 take",
        "£500",
        "10-offer200-refuse-1-offer500-take",
    ),
    "showdown": ("seats=2", "70 stay 40 45", "Second wins with 85", "70-stay-40-45"),
    "jeopardy": ("scores=900-600&log=a301-b0", "yb ya", "A wins with $1,201", "a301-b0-yb-ya"),
}
# A proxy whose server is down once a file exists.
SWITCHED = """server { listen 80; location / {
    if (-f %s) { return 502; }
    proxy_pass http://127.0.0.1:%d;
    proxy_http_version 1.1;
    proxy_set_header Host $http_host;
    proxy_set_header Upgrade $http_upgrade;
    proxy_set_header Connection $http_connection;
} }"""
LISTEN = """window.faults = [];
    addEventListener('error', (event) => faults.push(event.message));
    addEventListener('unhandledrejection', (event) => faults.push(String(event.reason)));"""
# Through the page's own loader, as Firefox would give an `import()` here modules of its own.
IS_DRAWN = """const sheet = document.querySelector('[href$="theme.css"]');
    return sheet && gameshow.imported(new URL('..', sheet.href).href, ['asking.js'])
        .then((all) => all['asking.js'].isDrawn() && !document.querySelector('.gs-first')
            && !gameshow.waiting
            && Boolean(document.querySelector('[data-test-script-state=notRunning]')))"""


class Driven:
    def __init__(self, driver, root):
        self.driver, self.root, self.run = driver, root, driver.execute_script
        driver.set_window_size(500, 860)
        driver.get(f"{root}/go_big")
        self.catch_up()
        self.run(LISTEN + PREPARED)

    def until(self, holds):
        return WebDriverWait(self.driver, 60, 0.05, [WebDriverException]).until(lambda _: holds())

    def catch_up(self):
        self.until(lambda: self.run(IS_DRAWN))

    def find(self, selector):
        return self.until(lambda: self.driver.find_element("css selector", selector))

    def move(self, link):
        self.run(
            "History.prototype.pushState.call(history, {}, '', arguments[0]);"
            "dispatchEvent(new Event('popstate'))",
            link,
        )
        self.catch_up()

    def play(self, taps):
        for tap in taps.split():
            if tap.startswith("="):
                self.find(".gs-entry input").send_keys(tap[1:], Keys.ENTER)
            else:
                self.find(f'[data-event="{tap}"]').click()
            self.catch_up()

    @property
    def saved(self):
        return [game["link"] for game in self.run(f"return ({SAVED})()")]


def plays_each_show(viewer):
    assert set(GAMES) == set(SHOWS)
    for show, (rules, taps, ending, log) in GAMES.items():
        viewer.move(f"/{show}?{rules}")
        viewer.play(taps)
        assert ending in viewer.find(".gs-verdict").text
        assert viewer.saved[-1].endswith(f"log={log}")
        viewer.until(lambda: viewer.run(f"return ({DRAWN})()"))
        assert viewer.run(
            "const pad = document.querySelector('.gs-pad').getBoundingClientRect();"
            "return pad.bottom <= innerHeight && pad.right <= innerWidth && pad.height > 3 * 44"
        )
    assert viewer.run("return faults") == []


@pytest.fixture
def start(server, lacking):
    with ExitStack() as stack:

        def start(engine, root=server.url):
            try:
                return Driven(stack.enter_context(engine()), root)
            except FileNotFoundError as error:
                lacking(str(error))

        yield start


def test_firefox_plays_each_show_and_agrees_to_keep_the_games(start):
    viewer = start(engines.firefox)
    plays_each_show(viewer)
    viewer.move("/")
    viewer.until(lambda: "has agreed to keep them" in viewer.find(".stMain").text)


def carries_its_games_to_the_installed_app(viewer):
    """Only Safari says whether it is the app, whose storage starts empty."""
    games = viewer.saved
    viewer.run(
        "navigator.standalone = false; localStorage['gameshow.attitude'] = '{\"updated\":1}'"
    )
    viewer.move("/")
    viewer.find(".gs-carrying button").click()
    viewer.until(lambda: "Copied" in viewer.find(".gs-outcome").text)
    viewer.run(
        "navigator.standalone = true; localStorage.clear(); dispatchEvent(new Event('storage'))"
    )
    viewer.find(".gs-arrival textarea").send_keys(Keys.CONTROL, "v")
    restored = f"Restored {len(games)} games from the clipboard"
    viewer.until(lambda: restored in viewer.find(".gs-outcome").text)
    assert viewer.saved == games and "attitude" in viewer.find(".gs-outcome").text


def opens_with_no_server(viewer, down):
    viewer.until(lambda: viewer.run("return Boolean(navigator.serviceWorker.controller)"))
    viewer.driver.get("about:blank")
    down.touch()
    viewer.driver.get(viewer.root)
    viewer.find(".gs-saved a").click()
    viewer.find('[data-event="2"]').click()
    assert "No connection" in viewer.find(".gs-verdict").text
    assert viewer.saved[-1].endswith("log=4-6-1-2")


def embeds_a_game_and_saves_nothing(viewer, root):
    viewer.driver.get(f"{root}/go_big?as-embed=auto&log=4")
    viewer.find('[data-event="6"]').click()
    viewer.until(lambda: "Bank $2,000" in viewer.find(".gs-verdict").text)
    assert viewer.run("return localStorage.length") == 0


def loses_no_tap_past_the_limit_on_history(viewer):
    viewer.move("/go_big?prize=7")
    style = "return getComputedStyle(document.querySelector('.gs-key')).webkitUserSelect"
    assert viewer.run(style) == "none"
    refusal = viewer.run("""
        const tap = (name) => document.querySelector(`[data-event="${name}"]`).click();
        try {
            for (let count = 0; count < 1000; count++) history.replaceState(history.state, '');
        } catch (error) {
            ['4', '6', '5', 'undo', '1'].forEach(tap);
            return [error.name, location.search];
        }""")
    assert refusal == ["SecurityError", "?prize=7"]
    assert viewer.saved[-1] == "/go_big?v=1&prize=7&log=4-6-1"
    viewer.until(lambda: "Bank $3,000" in viewer.find(".gs-verdict").text)
    assert viewer.driver.current_url.endswith("log=4-6-1")
    assert viewer.run("return faults") == []


def test_webkit_plays_each_show_loses_no_tap_and_installs(start, server, nginx, tmp_path):
    down = tmp_path / "down"
    viewer = start(engines.webkit, nginx(SWITCHED % (down, server.port), ""))
    plays_each_show(viewer)
    loses_no_tap_past_the_limit_on_history(viewer)
    carries_its_games_to_the_installed_app(viewer)
    opens_with_no_server(viewer, down)
    embeds_a_game_and_saves_nothing(viewer, server.url)
