"""How long a first visitor waits for the real games' findings: alone, and among crawlers."""

import asyncio
import random
from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager, suppress
from itertools import count
from statistics import median, quantiles
from threading import Event
from urllib.error import HTTPError
from urllib.request import ProxyHandler, Request, build_opener

from benchmarks.clients import Tapper
from benchmarks.measure import Result, seconds
from benchmarks.memory import board, visit
from gameshow_core.deal.rules import Deal
from gameshow_core.deal.solver.solution import solve
from gameshow_core.model.utility import Crra
from tests.support import ROOT
from tests.support.games import TWELVE_CALLS, opening, taps
from tests.support.server import Server, streamlit_run
from tests.support.viewer import viewer

SEASON = "/season?source=real"
CAUTIOUS = f"{SEASON}&utility=crra"
CRAWLERS = 4
VISITORS = [
    "/deal?edition=us&utility=crra",
    "/deal?utility=crra&view=strategy",
    board(100),
    f"{board(101, 15)}&view=strategy",
    TWELVE_CALLS[0],
    "/season?source=simulated",
]
_HEAD_START = 3  # seconds, in which the crawlers fill the queue


def run() -> Iterator[Result]:
    yield _taps_beside_a_solve()
    with _server() as server:
        before = server.cpu_seconds()
        first = asyncio.run(_timed(server, SEASON))
        busy = server.cpu_seconds() - before
    one = seconds(lambda: solve(Deal().board, Crra(2)), 5)
    detail = f"{busy:.1f} s of processor; {first / one:.1f} solves of their board ({one:.2f} s)"
    yield Result("Findings of the real games, first visitor", first, "s", 3, False, detail)
    with _server() as server:
        alone = asyncio.run(_timed(server, CAUTIOUS))
    with _server() as server, _crawled(server):
        beside = asyncio.run(_timed(server, CAUTIOUS))
        detail = f"{beside:.1f} s against {alone:.1f} s alone"
        yield Result("Cautious findings beside crawlers", beside / alone, "times", 3, False, detail)
        took = seconds(lambda: asyncio.run(_together(server, VISITORS)))
        peak, detail = server.megabytes("VmHWM"), f"all were served in {took:.0f} s"
        yield Result("Server's peak: then six visitors more", peak, "MB", 600, False, detail)


def _taps_beside_a_solve() -> Result:
    async def waits(server: Server) -> list[float]:
        bystander, chance, took = Tapper(server), random.Random(1), []
        await bystander.open("/go_big?log=4")
        for link in VISITORS[::2]:
            solve = asyncio.create_task(Tapper(server).whole_screen(link))
            while not solve.done():
                took.append(await bystander.open(next(taps(opening("go_big", chance), chance))))
                await asyncio.sleep(0.1)
        return [each * 1e3 for each in took]

    with Server() as server:
        took = asyncio.run(waits(server))
    detail = f"{len(took)} taps: median {median(took):.0f} ms, slowest {max(took):,.0f} ms"
    slow = quantiles(took, n=20)[-1]
    return Result("95% of taps beside a cold heavy solve", slow, "ms", 100, False, detail)


@contextmanager
def _server() -> Iterator[Server]:
    """It has drawn a page, and solved nothing of the season."""
    with streamlit_run(ROOT / "app.py") as server:
        asyncio.run(visit(server, "/season?source=mine"))
        yield server


async def _timed(server: Server, link: str) -> float:
    async with viewer(server) as one:
        return await one.open(link)


async def _together(server: Server, links: list[str]) -> None:
    await asyncio.gather(*(visit(server, link) for link in links))


@contextmanager
def _crawled(server: Server) -> Iterator[None]:
    over = Event()
    with ThreadPoolExecutor(CRAWLERS) as threads:
        crawlers = [threads.submit(_crawl, server, first, over) for first in range(CRAWLERS)]
        try:
            over.wait(_HEAD_START)
            yield
        finally:
            over.set()
    for crawler in crawlers:
        crawler.result()


def _crawl(server: Server, first: int, over: Event) -> None:
    """Pages and their previews, no two with the same solve."""
    for number in count(first, CRAWLERS):
        deal = f"/deal?edition=us&utility=crra&risk={3 + number / 100:g}"
        link = (deal, board(number), f"{TWELVE_CALLS[0]}&utility=crra&risk={number % 9}")[
            number % 3
        ]
        for path in (link, link.replace("?", ".png?")):
            if over.is_set():
                return
            request = Request(server.url + path, headers={"Accept": "text/html"})
            with suppress(HTTPError), build_opener(ProxyHandler({})).open(request) as answer:
                answer.read()
