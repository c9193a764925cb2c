"""What a blog's reader downloads for an embedded game, with nothing cached."""

from collections.abc import Iterator

from benchmarks.browser import SHARED
from benchmarks.measure import Result
from benchmarks.network import slowed
from gameshow_core.shows import SHOWS
from tests.support import chromium
from tests.support.server import Server

MOST_KB = 300


def run() -> Iterator[Result]:
    """Bytes on the wire until all is quiet: verdict, font, scripts and the next taps."""
    with chromium.launched() as browser, Server() as server, slowed(server, 0) as network:
        for name, (query, _) in SHARED.items():
            link = f"{network.url}/{name}?as-embed=auto&{query}"
            with chromium.phone(browser) as context:
                network.received = 0
                page = context.new_page()
                answer = page.goto(link, wait_until="networkidle")
                assert answer and page.locator("[data-verdict]").is_visible()
                html = int(answer.headers["content-length"])
            detail = f"the verdict is in the first {html / 1e3:.0f} kB"
            measure = f"{SHOWS[name].title}: an embed, all loaded"
            yield Result(measure, network.received / 1e3, "kB", MOST_KB, False, detail)
