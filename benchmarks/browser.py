"""In Chromium at phone size: from a tap to the updated chart, and the bytes of a first visit."""

from collections.abc import Iterator
from pathlib import Path
from statistics import median

from playwright.sync_api import Browser, Page

from benchmarks import chromium
from benchmarks.measure import Result
from benchmarks.server import Server, stock
from gameshow_core.shows import SHOWS

ROUNDS = 8
# Each event changes the chart, as does taking it back.
GAMES = {
    "lucky13": ("q=SSSUUUUUUUUGG&log=bet11-yS-yU-yS-yU-yU-yG", ("yU", "nG")),
    "higher_lower": ("log=7-swap-K-lower-3-higher-J-lower", ("2", "higher")),
    "go_big": ("log=4-6&slot=chart", ("1", "4")),
}
_TAP = (Path(__file__).parent / "tap.js").read_text(encoding="utf-8")


def _first_visit(browser: Browser, url: str) -> tuple[Page, float]:
    """The page, and the megabytes that came over HTTP and the websocket."""
    page, sizes = chromium.phone(browser).new_page(), []
    network = page.context.new_cdp_session(page)
    network.send("Network.enable")
    network.on("Network.loadingFinished", lambda event: sizes.append(event["encodedDataLength"]))
    page.on("websocket", lambda s: s.on("framereceived", lambda frame: sizes.append(len(frame))))
    page.goto(url)
    page.wait_for_selector(".js-plotly-plot .trace path", state="attached")
    page.wait_for_timeout(2000)
    network.detach()
    return page, sum(sizes) / 1e6


def _tap(page: Page, selector: str) -> float:
    page.wait_for_timeout(300)
    return float(page.evaluate(_TAP, selector))


def run() -> Iterator[Result]:
    with chromium.launched() as browser, stock() as baseline, Server() as server:
        stock_page, stock_size = _first_visit(browser, baseline.url)
        for name, (query, events) in GAMES.items():
            page, size = _first_visit(browser, f"{server.url}/{name}?{query}")
            keys = [f'[data-event="{event}"]' for event in (*events, "undo", "undo")]
            ours, theirs = [], []
            for _ in range(ROUNDS):  # in turns, so that both meet the same noise
                ours += [_tap(page, key) for key in keys]
                theirs += [_tap(stock_page, ".stButton button") for _ in keys]
            page.close()
            title, ratio = SHOWS[name].title, median(ours) / median(theirs)
            detail = f"{median(ours):.0f} ms against {median(theirs):.0f} ms"
            yield Result(
                f"{title}: tap to chart, against stock", ratio, "times", 0.5, False, detail
            )
            yield Result(
                f"{title}: first visit", size, "MB", 3, False, f"stock {stock_size:.2f} MB"
            )
