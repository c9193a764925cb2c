"""In Chromium at phone size: from a tap to the updated chart, and the bytes of a first visit."""

from collections.abc import Iterator
from pathlib import Path
from statistics import median

from playwright.sync_api import Browser, Page

from benchmarks.measure import Result
from gameshow_core.shows import SHOWS
from tests.support import chromium
from tests.support.server import Server, stock

ROUNDS = 3
# Whole games. The taps after a * are timed: the others leave the chart as it is.
GAMES = {
    "lucky13": "*S *S *U *S *U *U G *U *U *U G *U *U *bet11 *yS *yU *yS *yU *yU *yG *yS *yU *yU "
    "*yU *yG *nU *nU",
    "higher_lower": "*7 swap *K lower *3 higher *J lower *2 higher *Q lower *5 higher *9 lower *4",
    "go_big": "*1 *1 *2 *6 *1 *2 *2 *1",
    # No cash is offered, so that every tap is a case's.
    "deal": "*1000 *500 *0.1 *10 *250 *1 *10000 *75000 *5 *15000 *0.01 *5000 *50000 *20000 *50 "
    "*100 *100000 *250000 *35000 *0.5 *3000",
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


def _tap(page: Page, selector: str) -> list[float]:
    """Milliseconds to the new chart, and to the new verdict."""
    page.wait_for_timeout(300)
    return list(page.evaluate(_TAP, selector))


def run() -> Iterator[Result]:
    with chromium.launched() as browser, stock() as baseline, Server() as server:
        stock_page, stock_size = _first_visit(browser, baseline.url)
        for name, taps in GAMES.items():
            address = f"{server.url}/{name}?slot=chart"
            page, size = _first_visit(browser, address)
            ours, theirs = [], []
            for _ in range(ROUNDS):
                for tap in taps.split():
                    key = '[data-event="{0}"], [data-rating="{0}"]'.format(tap.lstrip("*"))
                    if tap.startswith("*"):  # in turns, so that both meet the same noise
                        ours.append(_tap(page, key))
                        theirs.append(_tap(stock_page, ".stButton button")[0])
                    else:
                        page.click(key)
                page.get_by_role("button", name="New game").click()
            page.close()
            chart, verdict = map(median, zip(*ours, strict=True))
            title, ratio = SHOWS[name].title, chart / median(theirs)
            detail = f"{chart:.0f} ms against {median(theirs):.0f} ms; verdict {verdict:.0f} ms"
            yield Result(
                f"{title}: tap to chart, against stock", ratio, "times", 0.5, False, detail
            )
            yield Result(
                f"{title}: first visit", size, "MB", 3, False, f"stock {stock_size:.2f} MB"
            )
