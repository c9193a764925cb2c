"""In Chromium at phone size: a link's first seconds on a slow network, and a tap."""

import json
from collections import defaultdict
from collections.abc import Iterator
from pathlib import Path
from statistics import median
from time import monotonic
from urllib.parse import urlencode

from playwright.sync_api import Browser, Page

from benchmarks.measure import Result, share
from benchmarks.network import Network, slowed
from gameshow_core.shows import SHOWS, read_link
from tests.support import chromium
from tests.support.server import Server, stock

VISITS = 3
SLOW_4G = (0.15, 1.6e6)
SLOWER_PROCESSOR = 4
LATENCY, PAUSE = 0.3, 2.0  # seconds
# A link as a friend would send it, and the key that they tap first.
SHARED = {
    "lucky13": ("q=SSSUUUUUUUUGG&log=bet11-yS-yU-nU-offer40000", "yS"),
    "higher_lower": ("log=7-swap-K-lower-3", "higher"),
    "go_big": ("log=1-1-2", "6"),
    "deal": ("edition=uk&log=1-10-50-100-250000-offer3000-refuse", "500"),
    "showdown": ("log=70-stay-40", "45"),
    "jeopardy": ("scores=14800-11000-10400", "nc"),
}
# Where a game stands, and its next taps. Each changes the verdict.
GAMES = {
    "lucky13": ("q=SSSUUUUUUU", "U G G bet11 yS yU nU yG undo nG"),
    "higher_lower": ("log=7-swap", "K lower 3 higher J lower 2 higher Q undo"),
    "go_big": ("slot=chart", "1 1 2 6 undo 6 1 2 2 1"),
    "deal": ("edition=uk", "1 10 50 100 undo 500 750 undo undo 250000"),
    "showdown": ("seat=2", "40 spin 25 70 stay undo 10 30 undo 85"),
    "jeopardy": ("scores=14800-11000-10400", "nc yb na undo ya undo undo nb undo undo"),
}
# The same in each other mode. A follower's game is the one that the host has played.
_PLAYED = "log=1-1-2-6-1-2"
MODES = {
    "Playing along": (f"{_PLAYED}-stop&along=1", "roll stop roll roll stop roll"),
    "Sealed": (urlencode(read_link(f"/go_big?{_PLAYED}").sealed_params()), "1 1 2 6 1 2"),
    "Practice": ("practice=3&board=" + "-".join(["100"] * 14), "Throw roll Throw undo undo stop"),
    "Looking back": (_PLAYED, "‹ ‹ ‹ › 3 undo ‹"),
}
_NAMED = {"‹": '[aria-label="Step back"]', "›": '[aria-label="Step forward"]', "Throw": ".best"}
_TAP, _VISIT = (Path(__file__).with_name(x).read_text("utf-8") for x in ("tap.js", "visit.js"))
_BUTTON = ".stButton button"


def _key(tap: str) -> str:
    own = f'[data-event="{tap}"], [data-rating="{tap}"]'
    return f".gs-pad {_NAMED[tap]}" if tap in _NAMED else own


def _visit(browser: Browser, network: Network, link: str, key: str) -> list[float]:
    """The three times of visit.js; then our bytes of this visit, and of a second one."""
    with chromium.phone(browser) as context:
        page, figures = context.new_page(), list[float]()
        throttle = {"rate": SLOWER_PROCESSOR}
        context.new_cdp_session(page).send("Emulation.setCPUThrottlingRate", throttle)
        page.add_init_script(f"({_VISIT})({json.dumps(key)})")
        for _ in range(1 if key == _BUTTON else 2):
            network.received = 0
            page.goto(network.url + link, wait_until="commit")
            page.wait_for_function("window.visit", timeout=120_000)
            times = page.evaluate("visit")
            page.wait_for_timeout(700)
            figures = [*(figures or times), network.received / 1e6]
    return figures


def _first_visits(browser: Browser, baseline: Server, server: Server) -> Iterator[Result]:
    theirs, ours = [], defaultdict(list)
    with slowed(baseline, *SLOW_4G) as to_stock, slowed(server, *SLOW_4G) as to_ours:
        for _ in range(VISITS):
            theirs.append(_visit(browser, to_stock, "/", _BUTTON)[0])
            for name, (query, tap) in SHARED.items():
                ours[name].append(_visit(browser, to_ours, f"/{name}?{query}", _key(tap)))
    for name, visits in ours.items():
        title = SHOWS[name].title
        verdicts, keys, live, first, second = zip(*visits, strict=True)
        yield share(f"{title}: link to verdict, against stock", verdicts, theirs, 0.06)
        yield share(f"{title}: link to working keys, against stock", keys, theirs, 0.4)
        detail = f"second {median(second):.2f} MB; Streamlit is up after {median(live):,.0f} ms"
        yield Result(f"{title}: first visit", median(first), "MB", 1.3, False, detail)


def _opened(browser: Browser, address: str) -> Page:
    page = chromium.phone(browser).new_page()
    page.goto(address)
    page.wait_for_selector(".stApp .gs-drawing, .js-plotly-plot .trace path", state="attached")
    page.wait_for_timeout(1000)
    return page


def _timed(page: Page, key: str, seconds: float) -> float:
    """Milliseconds to the new verdict and chart. It returns after so many seconds."""
    end, took = monotonic() + seconds, page.evaluate(_TAP, key)
    page.wait_for_timeout(max(end - monotonic(), 0) * 1e3)
    return float(took)


def _taps(browser: Browser, baseline: str, url: str, is_far: bool) -> Iterator[Result]:
    stock_page, pause = _opened(browser, baseline), PAUSE / 2 if is_far else 0.3
    measure, target = ("a tap at 300 ms", 0.06) if is_far else ("a tap on loopback", 0.5)

    def played(title: str, page: Page, taps: str) -> Result:
        ours, theirs = [], []
        for tap in taps.split():  # in turns, so that both meet the same noise
            ours.append(_timed(page, _key(tap), pause))
            theirs.append(_timed(stock_page, _BUTTON, pause / 2))
        page.context.close()
        return share(f"{title}: {measure}, against stock", ours, theirs, target)

    for name, (query, taps) in GAMES.items():
        yield played(SHOWS[name].title, _opened(browser, f"{url}/{name}?{query}"), taps)
    if is_far:
        for mode, (query, taps) in MODES.items():
            yield played(mode, _opened(browser, f"{url}/go_big?{query}&slot=chart"), taps)
        host = _opened(browser, f"{url}/go_big?slot=chart&share=here")
        host.click('[data-room="start"]')
        room = host.get_attribute("[data-room-link]", "data-room-link")
        host.get_by_role("button", name="Close", exact=True).click()
        host.wait_for_timeout(PAUSE * 1e3)
        yield played("Hosting", host, "1 1 2 6 1 2 stop")
        follower = _opened(browser, f"{room}&slot=chart&along=1")
        yield played("Following", follower, "roll stop roll roll stop roll")
    stock_page.context.close()


def run() -> Iterator[Result]:
    with chromium.launched() as browser, stock() as baseline, Server() as server:
        yield from _taps(browser, baseline.url, server.url, is_far=False)
        with slowed(baseline, LATENCY) as to_stock, slowed(server, LATENCY) as to_ours:
            yield from _taps(browser, to_stock.url, to_ours.url, is_far=True)
        yield from _first_visits(browser, baseline, server)
